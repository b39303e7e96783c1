// CFArray, which is NSArray. One with callbacks of its own is of a subclass.

#import "callbacks.h"

#include <algorithm>
#include <utility>
#include <vector>

using herald::Callbacks;

@interface HeraldCallbackArray : NSMutableArray {
@public
  Callbacks _callbacks;
  herald::Mutations _mutations;
  std::vector<const void *> _values;
}
@end

static HeraldCallbackArray *create(const Callbacks &callbacks, const void *const *values,
                                   size_t count, bool isMutable) {
  HeraldCallbackArray *array = [HeraldCallbackArray alloc];
  array->_callbacks = callbacks;
  for (size_t index = 0; index < count; ++index)
    array->_values.push_back(callbacks.retain(values[index]));
  array->_mutations.forbidden = !isMutable;
  return array;
}

NSArray *herald::arrayOf(const Callbacks &callbacks, const void *const *values, size_t count) {
  if (callbacks.suitsArray())
    return [NSArray arrayWithObjects:(const id *)values count:count];
  return [create(callbacks, values, count, false) autorelease];
}

@implementation HeraldCallbackArray

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return self;
}

- (void)dealloc {
  for (const void *value : _values)
    _callbacks.release(value);
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
  return create(_callbacks, _values.data(), _values.size(), false);
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return create(_callbacks, _values.data(), _values.size(), true);
}

- (NSUInteger)count {
  return _values.size();
}

- (id)objectAtIndex:(NSUInteger)index {
  CHECK_RANGE(CFRangeMake(index, 1), _values.size());
  return (id)_values[index];
}

- (void)addObject:(id)value {
  [self insertObject:value atIndex:_values.size()];
}

- (void)insertObject:(id)value atIndex:(NSUInteger)index {
  CHECK_RANGE(CFRangeMake(index, 0), _values.size());
  _mutations.note();
  _values.insert(_values.begin() + index, _callbacks.retain(value));
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)value {
  CHECK_RANGE(CFRangeMake(index, 1), _values.size());
  _mutations.note();
  _callbacks.release(std::exchange(_values[index], _callbacks.retain(value)));
}

- (void)exchangeObjectAtIndex:(NSUInteger)first withObjectAtIndex:(NSUInteger)second {
  CHECK_RANGE(CFRangeMake(std::max(first, second), 1), _values.size());
  _mutations.note();
  std::swap(_values[first], _values[second]);
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  const void *value = [self objectAtIndex:index];
  _mutations.note();
  _values.erase(_values.begin() + index);
  _callbacks.release(value);
}

- (void)removeLastObject {
  if (!_values.empty())
    [self removeObjectAtIndex:_values.size() - 1];
}

- (void)removeAllObjects {
  _mutations.note();
  for (const void *value : std::exchange(_values, {}))
    _callbacks.release(value);
}

- (void)removeObject:(id)value {
  const void *held = _callbacks.retain(value);
  for (NSUInteger index; (index = [self indexOfObject:(id)held]) != NSNotFound;)
    [self removeObjectAtIndex:index];
  _callbacks.release(held);
}

- (NSUInteger)indexOfObject:(id)value {
  CFIndex index =
      CFArrayGetFirstIndexOfValue((CFArrayRef)self, CFRangeMake(0, _values.size()), value);
  return index == kCFNotFound ? NSNotFound : index;
}

- (BOOL)isEqualToArray:(NSArray *)other {
  if ([other count] != _values.size())
    return NO;
  for (size_t index = 0; index < _values.size(); ++index) {
    if (!_callbacks.equal(_values[index], [other objectAtIndex:index]))
      return NO;
  }
  return YES;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity {
  state->mutationsPtr = &_mutations.count;
  state->itemsPtr = (id *)_values.data();
  return std::exchange(state->state, 1) ? 0 : _values.size();
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  NSMutableArray *texts = [NSMutableArray array];
  for (const void *value : _values)
    [texts addObject:_callbacks.describe(value)];
  return [texts descriptionWithLocale:locale indent:level];
}

@end

static Callbacks callbacksOf(CFArrayRef array) {
  return [(id)array isKindOfClass:[HeraldCallbackArray class]]
             ? ((HeraldCallbackArray *)(id)array)->_callbacks
             : Callbacks();
}

CFArrayRef CFArrayCreate(CFAllocatorRef allocator, const void **values, CFIndex count,
                         const CFArrayCallBacks *callbacks) {
  return (CFArrayRef)OWNED(herald::arrayOf(Callbacks(callbacks), values, count));
}

CFMutableArrayRef CFArrayCreateMutable(CFAllocatorRef allocator, CFIndex capacity,
                                       const CFArrayCallBacks *callbacks) {
  Callbacks given(callbacks);
  return (CFMutableArrayRef)(given.suitsArray() ? [NSMutableArray new]
                                                : create(given, nullptr, 0, true));
}

CFArrayRef CFArrayCreateCopy(CFAllocatorRef allocator, CFArrayRef array) {
  return (CFArrayRef)[(id)array copy];
}

CFMutableArrayRef CFArrayCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity,
                                           CFArrayRef array) {
  return (CFMutableArrayRef)[(id)array mutableCopy];
}

CFIndex CFArrayGetCount(CFArrayRef array) { return [(NSArray *)array count]; }

const void *CFArrayGetValueAtIndex(CFArrayRef array, CFIndex index) {
  return [(NSArray *)array objectAtIndex:index];
}

void CFArrayGetValues(CFArrayRef array, CFRange range, const void **values) {
  CHECK_RANGE(range, CFArrayGetCount(array));
  for (CFIndex index = 0; index < range.length; ++index)
    values[index] = CFArrayGetValueAtIndex(array, range.location + index);
}

void CFArrayApplyFunction(CFArrayRef array, CFRange range, CFArrayApplierFunction applier,
                          void *context) {
  CHECK_RANGE(range, CFArrayGetCount(array));
  for (CFIndex index = 0; index < range.length; ++index)
    applier(CFArrayGetValueAtIndex(array, range.location + index), context);
}

static CFIndex search(CFArrayRef array, CFRange range, const void *value, bool backwards) {
  CHECK_RANGE(range, CFArrayGetCount(array));
  Callbacks callbacks = callbacksOf(array);
  for (CFIndex step = 0; step < range.length; ++step) {
    CFIndex index = range.location + (backwards ? range.length - 1 - step : step);
    if (callbacks.equal(value, CFArrayGetValueAtIndex(array, index)))
      return index;
  }
  return kCFNotFound;
}

CFIndex CFArrayGetFirstIndexOfValue(CFArrayRef array, CFRange range, const void *value) {
  return search(array, range, value, false);
}

CFIndex CFArrayGetLastIndexOfValue(CFArrayRef array, CFRange range, const void *value) {
  return search(array, range, value, true);
}

Boolean CFArrayContainsValue(CFArrayRef array, CFRange range, const void *value) {
  return search(array, range, value, false) != kCFNotFound;
}

CFIndex CFArrayGetCountOfValue(CFArrayRef array, CFRange range, const void *value) {
  CFIndex count = 0;
  for (CFIndex index; (index = search(array, range, value, true)) != kCFNotFound; ++count)
    range.length = index - range.location;
  return count;
}

CFIndex CFArrayBSearchValues(CFArrayRef array, CFRange range, const void *value,
                             CFComparatorFunction comparator, void *context) {
  CHECK_RANGE(range, CFArrayGetCount(array));
  CFIndex low = range.location, high = low + range.length;
  while (low < high) {
    CFIndex middle = low + (high - low) / 2;
    if (comparator(CFArrayGetValueAtIndex(array, middle), value, context) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

void CFArrayAppendValue(CFMutableArrayRef array, const void *value) {
  [(NSMutableArray *)array addObject:(id)value];
}

void CFArrayInsertValueAtIndex(CFMutableArrayRef array, CFIndex index, const void *value) {
  [(NSMutableArray *)array insertObject:(id)value atIndex:index];
}

void CFArraySetValueAtIndex(CFMutableArrayRef array, CFIndex index, const void *value) {
  if (index == CFArrayGetCount(array))
    CFArrayAppendValue(array, value);
  else
    [(NSMutableArray *)array replaceObjectAtIndex:index withObject:(id)value];
}

void CFArrayRemoveValueAtIndex(CFMutableArrayRef array, CFIndex index) {
  [(NSMutableArray *)array removeObjectAtIndex:index];
}

void CFArrayRemoveAllValues(CFMutableArrayRef array) { [(NSMutableArray *)array removeAllObjects]; }

void CFArrayExchangeValuesAtIndices(CFMutableArrayRef array, CFIndex first, CFIndex second) {
  [(NSMutableArray *)array exchangeObjectAtIndex:first withObjectAtIndex:second];
}

static void replace(HeraldCallbackArray *array, CFRange range, const void **values, CFIndex count) {
  array->_mutations.note();
  std::vector<const void *> added(values, values + count);
  for (const void *&value : added)
    value = array->_callbacks.retain(value);
  auto start = array->_values.begin() + range.location;
  std::vector<const void *> removed(start, start + range.length);
  array->_values.insert(array->_values.erase(start, start + range.length), added.begin(),
                        added.end());
  for (const void *value : removed)
    array->_callbacks.release(value);
}

void CFArrayReplaceValues(CFMutableArrayRef array, CFRange range, const void **values,
                          CFIndex count) {
  CHECK_RANGE(range, CFArrayGetCount(array));
  if ([(id)array isKindOfClass:[HeraldCallbackArray class]])
    return replace((HeraldCallbackArray *)(id)array, range, values, count);
  // The old values may be all that keeps the new ones alive.
  NSArray *holder = [[NSArray alloc] initWithObjects:(const id *)values count:count];
  CFIndex index = 0;
  for (; index < MIN(count, range.length); ++index)
    CFArraySetValueAtIndex(array, range.location + index, values[index]);
  for (; index < count; ++index)
    CFArrayInsertValueAtIndex(array, range.location + index, values[index]);
  while (range.length-- > count)
    CFArrayRemoveValueAtIndex(array, range.location + range.length);
  [holder release];
}

static std::vector<const void *> valuesIn(CFArrayRef array, CFRange range) {
  CHECK_RANGE(range, CFArrayGetCount(array));
  std::vector<const void *> values(range.length);
  CFArrayGetValues(array, range, values.data());
  return values;
}

void CFArrayAppendArray(CFMutableArrayRef array, CFArrayRef other, CFRange range) {
  for (const void *value : valuesIn(other, range))
    CFArrayAppendValue(array, value);
}

void CFArraySortValues(CFMutableArrayRef array, CFRange range, CFComparatorFunction comparator,
                       void *context) {
  std::vector<const void *> values = valuesIn(array, range);
  auto compare = [&](const void *first, const void *second) {
    return (int)comparator(first, second, context);
  };
  // Unlike std::sort, this stays inside the array whatever the comparator answers.
  qsort_r(
      values.data(), values.size(), sizeof(void *),
      [](const void *first, const void *second, void *closure) {
        return (*(decltype(compare) *)closure)(*(void *const *)first, *(void *const *)second);
      },
      &compare);
  CFArrayReplaceValues(array, range, values.data(), range.length);
}
