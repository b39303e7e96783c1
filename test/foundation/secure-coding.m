// Secure unarchiving makes no instance of a class that was not asked for, at any depth, and gives
// an error for a damaged archive. Secure archiving refuses a class that does not support it.
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"

static int intruders;

@interface Careless : NSObject <NSCoding>
@end

@implementation Careless
- (void)encodeWithCoder:(NSCoder *)coder {
}
- (id)initWithCoder:(NSCoder *)coder {
  ++intruders;
  return self;
}
@end

@interface Stranger : Careless <NSSecureCoding>
@end

@implementation Stranger
+ (BOOL)supportsSecureCoding {
  return YES;
}
@end

@interface Ticket : NSObject <NSSecureCoding>
@property id holder;
@end

@implementation Ticket
+ (BOOL)supportsSecureCoding {
  return YES;
}
- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:_holder forKey:@"holder"];
}
- (id)initWithCoder:(NSCoder *)coder {
  _holder = [coder decodeObjectOfClass:NSString.class forKey:@"holder"];
  return self;
}
@end

static Ticket *ticketFor(id holder) {
  Ticket *ticket = [Ticket new];
  ticket.holder = holder;
  return ticket;
}

static NSData *archived(id object) { return [NSKeyedArchiver archivedDataWithRootObject:object]; }

static void show(const char *name, id object, NSError *error) {
  printf("%s: %s %ld\n", name, object ? "taken" : "refused", error.code);
}

static id unarchive(const char *name, NSData *data, NSArray *classes) {
  NSError *error;
  id object = [NSKeyedUnarchiver unarchivedObjectOfClasses:[NSSet setWithArray:classes]
                                                  fromData:data
                                                     error:&error];
  show(name, object, error);
  return object;
}

// Changes a key in each entry that has it.
static NSData *damaged(NSData *data, NSString *key, id value) {
  NSDictionary *archive =
      [NSPropertyListSerialization propertyListWithData:data
                                                options:NSPropertyListMutableContainers
                                                 format:NULL
                                                  error:NULL];
  NSMutableArray *entries = [archive[@"$objects"] mutableCopy];
  for (NSUInteger index = 0; index < entries.count; ++index)
    if ([entries[index] isKindOfClass:NSDictionary.class] && entries[index][key])
      entries[index][key] = value;
  return [NSPropertyListSerialization dataWithPropertyList:archive
                                                    format:NSPropertyListXMLFormat_v1_0
                                                   options:0
                                                     error:NULL];
}

int main(void) {
  @autoreleasepool {
    NSArray *tickets = @[ Ticket.class ];
    NSData *ticket = archived(ticketFor(@"name"));
    unarchive("asked for", ticket, tickets); // CHECK: asked for: taken 0
    unarchive("other", archived([Stranger new]), tickets); // CHECK: other: refused 4864
    unarchive("string", archived(@"text"), tickets); // CHECK: string: refused 4864
    unarchive("insecure", archived([Careless new]),
              @[ Careless.class ]); // CHECK: insecure: refused 4864
    unarchive("member", archived(ticketFor([Stranger new])), @[ Ticket.class, Stranger.class ]);
    // CHECK: member: refused 4864
    unarchive("number", archived(ticketFor(@1)), tickets); // CHECK: number: refused 4864
    unarchive("element", archived(@[ @{@"key" : [Stranger new]} ]),
              @[ NSArray.class, NSDictionary.class ]);
    // CHECK: element: refused 4864
    Ticket *shared = ticketFor(@"name");
    unarchive("shared", archived(@[ shared, ticketFor(shared) ]), @[ NSArray.class, Ticket.class ]);
    // CHECK: shared: refused 4864
    unarchive("nil", archived(nil), tickets); // CHECK: nil: refused 4865

    NSError *error;
    id array = [NSKeyedUnarchiver unarchivedArrayOfObjectsOfClass:Ticket.class
                                                         fromData:archived(@[ shared, @"text" ])
                                                            error:&error];
    show("array", array, error); // CHECK: array: refused 4864
    error = nil;
    id dictionary =
        [NSKeyedUnarchiver unarchivedDictionaryWithKeysOfClass:NSString.class
                                                objectsOfClass:Ticket.class
                                                      fromData:archived(@{@"key" : shared})
                                                         error:&error];
    show("dictionary", dictionary, error); // CHECK: dictionary: taken 0
    print(@"intruders: %d", intruders); // CHECK: intruders: 0

    NSMutableIndexSet *indexes = [NSMutableIndexSet indexSetWithIndex:1];
    [indexes addIndex:5];
    NSArray<id<NSSecureCoding>> *values = @[
      [@"text" mutableCopy], [NSMutableData dataWithLength:1], NSDate.distantPast, NSNull.null,
      indexes, [NSSet setWithObject:@1], [NSOrderedSet orderedSetWithObject:@1], [NSUUID UUID],
      [NSURL URLWithString:@"file:///a"], [NSValue valueWithRange:NSMakeRange(1, 2)],
      [NSDecimalNumber decimalNumberWithString:@"1.5"],
      [NSTimeZone timeZoneWithName:@"Europe/Paris"],
      [NSError errorWithDomain:@"domain" code:1 userInfo:@{
        @"key" : @[ @2 ]
      }],
      [[NSIndexPath indexPathWithIndex:1] indexPathByAddingIndex:NSNotFound],
      [NSCharacterSet characterSetWithCharactersInString:@"x"],
      [[NSAttributedString alloc] initWithString:@"text" attributes:@{
        @"key" : @1
      }]
    ];
    for (id value in values) {
      NSData *data = [NSKeyedArchiver archivedDataWithRootObject:value
                                           requiringSecureCoding:YES
                                                           error:&error];
      id copy = [NSKeyedUnarchiver unarchivedObjectOfClass:[value classForKeyedArchiver]
                                                  fromData:data
                                                     error:&error];
      if (![value isEqual:copy])
        print(@"%@ became %@: %@", value, copy, error);
    }

    NSData *data = [NSKeyedArchiver archivedDataWithRootObject:@[ @[ [Careless new] ] ]
                                         requiringSecureCoding:YES
                                                         error:&error];
    show("archiving", data, error); // CHECK: archiving: refused 4866

    unarchive("no archive", [NSData dataWithBytes:"(a)" length:3],
              tickets); // CHECK: no archive: refused 4864
    unarchive("reference", damaged(ticket, @"holder", @{@"CF$UID" : @1000000}), tickets);
    // CHECK: reference: refused 4864
    NSData *value = archived([NSValue valueWithRange:NSMakeRange(1, 2)]);
    unarchive("count", damaged(value, @"NS.count", @0x7fffffff),
              @[ NSValue.class ]); // CHECK: count: refused 4864
    unarchive("type", damaged(value, @"NS.type", @'{'),
              @[ NSValue.class ]); // CHECK: type: refused 4864
  }
}
