// The constant objects that clang 23 makes for macosx-11 behave as the literals of an older clang.
// The second build lays them out by hand, so that any clang tests their classes.
// REQUIRES: apple
// RUN: %build_with_foundation -fobjc-runtime=macosx-11 && %run %t | %check
// RUN: %build_with_foundation -DBY_HAND -fno-objc-arc && %run %t | %check

#import "mortal.h"

#ifdef BY_HAND

#define CLASS(name) extern char name##Record __asm__("OBJC_CLASS_$_NSConstant" #name)
CLASS(IntegerNumber);
CLASS(FloatNumber);
CLASS(DoubleNumber);
CLASS(Array);
CLASS(Dictionary);
extern char __kCFBooleanTrue, __NSArray0__struct, __NSDictionary0__struct;

static const struct {
  void *isa;
  const char *encoding;
  long long value;
} integers[] = {{&IntegerNumberRecord, "i", -3}, {&IntegerNumberRecord, "Q", -1}};
static const struct {
  void *isa;
  float value;
} single = {&FloatNumberRecord, 1.5};
static const struct {
  void *isa;
  double value;
} wide = {&DoubleNumberRecord, 2.25};
static const void *const values[] = {&integers[0],
                                     &integers[1],
                                     &single,
                                     &wide,
                                     &__kCFBooleanTrue,
                                     &__NSArray0__struct,
                                     &__NSDictionary0__struct};
static const id keys[] = {@"B", @"aa", @"z", @"é", @"ā", @"Ａ", @"😀"};
static const void *const arrayFields[] = {&ArrayRecord, (void *)7, values};
static const void *const dictionaryFields[] = {&DictionaryRecord, (void *)1, (void *)7, keys,
                                               values};
#define ARRAY (id) arrayFields
#define DICTIONARY (id) dictionaryFields

#else

#define ARRAY @[ @-3, @18446744073709551615ULL, @1.5f, @2.25, @YES, @[], @{} ]
#define DICTIONARY                                                                                 \
  @{@"😀" : @{}, @"z" : @1.5f, @"é" : @2.25, @"B" : @-3, @"Ａ" : @[], @"ā" : @YES, @"aa" : @(~0ULL)}

#endif

int main(int argc, char **argv) {
  @autoreleasepool {
    NSArray *array = ARRAY;
    NSDictionary *dictionary = DICTIONARY;
    print(@"%@", joined([array subarrayWithRange:NSMakeRange(0, 5)]));
    // CHECK: -3 18446744073709551615 1.5 2.25 1
    NSArray *made = @[
      @(-3 * argc), @(~0ULL * argc), @(1.5f * argc), @(2.25 * argc), @(argc == 1), [NSArray array],
      [NSDictionary dictionary]
    ];
    print(@"equal: %d %d", [array isEqual:made], [made isEqual:array]); // CHECK: equal: 1 1
    print(@"same hashes: %d", [[NSSet setWithArray:array] isEqual:[NSSet setWithArray:made]]);
    // CHECK: same hashes: 1
    print(@"one true: %d", array[4] == [NSNumber numberWithBool:argc]); // CHECK: one true: 1
    print(@"%@", raisedBy(^{
            (void)array[7];
          })); // CHECK: NSRangeException

    NSArray *names = [@"B aa z é ā Ａ 😀" componentsSeparatedByString:@" "];
    print(@"found: %d", [[dictionary objectsForKeys:names notFoundMarker:@0] isEqual:made]);
    // CHECK: found: 1
    print(@"absent: %@ %@", dictionary[@"a"], dictionary[@1]); // CHECK: absent: (null) (null)
    print(@"keys: %d", [sorted(dictionary) isEqual:sorted(names)]); // CHECK: keys: 1

    NSData *archive = [NSKeyedArchiver archivedDataWithRootObject:dictionary];
    NSDictionary *read = [NSKeyedUnarchiver unarchiveObjectWithData:archive];
    print(@"archived: %lu %@ %@", read.count, read[@"B"], read[@"é"]); // CHECK: archived: 7 -3 2.25
    NSMutableArray *copy = [array mutableCopy];
    [copy addObject:[array.class arrayWithObject:@"more"]];
    print(@"%lu %@", copy.count, copy.lastObject[0]); // CHECK: 8 more
  }
}
