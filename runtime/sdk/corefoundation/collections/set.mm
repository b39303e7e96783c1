// CFSet, which is NSSet. One with callbacks of its own is of a subclass.

#import "set.h"

using herald::Callbacks;
using herald::Table;

// Returns null for a set of Foundation's.
static Table *tableOf(CFSetRef set) {
  return [(id)set isKindOfClass:[HeraldCallbackSet class]] ? &((HeraldCallbackSet *)(id)set)->_table
                                                           : nullptr;
}

@implementation HeraldCallbackSet

- (instancetype)initWithCallbacks:(const Callbacks &)callbacks {
  _table.keys = callbacks;
  _table.values = Callbacks((CFArrayCallBacks *)nullptr);
  return self;
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [self initWithCallbacks:Callbacks()];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  HeraldCallbackSet *copy = [[self class] alloc];
  copy->_table.copyFrom(_table);
  return copy;
}

- (id)copyWithZone:(NSZone *)zone {
  HeraldCallbackSet *copy = [self mutableCopyWithZone:zone];
  copy->_table.mutations.forbidden = true;
  return copy;
}

- (NSUInteger)count {
  return _table.size();
}

- (id)member:(id)value {
  const Table::Entry *entry = _table.find(value);
  return entry ? (id)entry->first : nil;
}

- (BOOL)containsObject:(id)value {
  return _table.find(value) != nullptr;
}

- (void)addObject:(id)value {
  _table.set(value, (const void *)1);
}

- (void)removeObject:(id)value {
  _table.remove(value);
}

- (void)removeAllObjects {
  _table.clear();
}

- (NSArray *)allObjects {
  return _table.allKeys();
}

- (NSEnumerator *)objectEnumerator {
  return [_table.allKeys() objectEnumerator];
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity {
  return _table.enumerate(state, buffer, capacity);
}

- (BOOL)isEqualToSet:(NSSet *)other {
  Table *table = tableOf((CFSetRef)other);
  return table ? _table.equals(*table)
               : [other count] == _table.size() && [other isSubsetOfSet:self];
}

@end

CFMutableSetRef CFSetCreateMutable(CFAllocatorRef allocator, CFIndex capacity,
                                   const CFSetCallBacks *callbacks) {
  Callbacks given(callbacks);
  return (CFMutableSetRef)(given.suitsSet() ? [NSMutableSet new]
                                            : [[HeraldCallbackSet alloc] initWithCallbacks:given]);
}

CFSetRef CFSetCreate(CFAllocatorRef allocator, const void **values, CFIndex count,
                     const CFSetCallBacks *callbacks) {
  if (Callbacks(callbacks).suitsSet())
    return (CFSetRef)[[NSSet alloc] initWithObjects:(const id *)values count:count];
  CFMutableSetRef set = CFSetCreateMutable(allocator, count, callbacks);
  for (CFIndex index = 0; index < count; ++index)
    CFSetAddValue(set, values[index]);
  tableOf(set)->mutations.forbidden = true;
  return set;
}

CFSetRef CFSetCreateCopy(CFAllocatorRef allocator, CFSetRef set) {
  return (CFSetRef)POOLED([(id)set copy]);
}

CFMutableSetRef CFSetCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity, CFSetRef set) {
  return (CFMutableSetRef)POOLED([(id)set mutableCopy]);
}

CFIndex CFSetGetCount(CFSetRef set) { return [(NSSet *)set count]; }

Boolean CFSetContainsValue(CFSetRef set, const void *value) {
  return [(NSSet *)set containsObject:(id)value];
}

CFIndex CFSetGetCountOfValue(CFSetRef set, const void *value) {
  return CFSetContainsValue(set, value);
}

const void *CFSetGetValue(CFSetRef set, const void *value) {
  return [(NSSet *)set member:(id)value];
}

Boolean CFSetGetValueIfPresent(CFSetRef set, const void *candidate, const void **value) {
  if (!CFSetContainsValue(set, candidate))
    return false;
  if (value)
    *value = CFSetGetValue(set, candidate);
  return true;
}

void CFSetGetValues(CFSetRef set, const void **values) {
  for (id value in (NSSet *)set)
    *values++ = value;
}

void CFSetApplyFunction(CFSetRef set, CFSetApplierFunction applier, void *context) {
  for (id value in (NSSet *)set)
    applier(value, context);
}

void CFSetAddValue(CFMutableSetRef set, const void *value) {
  [(NSMutableSet *)set addObject:(id)value];
}

void CFSetRemoveValue(CFMutableSetRef set, const void *value) {
  [(NSMutableSet *)set removeObject:(id)value];
}

void CFSetRemoveAllValues(CFMutableSetRef set) { [(NSMutableSet *)set removeAllObjects]; }

void CFSetSetValue(CFMutableSetRef set, const void *value) {
  // The member that goes may be all that keeps the new one alive.
  Callbacks callbacks = tableOf(set) ? tableOf(set)->keys : Callbacks();
  const void *held = callbacks.retain(value);
  CFSetRemoveValue(set, held);
  CFSetAddValue(set, held);
  callbacks.release(held);
}

void CFSetReplaceValue(CFMutableSetRef set, const void *value) {
  if (CFSetContainsValue(set, value))
    CFSetSetValue(set, value);
}
