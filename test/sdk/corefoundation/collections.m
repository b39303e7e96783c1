// Collections honour any callbacks, and are Foundation's collections all the same.
// RUN: %build_with_foundation -fno-objc-arc && %run %t | %check
// CHECK: all held

#import "expect.h"
#import <Foundation/Foundation.h>

#define N(number) ((const void *)(number))

static long held;
static const void *hold(CFAllocatorRef allocator, const void *value) { return ++held, value; }
static void letGo(CFAllocatorRef allocator, const void *value) { --held; }
static Boolean sameDigit(const void *a, const void *b) { return (long)a % 10 == (long)b % 10; }
static CFHashCode digit(const void *value) { return (long)value % 10; }
static CFComparisonResult compare(const void *a, const void *b, void *info) {
  return (a > b) - (a < b);
}
static void append(const void *value, void *sum) { *(long *)sum = *(long *)sum * 10 + (long)value; }

static long digitsOf(CFArrayRef array) {
  long sum = 0;
  CFArrayApplyFunction(array, CFRangeMake(0, CFArrayGetCount(array)), append, &sum);
  return sum;
}

static void arrays(void) {
  const void *values[] = {N(3), N(0), N(2), N(3)};
  CFArrayRef fixed =
      CFArrayCreate(NULL, values, 4, &(CFArrayCallBacks){0, hold, letGo, NULL, sameDigit});
  CFMutableArrayRef array = CFArrayCreateMutableCopy(NULL, 0, fixed);
  EXPECT(held == 8 && CFEqual(array, fixed) && RAISES([(id)fixed removeLastObject]));
  CFRelease(fixed);
  CFRange all = {0, 4};
  EXPECT(CFArrayGetCountOfValue(array, all, N(13)) == 2 &&
         CFArrayGetLastIndexOfValue(array, all, N(10)) == 1);
  CFArraySortValues(array, all, compare, NULL);
  EXPECT(digitsOf(array) == 233 && CFArrayBSearchValues(array, all, N(3), compare, NULL) == 2);
  CFArrayReplaceValues(array, CFRangeMake(0, 3), values, 1);
  CFArraySetValueAtIndex(array, 2, N(5));
  CFArrayExchangeValuesAtIndices(array, 0, 2);
  EXPECT(digitsOf(array) == 533 && held == 3 && RAISES(CFArrayGetValueAtIndex(array, -1)));
  EXPECT([[(id)array description] containsString:@"0x5"]);
  EXPECT(RAISES(for (id value in (id)array) CFArrayAppendValue(array, value)));
  CFRelease(array);

  // The usual way to an array that does not retain.
  NSMutableArray *unowned =
      (id)CFArrayCreateMutable(NULL, 0, &(CFArrayCallBacks){.equal = CFEqual});
  NSMutableString *text = [@"b" mutableCopy];
  [unowned addObjectsFromArray:@[ @"c", @"a" ]];
  [unowned addObject:text];
  EXPECT(text.retainCount == 1 && [unowned containsObject:@"b"]);
  [unowned sortUsingSelector:@selector(compare:)];
  [unowned removeObject:@"c"];
  EXPECT([@[ @"a", @"b" ] isEqual:unowned]);

  // If each value moved all the others, this would take half a minute.
  NSMutableArray *numbers = [NSMutableArray array];
  for (int i = 300000; i > 0; --i)
    [numbers addObject:@(i)];
  CFArraySortValues((CFMutableArrayRef)numbers, CFRangeMake(0, numbers.count),
                    (CFComparatorFunction)CFNumberCompare, NULL);
  CFArrayReplaceValues((CFMutableArrayRef)numbers, CFRangeMake(1, numbers.count - 2),
                       (const void *[]){@"x"}, 1);
  CFArrayReplaceValues((CFMutableArrayRef)numbers, CFRangeMake(0, 1),
                       (const void *[]){@"y", numbers[0]}, 2);
  EXPECT(([numbers isEqual:@[ @"y", @1, @"x", @300000 ]]));
}

static void dictionaries(void) {
  CFMutableDictionaryRef numbers = CFDictionaryCreateMutable(
      NULL, 0, &(CFDictionaryKeyCallBacks){0, hold, letGo, NULL, sameDigit, digit}, NULL);
  CFDictionarySetValue(numbers, N(0), N(7));
  CFDictionarySetValue(numbers, N(1), NULL);
  CFDictionaryAddValue(numbers, N(10), N(8));
  CFDictionaryReplaceValue(numbers, N(2), N(8));
  EXPECT(CFDictionaryGetCount(numbers) == 2 && held == 2 &&
         CFDictionaryGetValue(numbers, N(20)) == N(7));
  EXPECT(CFDictionaryContainsKey(numbers, N(11)) && CFDictionaryContainsValue(numbers, N(7)));
  EXPECT_CREATED(CFDictionaryCreateCopy(NULL, numbers), numbers);
  EXPECT([[(id)numbers description] containsString:@"0x7"]);
  for (long key = 2; key < 10; ++key)
    CFDictionarySetValue(numbers, N(key), N(key));
  EXPECT(RAISES(for (id key in (id)numbers) CFDictionaryRemoveValue(numbers, key)));
  CFRelease(numbers);

  // The function copies no key, whoever made the dictionary, but the method does.
  NSObject *uncopyable = [NSObject new];
  NSMutableString *name = [@"name" mutableCopy];
  NSMutableDictionary *made = (id)CFDictionaryCreateMutable(NULL, 0, &kCFTypeDictionaryKeyCallBacks,
                                                            &kCFTypeDictionaryValueCallBacks);
  for (NSMutableDictionary *dictionary in @[ made, [NSMutableDictionary dictionary] ]) {
    NSUInteger count = uncopyable.retainCount;
    CFDictionarySetValue((CFMutableDictionaryRef)dictionary, uncopyable, @1);
    CFDictionarySetValue((CFMutableDictionaryRef)dictionary, uncopyable, @2);
    EXPECT([[dictionary objectForKey:uncopyable] isEqual:@2] &&
           uncopyable.retainCount == count + 1);
    [dictionary removeObjectForKey:uncopyable];
    dictionary[name] = @3;
    EXPECT(dictionary.allKeys[0] != name && [@{
             @"name" : @3
           } isEqual:dictionary] &&
           [dictionary isEqual:@{
             @"name" : @3
           }]);
  }
  EXPECT([[NSKeyedUnarchiver
      unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:made]] isEqual:made]);
  EXPECT([NSJSONSerialization dataWithJSONObject:made options:0 error:NULL].length ==
         strlen("{\"name\":3}"));
}

static void setsAndBags(void) {
  const void *values[] = {N(1), N(11), N(2)};
  CFSetRef fixed =
      CFSetCreate(NULL, values, 3, &(CFSetCallBacks){0, hold, letGo, NULL, sameDigit, digit});
  CFMutableSetRef set = CFSetCreateMutableCopy(NULL, 0, fixed);
  EXPECT(CFSetGetCount(set) == 2 && CFSetGetValue(set, N(21)) == N(1) && CFEqual(set, fixed));
  CFSetSetValue(set, N(31));
  EXPECT(CFSetGetValue(set, N(21)) == N(31) && [(NSSet *)set allObjects].count == 2);
  CFRelease(set);
  CFRelease(fixed);

  CFMutableBagRef bag = CFBagCreateMutable(NULL, 0, NULL);
  for (int times = 0; times < 3; ++times)
    CFBagAddValue(bag, N(4));
  CFBagRemoveValue(bag, N(4));
  long sum = 0;
  CFBagApplyFunction(bag, append, &sum);
  EXPECT(sum == 44 && CFBagGetCount(bag) == 2 && CFGetTypeID(bag) == CFBagGetTypeID());
}

static void heaps(void) {
  CFBinaryHeapRef heap =
      CFBinaryHeapCreate(NULL, 0, &(CFBinaryHeapCallBacks){0, hold, letGo, NULL, compare}, NULL);
  EXPECT(!CFBinaryHeapGetMinimumIfPresent(heap, NULL));
  for (const char *each = "51423"; *each; ++each)
    CFBinaryHeapAddValue(heap, N((long)*each - '0'));
  CFBinaryHeapRemoveMinimumValue(heap);
  long sum = 0;
  CFBinaryHeapApplyFunction(heap, append, &sum);
  EXPECT(sum == 2345 && CFBinaryHeapGetMinimum(heap) == N(2) &&
         CFBinaryHeapContainsValue(heap, N(4)));
  CFRelease(heap);
}

int main(void) {
  for (void (**part)(void) = (void (*[])(void)){arrays, dictionaries, setsAndBags, heaps, NULL};
       *part; ++part) {
    @autoreleasepool {
      (*part)();
    }
    EXPECT(held == 0);
  }
  return finish();
}
