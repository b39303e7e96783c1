// Archives, property lists and user defaults that GNUstep Base 1.28 wrote open whole, and so do
// today's. The files in Inputs/base-1.28 come from this program, built on that version.
// The cross C library has no iconv modules, which Base needs for UTF-16 in a binary property list.
// UNSUPPORTED: qemu
// RUN: %build_with_foundation
// RUN: rm -rf %t.old %t.new && cp -r %S/Inputs/base-1.28 %t.old && mkdir %t.new
// RUN: echo GNUSTEP_USER_DEFAULTS_DIR=%t.here/defaults >%t.conf && chmod 600 %t.conf
// RUN: export GNUSTEP_CONFIG_FILE=%t.conf
// RUN: ln -sfn %t.old %t.here && cd %t.old && %run %t read | %check
// RUN: ln -sfn %t.new %t.here && cd %t.new && %run %t write && %run %t read | %check

#import "print.h"
#import <objc/runtime.h>

typedef struct {
  short id;
  double weights[2];
  BOOL flags[3];
} Record;

// Uses the methods that have no keys, which a keyed archive takes too.
@interface Document : NSObject <NSCoding> {
  long count;
  BOOL flags[2];
  SEL action;
  NSRect frame;
  NSString *title;
}
@end

@implementation Document
- (id)init {
  count = -5000000000, flags[1] = YES, action = @selector(count), title = @"Title";
  frame = NSMakeRect(1, 2, 3, 4.5);
  return self;
}
- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeValueOfObjCType:@encode(long) at:&count];
  [coder encodeValueOfObjCType:@encode(__typeof__(flags)) at:flags];
  [coder encodeValueOfObjCType:@encode(SEL) at:&action];
  [coder encodeRect:frame];
  [coder encodeObject:title];
}
- (id)initWithCoder:(NSCoder *)coder {
  [coder decodeValueOfObjCType:@encode(long) at:&count];
  [coder decodeValueOfObjCType:@encode(__typeof__(flags)) at:flags];
  [coder decodeValueOfObjCType:@encode(SEL) at:&action];
  frame = [coder decodeRect];
  title = [coder decodeObject];
  return self;
}
- (BOOL)isEqual:(Document *)other {
  return count == other->count && flags[0] == other->flags[0] && flags[1] == other->flags[1] &&
         sel_isEqual(action, other->action) && NSEqualRects(frame, other->frame) &&
         [title isEqual:other->title];
}
@end

static NSDictionary *texts(void) {
  return @{
    @"text" : @"na\u00efve \"quoted\" <&> \u65e5\u672c \U0001F600\n",
    @"empty" : @"",
    @"data" : [NSData dataWithBytes:"\0\1\xff" length:3],
    @"nested" : @[
      @{@"key with spaces" : @[ @"a", @"b" ]}, @[], @{}
    ],
  };
}

static NSDictionary *propertyList(void) {
  NSMutableDictionary *all = [texts() mutableCopy];
  [all addEntriesFromDictionary:@{
    @"integers" : @[ @0, @-1, @200, @-70000, @4000000000, @LLONG_MAX, @(LLONG_MIN) ],
    @"reals" : @[ @0.5, @-1e100, @0.1, @2.5f ],
    @"booleans" : @[ [NSNumber numberWithBool:YES], [NSNumber numberWithBool:NO] ],
    @"date" : [NSDate dateWithTimeIntervalSinceReferenceDate:700000000],
  }];
  return all;
}

static NSDictionary *objects(BOOL isKeyed) {
  NSMutableDictionary *all = [propertyList() mutableCopy];
  NSMutableIndexSet *indexes = [NSMutableIndexSet indexSetWithIndexesInRange:NSMakeRange(2, 3)];
  [indexes addIndex:900];
  [all addEntriesFromDictionary:@{
    @"document" : [Document new],
    @"record" : [NSValue valueWithBytes:&(Record) {
      7, {0.5, -2}, { YES, NO, YES }
    }
                               objCType:@encode(Record)],
    @"insets" : [NSValue valueWithBytes:&(NSEdgeInsets){1, 2, 3, 4} objCType:@encode(NSEdgeInsets)],
    @"set" : [NSSet setWithObjects:@1, @"two", nil],
    @"counted set" : [NSCountedSet setWithArray:@[ @"a", @"a", @"b" ]],
    @"ordered set" : [NSOrderedSet orderedSetWithArray:@[ @3, @1 ]],
    @"null" : NSNull.null,
    @"URL" : [NSURL URLWithString:@"file:///a/b"],
    @"UUID" : [[NSUUID alloc] initWithUUIDString:@"E621E1F8-C36C-495A-93FC-0C247A3E6E5F"],
    @"decimal" : [NSDecimalNumber decimalNumberWithString:@"-98765432101234.5"],
    @"indexes" : indexes,
    @"index path" : [[NSIndexPath indexPathWithIndex:4] indexPathByAddingIndex:2],
    @"error" : [NSError errorWithDomain:@"domain" code:-3 userInfo:@{@"k" : @"v"}],
    @"attributed" : [[NSAttributedString alloc] initWithString:@"text" attributes:@{@"k" : @1}],
    @"zone" : [NSTimeZone timeZoneForSecondsFromGMT:3600],
    @"characters" : [NSCharacterSet characterSetWithCharactersInString:@"xyz"],
    @"mutable" : @[ [@"text" mutableCopy], [NSMutableData dataWithLength:2] ],
  }];
  // Base 1.28 could not put these in a keyed archive.
  if (!isKeyed)
    all[@"geometry"] = @[
      [NSValue valueWithPoint:NSMakePoint(1, 2)], [NSValue valueWithSize:NSMakeSize(3, 4)],
      [NSValue valueWithRect:NSMakeRect(5, 6, 7, 8)], [NSValue valueWithRange:NSMakeRange(9, 10)]
    ];
  return all;
}

typedef struct {
  int a, b, c;
} Triple;

@interface Adder : NSObject <NSCoding>
@end

@implementation Adder
- (int)add:(Triple)triple to:(NSNumber *)number {
  return triple.a + triple.b + triple.c + number.intValue;
}
- (void)encodeWithCoder:(NSCoder *)coder {
}
- (id)initWithCoder:(NSCoder *)coder {
  return self;
}
@end

static NSDictionary<NSString *, NSNumber *> *formats(void) {
  return @{
    @"xml.plist" : @(NSPropertyListXMLFormat_v1_0),
    @"binary.plist" : @(NSPropertyListBinaryFormat_v1_0),
    @"gnustep.plist" : @(NSPropertyListGNUstepFormat),
    @"gnustep-binary.plist" : @(NSPropertyListGNUstepBinaryFormat),
    @"openstep.plist" : @(NSPropertyListOpenStepFormat),
  };
}

// OpenStep's format has no numbers or dates.
static NSDictionary *contentOf(NSString *file) {
  return [file hasPrefix:@"openstep"] ? texts() : propertyList();
}

static void writeFiles(void) {
  [NSArchiver archiveRootObject:objects(NO) toFile:@"plain.archive"];
  [NSKeyedArchiver archiveRootObject:objects(YES) toFile:@"keyed.archive"];
  for (NSString *file in formats())
    [[NSPropertyListSerialization dataWithPropertyList:contentOf(file)
                                                format:formats()[file].intValue
                                               options:0
                                                 error:NULL] writeToFile:file atomically:NO];

  Adder *adder = [Adder new];
  NSNumber *number = @40;
  NSInvocation *invocation = [NSInvocation
      invocationWithMethodSignature:[adder methodSignatureForSelector:@selector(add:to:)]];
  invocation.target = adder;
  invocation.selector = @selector(add:to:);
  [invocation setArgument:&(Triple){1, 2, 3} atIndex:2];
  [invocation setArgument:&number atIndex:3];
  [NSArchiver archiveRootObject:invocation toFile:@"invocation.archive"];

  [NSUserDefaults.standardUserDefaults setPersistentDomain:propertyList() forName:@"Sample"];
  [NSUserDefaults.standardUserDefaults synchronize];
}

static void compare(NSString *name, NSDictionary *found, NSDictionary *expected) {
  for (NSString *key in expected)
    if (![expected[key] isEqual:found[key]])
      print(@"%@: %@ is %@, not %@", name, key, found[key], expected[key]);
  print(@"%@: %lu", name, found.count);
}

static void readFiles(void) {
  compare(@"plain", [NSUnarchiver unarchiveObjectWithFile:@"plain.archive"], objects(NO));
  // CHECK: plain: 26
  compare(@"keyed", [NSKeyedUnarchiver unarchiveObjectWithFile:@"keyed.archive"], objects(YES));
  // CHECK: keyed: 25
  for (NSString *file in [formats().allKeys sortedArrayUsingSelector:@selector(compare:)])
    compare(file,
            [NSPropertyListSerialization propertyListWithData:[NSData dataWithContentsOfFile:file]
                                                      options:0
                                                       format:NULL
                                                        error:NULL],
            contentOf(file));
  // CHECK: binary.plist: 8
  // CHECK: gnustep-binary.plist: 8
  // CHECK: gnustep.plist: 8
  // CHECK: openstep.plist: 4
  // CHECK: xml.plist: 8
  compare(@"defaults", [NSUserDefaults.standardUserDefaults persistentDomainForName:@"Sample"],
          propertyList());
  // CHECK: defaults: 8

  NSInvocation *invocation = [NSUnarchiver unarchiveObjectWithFile:@"invocation.archive"];
  int sum;
  [invocation invoke];
  [invocation getReturnValue:&sum];
  print(@"invocation: %d", sum); // CHECK: invocation: 46
}

int main(int argc, char **argv) {
  @autoreleasepool {
    strcmp(argv[1], "write") == 0 ? writeFiles() : readFiles();
  }
}
