// CFBag. As an object it is a set that counts, with the methods of NSCountedSet.

#import "set.h"

@interface HeraldBag : HeraldCallbackSet
@end

@implementation HeraldBag

- (NSUInteger)countForObject:(id)value {
  const herald::Table::Entry *entry = _table.find(value);
  return entry ? (NSUInteger)entry->second : 0;
}

- (void)addObject:(id)value {
  _table.set(value, (const void *)([self countForObject:value] + 1));
}

- (void)removeObject:(id)value {
  NSUInteger count = [self countForObject:value];
  if (count > 1)
    _table.set(value, (const void *)(count - 1));
  else
    _table.remove(value);
}

@end

CFMutableBagRef CFBagCreateMutable(CFAllocatorRef allocator, CFIndex capacity,
                                   const CFBagCallBacks *callbacks) {
  return (CFMutableBagRef)[[HeraldBag alloc] initWithCallbacks:herald::Callbacks(callbacks)];
}

CFBagRef CFBagCreate(CFAllocatorRef allocator, const void **values, CFIndex count,
                     const CFBagCallBacks *callbacks) {
  CFMutableBagRef bag = CFBagCreateMutable(allocator, count, callbacks);
  for (CFIndex index = 0; index < count; ++index)
    CFBagAddValue(bag, values[index]);
  ((HeraldBag *)bag)->_table.mutations.forbidden = true;
  return bag;
}

CFBagRef CFBagCreateCopy(CFAllocatorRef allocator, CFBagRef bag) {
  return (CFBagRef)[(id)bag copy];
}

CFMutableBagRef CFBagCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity, CFBagRef bag) {
  return (CFMutableBagRef)[(id)bag mutableCopy];
}

CFIndex CFBagGetCount(CFBagRef bag) {
  CFIndex count = 0;
  for (id value in (HeraldBag *)bag)
    count += CFBagGetCountOfValue(bag, value);
  return count;
}

CFIndex CFBagGetCountOfValue(CFBagRef bag, const void *value) {
  return [(HeraldBag *)bag countForObject:(id)value];
}

Boolean CFBagContainsValue(CFBagRef bag, const void *value) {
  return CFSetContainsValue((CFSetRef)bag, value);
}

const void *CFBagGetValue(CFBagRef bag, const void *value) {
  return CFSetGetValue((CFSetRef)bag, value);
}

Boolean CFBagGetValueIfPresent(CFBagRef bag, const void *candidate, const void **value) {
  return CFSetGetValueIfPresent((CFSetRef)bag, candidate, value);
}

void CFBagApplyFunction(CFBagRef bag, CFBagApplierFunction applier, void *context) {
  for (id value in (HeraldBag *)bag) {
    for (CFIndex left = CFBagGetCountOfValue(bag, value); left > 0; --left)
      applier(value, context);
  }
}

void CFBagGetValues(CFBagRef bag, const void **values) {
  CFBagApplyFunction(
      bag, [](const void *value, void *next) { *(*(const void ***)next)++ = value; }, &values);
}

void CFBagAddValue(CFMutableBagRef bag, const void *value) {
  [(HeraldBag *)bag addObject:(id)value];
}

void CFBagRemoveValue(CFMutableBagRef bag, const void *value) {
  [(HeraldBag *)bag removeObject:(id)value];
}

void CFBagRemoveAllValues(CFMutableBagRef bag) { [(HeraldBag *)bag removeAllObjects]; }
