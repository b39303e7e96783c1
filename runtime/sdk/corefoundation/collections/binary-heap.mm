// CFBinaryHeap, a priority queue.

#import "callbacks.h"

#include <algorithm>
#include <utility>
#include <vector>

@interface HeraldBinaryHeap : NSObject {
@public
  herald::Callbacks _callbacks;
  CFComparatorFunction _compare;
  HeraldInfo *_context;
  std::vector<const void *> _values;
}
@end

@implementation HeraldBinaryHeap
- (void)dealloc {
  CFBinaryHeapRemoveAllValues((CFBinaryHeapRef)self);
  [_context release];
  [super dealloc];
}
@end

static std::vector<const void *> &valuesOf(CFBinaryHeapRef heap) {
  return ((HeraldBinaryHeap *)heap)->_values;
}

// The standard library keeps the greatest value first, so it is given the opposite order.
static auto greaterIn(CFBinaryHeapRef reference) {
  return [heap = (HeraldBinaryHeap *)reference](const void *first, const void *second) {
    return heap->_compare ? heap->_compare(first, second, [heap->_context pointer]) > 0
                          : first > second;
  };
}

CFBinaryHeapRef CFBinaryHeapCreate(CFAllocatorRef allocator, CFIndex capacity,
                                   const CFBinaryHeapCallBacks *callbacks,
                                   const CFBinaryHeapCompareContext *context) {
  HeraldBinaryHeap *heap = [HeraldBinaryHeap new];
  heap->_callbacks = herald::Callbacks(callbacks);
  heap->_compare = callbacks ? callbacks->compare : nullptr;
  heap->_context = NEW_INFO(context);
  return (CFBinaryHeapRef)heap;
}

CFIndex CFBinaryHeapGetCount(CFBinaryHeapRef heap) { return valuesOf(heap).size(); }

CFIndex CFBinaryHeapGetCountOfValue(CFBinaryHeapRef heap, const void *value) {
  auto greater = greaterIn(heap);
  return std::count_if(valuesOf(heap).begin(), valuesOf(heap).end(), [&](const void *each) {
    return !greater(each, value) && !greater(value, each);
  });
}

Boolean CFBinaryHeapContainsValue(CFBinaryHeapRef heap, const void *value) {
  return CFBinaryHeapGetCountOfValue(heap, value) > 0;
}

const void *CFBinaryHeapGetMinimum(CFBinaryHeapRef heap) {
  return valuesOf(heap).empty() ? nullptr : valuesOf(heap).front();
}

Boolean CFBinaryHeapGetMinimumIfPresent(CFBinaryHeapRef heap, const void **value) {
  if (value && !valuesOf(heap).empty())
    *value = valuesOf(heap).front();
  return !valuesOf(heap).empty();
}

void CFBinaryHeapGetValues(CFBinaryHeapRef heap, const void **values) {
  std::vector<const void *> sorted = valuesOf(heap);
  std::sort_heap(sorted.begin(), sorted.end(), greaterIn(heap));
  std::reverse_copy(sorted.begin(), sorted.end(), values);
}

void CFBinaryHeapApplyFunction(CFBinaryHeapRef heap, CFBinaryHeapApplierFunction applier,
                               void *context) {
  std::vector<const void *> sorted(valuesOf(heap).size());
  CFBinaryHeapGetValues(heap, sorted.data());
  for (const void *value : sorted)
    applier(value, context);
}

void CFBinaryHeapAddValue(CFBinaryHeapRef heap, const void *value) {
  valuesOf(heap).push_back(((HeraldBinaryHeap *)heap)->_callbacks.retain(value));
  std::push_heap(valuesOf(heap).begin(), valuesOf(heap).end(), greaterIn(heap));
}

void CFBinaryHeapRemoveMinimumValue(CFBinaryHeapRef heap) {
  std::vector<const void *> &values = valuesOf(heap);
  if (values.empty())
    return;
  const void *minimum = values.front();
  std::pop_heap(values.begin(), values.end(), greaterIn(heap));
  values.pop_back();
  ((HeraldBinaryHeap *)heap)->_callbacks.release(minimum);
}

void CFBinaryHeapRemoveAllValues(CFBinaryHeapRef heap) {
  for (const void *value : std::exchange(valuesOf(heap), {}))
    ((HeraldBinaryHeap *)heap)->_callbacks.release(value);
}
