// CFDictionary, which is NSDictionary. Those made here are of a subclass, as they copy no keys.

#import "table.h"

using herald::Callbacks;
using herald::Table;

@interface HeraldCallbackDictionary : NSMutableDictionary {
@public
  Table _table;
}
@end

// Returns null for a dictionary of Foundation's.
static Table *tableOf(CFDictionaryRef dictionary) {
  return [(id)dictionary isKindOfClass:[HeraldCallbackDictionary class]]
             ? &((HeraldCallbackDictionary *)(id)dictionary)->_table
             : nullptr;
}

@implementation HeraldCallbackDictionary

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return self;
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  HeraldCallbackDictionary *copy = [HeraldCallbackDictionary alloc];
  copy->_table.copyFrom(_table);
  return copy;
}

- (id)copyWithZone:(NSZone *)zone {
  HeraldCallbackDictionary *copy = [self mutableCopyWithZone:zone];
  copy->_table.mutations.forbidden = true;
  return copy;
}

- (NSUInteger)count {
  return _table.size();
}

- (id)objectForKey:(id)key {
  const Table::Entry *entry = _table.find(key);
  return entry ? (id)entry->second : nil;
}

// Unlike CFDictionarySetValue, the method copies a key that is an object.
- (void)setObject:(id)value forKey:(id)key {
  if ((!key && _table.keys.retainsObjects()) || (!value && _table.values.retainsObjects()))
    [NSException raise:NSInvalidArgumentException
                format:@"a dictionary of objects cannot hold nil"];
  id copy = _table.keys.retainsObjects() ? [key copyWithZone:nullptr] : nil;
  _table.set(copy ?: key, value);
  [copy release];
}

- (void)removeObjectForKey:(id)key {
  _table.remove(key);
}

- (void)removeAllObjects {
  _table.clear();
}

- (NSArray *)allKeys {
  return _table.allKeys();
}

- (NSArray *)allValues {
  return _table.allValues();
}

- (NSEnumerator *)keyEnumerator {
  return [_table.allKeys() objectEnumerator];
}

- (NSEnumerator *)objectEnumerator {
  return [_table.allValues() objectEnumerator];
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity {
  return _table.enumerate(state, buffer, capacity);
}

- (BOOL)isEqualToDictionary:(NSDictionary *)other {
  if (Table *table = tableOf((CFDictionaryRef)other))
    return _table.equals(*table);
  for (id key in other) {
    const Table::Entry *entry = _table.find(key);
    if (!entry || !_table.values.equal(entry->second, [other objectForKey:key]))
      return NO;
  }
  return [other count] == _table.size();
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  if (_table.keys.retainsObjects() && _table.values.retainsObjects())
    return [super descriptionWithLocale:locale indent:level];
  NSMutableDictionary *texts = [NSMutableDictionary dictionary];
  for (id key in self)
    [texts setObject:_table.values.describe([self objectForKey:key])
              forKey:_table.keys.describe(key)];
  return [texts descriptionWithLocale:locale indent:level];
}

@end

// Gets a key that is new to one of Foundation's dictionaries into it without a copy.
@interface HeraldUncopiedKey : NSObject <NSCopying> {
@public
  id _key;
}
@end

@implementation HeraldUncopiedKey

- (id)copyWithZone:(NSZone *)zone {
  return [_key retain];
}

- (NSUInteger)hash {
  return [_key hash];
}

@end

CFMutableDictionaryRef CFDictionaryCreateMutable(CFAllocatorRef allocator, CFIndex capacity,
                                                 const CFDictionaryKeyCallBacks *keyCallbacks,
                                                 const CFDictionaryValueCallBacks *valueCallbacks) {
  HeraldCallbackDictionary *dictionary = [HeraldCallbackDictionary alloc];
  dictionary->_table.keys = Callbacks(keyCallbacks);
  dictionary->_table.values = Callbacks(valueCallbacks);
  return (CFMutableDictionaryRef)dictionary;
}

CFDictionaryRef CFDictionaryCreate(CFAllocatorRef allocator, const void **keys, const void **values,
                                   CFIndex count, const CFDictionaryKeyCallBacks *keyCallbacks,
                                   const CFDictionaryValueCallBacks *valueCallbacks) {
  CFMutableDictionaryRef dictionary =
      CFDictionaryCreateMutable(allocator, count, keyCallbacks, valueCallbacks);
  for (CFIndex index = 0; index < count; ++index)
    CFDictionaryAddValue(dictionary, keys[index], values[index]);
  tableOf(dictionary)->mutations.forbidden = true;
  return dictionary;
}

CFMutableDictionaryRef CFDictionaryCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity,
                                                     CFDictionaryRef dictionary) {
  if (tableOf(dictionary))
    return (CFMutableDictionaryRef)[(id)dictionary mutableCopy];
  HeraldCallbackDictionary *copy = [HeraldCallbackDictionary alloc];
  for (id key in (NSDictionary *)dictionary)
    copy->_table.set(key, CFDictionaryGetValue(dictionary, key));
  return (CFMutableDictionaryRef)copy;
}

CFDictionaryRef CFDictionaryCreateCopy(CFAllocatorRef allocator, CFDictionaryRef dictionary) {
  CFMutableDictionaryRef copy = CFDictionaryCreateMutableCopy(allocator, 0, dictionary);
  tableOf(copy)->mutations.forbidden = true;
  return copy;
}

CFIndex CFDictionaryGetCount(CFDictionaryRef dictionary) {
  return [(NSDictionary *)dictionary count];
}

const void *CFDictionaryGetValue(CFDictionaryRef dictionary, const void *key) {
  return [(NSDictionary *)dictionary objectForKey:(id)key];
}

Boolean CFDictionaryGetValueIfPresent(CFDictionaryRef dictionary, const void *key,
                                      const void **value) {
  const void *found = CFDictionaryGetValue(dictionary, key);
  if (!found && !(tableOf(dictionary) && tableOf(dictionary)->find(key)))
    return false;
  if (value)
    *value = found;
  return true;
}

Boolean CFDictionaryContainsKey(CFDictionaryRef dictionary, const void *key) {
  return CFDictionaryGetValueIfPresent(dictionary, key, nullptr);
}

CFIndex CFDictionaryGetCountOfKey(CFDictionaryRef dictionary, const void *key) {
  return CFDictionaryContainsKey(dictionary, key);
}

CFIndex CFDictionaryGetCountOfValue(CFDictionaryRef dictionary, const void *value) {
  Callbacks callbacks = tableOf(dictionary) ? tableOf(dictionary)->values : Callbacks();
  CFIndex count = 0;
  for (id key in (NSDictionary *)dictionary)
    count += callbacks.equal(value, CFDictionaryGetValue(dictionary, key));
  return count;
}

Boolean CFDictionaryContainsValue(CFDictionaryRef dictionary, const void *value) {
  return CFDictionaryGetCountOfValue(dictionary, value) > 0;
}

void CFDictionaryGetKeysAndValues(CFDictionaryRef dictionary, const void **keys,
                                  const void **values) {
  for (id key in (NSDictionary *)dictionary) {
    if (keys)
      *keys++ = key;
    if (values)
      *values++ = CFDictionaryGetValue(dictionary, key);
  }
}

void CFDictionaryApplyFunction(CFDictionaryRef dictionary, CFDictionaryApplierFunction applier,
                               void *context) {
  for (id key in (NSDictionary *)dictionary)
    applier(key, CFDictionaryGetValue(dictionary, key), context);
}

void CFDictionarySetValue(CFMutableDictionaryRef dictionary, const void *key, const void *value) {
  if (Table *table = tableOf(dictionary))
    return table->set(key, value);
  HeraldUncopiedKey *uncopied = nil;
  if (key && !CFDictionaryGetValue(dictionary, key)) {
    uncopied = [HeraldUncopiedKey alloc];
    uncopied->_key = (id)key;
  }
  [(NSMutableDictionary *)dictionary setObject:(id)value forKey:uncopied ?: (id)key];
  [uncopied release];
}

void CFDictionaryAddValue(CFMutableDictionaryRef dictionary, const void *key, const void *value) {
  if (!CFDictionaryContainsKey(dictionary, key))
    CFDictionarySetValue(dictionary, key, value);
}

void CFDictionaryReplaceValue(CFMutableDictionaryRef dictionary, const void *key,
                              const void *value) {
  if (CFDictionaryContainsKey(dictionary, key))
    CFDictionarySetValue(dictionary, key, value);
}

void CFDictionaryRemoveValue(CFMutableDictionaryRef dictionary, const void *key) {
  [(NSMutableDictionary *)dictionary removeObjectForKey:(id)key];
}

void CFDictionaryRemoveAllValues(CFMutableDictionaryRef dictionary) {
  [(NSMutableDictionary *)dictionary removeAllObjects];
}
