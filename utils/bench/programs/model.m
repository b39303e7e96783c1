// The model layer of a shop. It maps JSON to objects by key, watches them change, reports on them,
// and saves them as JSON again.

#include "program.h"

static NSString *const OrderDidShip = @"OrderDidShip";

@interface Model : NSObject
@end

@implementation Model

+ (NSArray<NSString *> *)keys {
  return @[];
}

+ (Class)modelClassForKey:(NSString *)key {
  return Nil;
}

+ (NSArray *)modelsFromJSON:(NSArray<NSDictionary *> *)records {
  NSMutableArray *models = [NSMutableArray arrayWithCapacity:records.count];
  for (NSDictionary *record in records) {
    Model *model = [[self alloc] init];
    [record enumerateKeysAndObjectsUsingBlock:^(id key, id value, BOOL *stop) {
      if (value != [NSNull null])
        [model setValue:[[self modelClassForKey:key] modelsFromJSON:value] ?: value forKey:key];
    }];
    [models addObject:model];
  }
  return models;
}

- (NSDictionary *)JSON {
  NSMutableDictionary *record = [NSMutableDictionary dictionary];
  for (NSString *key in [[self class] keys]) {
    id value = [self valueForKey:key];
    if ([value isKindOfClass:[NSArray class]] && [[self class] modelClassForKey:key])
      value = [value valueForKey:@"JSON"];
    record[key] = value ?: [NSNull null];
  }
  return record;
}

@end

@interface Item : Model
@property(nonatomic, copy) NSString *product;
@property(nonatomic) NSInteger quantity;
@property(nonatomic) double price;
@end

@implementation Item
+ (NSArray<NSString *> *)keys {
  return @[ @"product", @"quantity", @"price" ];
}
@end

@interface Order : Model
@property(nonatomic, strong) NSNumber *identifier;
@property(nonatomic, copy) NSString *customer, *status, *note;
@property(nonatomic, copy) NSArray<NSString *> *tags;
@property(nonatomic, copy) NSArray<Item *> *items;
@end

@implementation Order
+ (NSArray<NSString *> *)keys {
  return @[ @"identifier", @"customer", @"status", @"note", @"tags", @"items" ];
}

+ (Class)modelClassForKey:(NSString *)key {
  return [key isEqualToString:@"items"] ? [Item class] : Nil;
}

- (double)total {
  double total = 0;
  for (Item *item in self.items)
    total += item.quantity * item.price;
  return total;
}
@end

@interface Dashboard : NSObject
@property(nonatomic, strong) NSCountedSet<NSString *> *statuses;
@property(nonatomic) double shipped;
@end

@implementation Dashboard
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(Order *)order
                        change:(NSDictionary *)change
                       context:(void *)context {
  [self.statuses addObject:change[NSKeyValueChangeNewKey]];
  if ([order.status isEqualToString:@"shipped"])
    [[NSNotificationCenter defaultCenter] postNotificationName:OrderDidShip object:order];
}

- (void)orderDidShip:(NSNotification *)notification {
  self.shipped += [notification.object total];
}
@end

enum { Orders = 400, Customers = 50 };

// Prices are whole quarters, so that sums are exact in any order.
static NSData *download(double *total) {
  unsigned long seed = 1;
  NSMutableArray *orders = [NSMutableArray array];
  for (int number = 0; number < Orders; number++) {
    NSMutableArray *items = [NSMutableArray array];
    for (int left = 1 + number % 5; left > 0; left--) {
      unsigned quantity = 1 + nextRandom(&seed) % 9;
      double price = nextRandom(&seed) % 4000 / 4.0;
      *total += quantity * price;
      [items addObject:[NSString stringWithFormat:@"{\"product\": \"Product no. %u\", "
                                                   "\"quantity\": %u, \"price\": %.2f}",
                                                  nextRandom(&seed) % 1000, quantity, price]];
    }
    [orders addObject:[NSString stringWithFormat:
                                    @"{\"identifier\": %d, \"customer\": \"client%d@example.org\", "
                                     "\"status\": \"new\", \"note\": %@,\n"
                                     " \"tags\": [\"web\", \"gift\"], \"items\": [%@]}",
                                    100000 + number, number % Customers,
                                    number % 4 ? @"null" : @"\"Leave it at the \\\"café\\\"\"",
                                    [items componentsJoinedByString:@", "]]];
  }
  NSString *text = [NSString stringWithFormat:@"[%@]", [orders componentsJoinedByString:@",\n"]];
  return [text dataUsingEncoding:NSUTF8StringEncoding];
}

static void ship(NSArray<Order *> *orders, double total) {
  Dashboard *dashboard = [[Dashboard alloc] init];
  dashboard.statuses = [NSCountedSet set];
  NSNotificationCenter *center = [NSNotificationCenter defaultCenter];
  [center addObserver:dashboard selector:@selector(orderDidShip:) name:OrderDidShip object:nil];
  for (Order *order in orders)
    [order addObserver:dashboard
            forKeyPath:@"status"
               options:NSKeyValueObservingOptionNew
               context:0];
  for (NSString *status in @[ @"paid", @"packed", @"shipped" ])
    for (Order *order in orders)
      order.status = status;
  for (Order *order in orders)
    [order removeObserver:dashboard forKeyPath:@"status"];
  [center removeObserver:dashboard];
  CHECK([dashboard.statuses countForObject:@"packed"] == Orders && dashboard.shipped == total);
}

static void report(NSArray<Order *> *orders, double total) {
  CHECK([[orders valueForKeyPath:@"@sum.total"] doubleValue] == total);
  NSPredicate *own = [NSPredicate predicateWithFormat:@"customer == %@", orders[0].customer];
  CHECK([orders filteredArrayUsingPredicate:own].count == Orders / Customers);
  NSArray<Order *> *sorted = [orders sortedArrayUsingDescriptors:@[
    [NSSortDescriptor sortDescriptorWithKey:@"customer" ascending:YES],
    [NSSortDescriptor sortDescriptorWithKey:@"identifier" ascending:NO]
  ]];
  CHECK(sorted.firstObject == orders[Orders - Customers]);
}

void runProgram(void) {
  double total = 0;
  NSData *data = download(&total);
  for (int round = 0; round < 15; round++) {
    @autoreleasepool {
      NSArray *records = [NSJSONSerialization JSONObjectWithData:data options:0 error:NULL];
      NSArray<Order *> *orders = [Order modelsFromJSON:records];
      CHECK([orders[0].note isEqualToString:@"Leave it at the \"café\""] && !orders[1].note);
      ship(orders, total);
      report(orders, total);
      data = [NSJSONSerialization dataWithJSONObject:[orders valueForKey:@"JSON"]
                                             options:0
                                               error:NULL];
    }
  }
}
