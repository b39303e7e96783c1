// A value of a random C type comes through each part of Foundation as it does through a direct
// call. Foundation raises only where Apple's encoding of bit-fields leaves too much out, or
// compilers disagree on the place of a 128-bit integer.
// DEFINE: %{seed} = 1
// DEFINE: %{try} = python3 %S/Inputs/random_types.py %{seed} 60 >%t.h && \
// DEFINE:   %build_with_foundation -O0 -DTYPES='"%t.h"' && %run %t "%run %t" | %check
// RUN: %{try}
// RUN: %if both-foundations %{ %build_for_other_abi -O0 -DTYPES='"%t.h"' && \
// RUN:   %run %t "%run %t.other" --other-abi | %check %}
// REDEFINE: %{seed} = 2
// RUN: %{try}

#import "remote.h"

// Each holder has a property of its type, and a method that takes one among other arguments.
@interface Holder : NSObject
@end

@implementation Holder
@end

typedef struct {
  const char *encoding;
  size_t size;
  BOOL hasBitFields;
  int number;
  void (*fill)(void *value);
  int (*same)(void *one, void *other);
  void (*echo)(id holder, void *value, void *result);
  void (*set)(id holder, void *value);
  void (*get)(id holder, void *value);
} Case;

static Case cases[1000];
static int caseCount;

// The method returns zeros unless each other argument is right.
#define CASE(N, hasBitFields, parameters, arguments, areRight)                                     \
  @interface Holder                                                                                \
  ##N : Holder @property(nonatomic) Type##N value##N;                                              \
  @end                                                                                             \
  @implementation Holder                                                                           \
  ##N - (Type##N)echo##N : (int)first parameters value : (Type##N)value then                       \
      : (short)next and : (float)last {                                                            \
    return areRight && first == 1 && next == -7 && last == 0.5 ? value : (Type##N){};              \
  }                                                                                                \
  @end                                                                                             \
  static void echo##N(id holder, void *value, void *result) {                                      \
    *(Type##N *)result = [holder echo##N:1 arguments value:*(Type##N *)value then:-7 and:0.5];     \
  }                                                                                                \
  static void set##N(id holder, void *value) { [holder setValue##N:*(Type##N *)value]; }           \
  static void get##N(id holder, void *value) { *(Type##N *)value = [holder value##N]; }            \
  __attribute__((constructor)) static void add##N(void) {                                          \
    cases[N] = (Case) {                                                                            \
      @encode(Type##N), sizeof(Type##N), hasBitFields, N, (void *)fill##N, (void *)same##N,        \
          echo##N, set##N, get##N                                                                  \
    };                                                                                             \
    ++caseCount;                                                                                   \
  }

#pragma clang diagnostic ignored "-Wbitfield-constant-conversion"
#pragma clang diagnostic ignored "-Wconstant-conversion"
#include TYPES

static Holder *newHolder(int number) {
  return [NSClassFromString([NSString stringWithFormat:@"Holder%d", number]) new];
}

static NSString *keyOf(Case *each) { return [NSString stringWithFormat:@"value%d", each->number]; }

static SEL echoOf(Holder *holder) {
  Method *methods = class_copyMethodList(holder.class, NULL), *method = methods;
  while (strncmp(sel_getName(method_getName(*method)), "echo", 4) != 0)
    ++method;
  SEL sel = method_getName(*method);
  free(methods);
  return sel;
}

// Gives the place and the value of each argument but the one of the random type.
static void visitOtherArguments(NSInvocation *invocation, void (^visit)(int, void *, size_t)) {
  int count = invocation.methodSignature.numberOfArguments;
  visit(2, &(int){1}, sizeof(int));
  for (int index = 3; index < count - 3; ++index) {
    BOOL isReal = *[invocation.methodSignature getArgumentTypeAtIndex:index] == 'd';
    visit(index, isReal ? (void *)&(double){index - 2} : &(long){index - 2}, sizeof(long));
  }
  visit(count - 2, &(short){-7}, sizeof(short));
  visit(count - 1, &(float){0.5}, sizeof(float));
}

// Answers by itself, so that a fault in receiving cannot be undone by one in invoking.
@interface Echo : NSProxy {
@public
  Holder *model;
  Case *subject;
}
@end

@implementation Echo
- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  return [model methodSignatureForSelector:sel];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
  __block BOOL areRight = YES;
  visitOtherArguments(invocation, ^(int index, void *expected, size_t size) {
    long actual;
    [invocation getArgument:&actual atIndex:index];
    areRight &= memcmp(&actual, expected, size) == 0;
  });
  void *value = [[NSMutableData dataWithLength:subject->size] mutableBytes];
  [invocation getArgument:value atIndex:invocation.methodSignature.numberOfArguments - 3];
  if (areRight)
    [invocation setReturnValue:value];
}
@end

@interface Watcher : NSObject
@property NSValue *heard;
@end

@implementation Watcher
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  self.heard = change[NSKeyValueChangeNewKey];
}
@end

@interface Server : NSObject
@end

@implementation Server
- (id)holder:(int)number {
  return newHolder(number);
}
@end

static Server *server;

static void throughDirectCall(Case *each, void *value, void *result) {
  each->echo(newHolder(each->number), value, result);
}

static void throughInvocation(Case *each, void *value, void *result) {
  Holder *holder = newHolder(each->number);
  NSMethodSignature *signature = [holder methodSignatureForSelector:echoOf(holder)];
  NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
  invocation.selector = echoOf(holder);
  visitOtherArguments(invocation, ^(int index, void *argument, size_t size) {
    [invocation setArgument:argument atIndex:index];
  });
  [invocation setArgument:value atIndex:signature.numberOfArguments - 3];
  [invocation invokeWithTarget:holder];
  [invocation getReturnValue:result];
}

static void throughForwarding(Case *each, void *value, void *result) {
  Echo *echo = [Echo alloc];
  echo->model = newHolder(each->number);
  echo->subject = each;
  each->echo(echo, value, result);
}

static NSValue *boxed(Case *each, void *value) {
  return [NSValue valueWithBytes:value objCType:each->encoding];
}

static void throughValue(Case *each, void *value, void *result) {
  [boxed(each, value) getValue:result];
}

static void throughSetting(Case *each, void *value, void *result) {
  Holder *holder = newHolder(each->number);
  [holder setValue:boxed(each, value) forKey:keyOf(each)];
  each->get(holder, result);
}

static void throughGetting(Case *each, void *value, void *result) {
  Holder *holder = newHolder(each->number);
  each->set(holder, value);
  [[holder valueForKey:keyOf(each)] getValue:result];
}

static void throughVariable(Case *each, void *value, void *result) {
  Holder *holder = newHolder(each->number);
  NSString *name = [@"_" stringByAppendingString:keyOf(each)];
  [holder setValue:boxed(each, value) forKey:name];
  each->get(holder, result);
  if (each->same(value, result))
    [[holder valueForKey:name] getValue:memset(result, 0, each->size)];
}

static void throughObserving(Case *each, void *value, void *result) {
  Holder *holder = newHolder(each->number);
  Watcher *watcher = [Watcher new];
  [holder addObserver:watcher
           forKeyPath:keyOf(each)
              options:NSKeyValueObservingOptionNew
              context:NULL];
  @try {
    each->set(holder, value);
  } @finally {
    [holder removeObserver:watcher forKeyPath:keyOf(each)];
  }
  [watcher.heard getValue:result];
}

static Case *parcelCase;
static NSValue *parcelValue;

// Archives a value bare, in an array of two, and in an NSValue.
@interface Parcel : NSObject <NSCoding>
@property NSMutableData *values;
@end

@implementation Parcel
- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeValueOfObjCType:parcelCase->encoding at:_values.bytes];
  [coder encodeArrayOfObjCType:parcelCase->encoding count:2 at:_values.bytes];
  [coder encodeObject:parcelValue];
}
- (id)initWithCoder:(NSCoder *)coder {
  size_t size = parcelCase->size;
  _values = [NSMutableData dataWithLength:4 * size];
  char *bytes = _values.mutableBytes;
  [coder decodeValueOfObjCType:parcelCase->encoding at:bytes];
  [coder decodeArrayOfObjCType:parcelCase->encoding count:2 at:bytes + size];
  [[coder decodeObject] getValue:bytes + 3 * size];
  return self;
}
@end

static void throughCoders(Class archiver, Class unarchiver, Case *each, void *value, void *result) {
  parcelCase = each;
  parcelValue = boxed(each, value);
  Parcel *parcel = [Parcel new];
  parcel.values = [NSMutableData dataWithBytes:value length:each->size];
  [parcel.values appendBytes:value length:each->size];
  parcel = [unarchiver unarchiveObjectWithData:[archiver archivedDataWithRootObject:parcel]];
  for (int index = 0; index < 4; ++index)
    if (!each->same(value, memcpy(result, parcel.values.bytes + index * each->size, each->size)))
      return;
}

static void throughArchive(Case *each, void *value, void *result) {
  throughCoders(NSArchiver.class, NSUnarchiver.class, each, value, result);
}

static void throughKeyedArchive(Case *each, void *value, void *result) {
  throughCoders(NSKeyedArchiver.class, NSKeyedUnarchiver.class, each, value, result);
}

static void throughConnection(Case *each, void *value, void *result) {
  each->echo([server holder:each->number], value, result);
}

// The filler shows a copy that stops short, or runs over.
enum { kFiller = 0xa5, kMargin = 32 };

// Prints each fault, and then how it went. Most bit-fields must pass even where some may not.
static void try(const char *name, void (*pass)(Case *, void *, void *), BOOL mayRefuse) {
  int passed = 0, withBitFields = 0, refused = 0;
  for (Case *each = cases; each < cases + caseCount; ++each) {
    unsigned char *value = malloc(each->size), *result = malloc(each->size + kMargin);
    each->fill(memset(value, ~kFiller, each->size));
    memset(result, kFiller, each->size + kMargin);
    withBitFields += each->hasBitFields;
    @try {
      @autoreleasepool {
        pass(each, value, result);
      }
      BOOL isRight = each->same(value, result);
      for (int index = 0; index < kMargin; ++index)
        isRight &= result[each->size + index] == kFiller;
      passed += isRight;
      if (!isRight)
        printf("wrong: Type%d %s\n", each->number, each->encoding);
    } @catch (NSException *exception) {
      ++refused;
      BOOL isAmbiguous =
          mayRefuse && each->hasBitFields && [exception.reason containsString:@"bit-fields"];
      BOOL isDisputed = *each->encoding == 't' && [exception.reason containsString:@"registers"];
      if (!isAmbiguous && !isDisputed)
        print(@"raised: Type%d %@", each->number, exception.reason);
    }
    free(value);
    free(result);
  }
  fprintf(stderr, "%s: %d refused; %d have bit-fields\n", name, refused, withBitFields);
  BOOL isRight = passed + refused == caseCount && refused * 2 < withBitFields;
  printf("%s: %s\n", name, isRight ? "right" : "wrong");
}

int main(int argc, char **argv) {
  @autoreleasepool {
    if (strcmp(argv[1], "--serve") == 0) {
      serve([Server new], argv[2]);
      return 0;
    }
    server = startServer(argv[1]);
    BOOL hasOtherAbi = argc > 2;
    try("direct call", throughDirectCall, NO); // CHECK: direct call: right
    try("invocation", throughInvocation, OBJC_ABI_APPLE); // CHECK: invocation: right
    try("forwarding", throughForwarding, OBJC_ABI_APPLE); // CHECK: forwarding: right
    try("value", throughValue, OBJC_ABI_APPLE); // CHECK: value: right
    try("setting", throughSetting, OBJC_ABI_APPLE); // CHECK: setting: right
    try("getting", throughGetting, OBJC_ABI_APPLE); // CHECK: getting: right
    try("variable", throughVariable, OBJC_ABI_APPLE); // CHECK: variable: right
    try("observing", throughObserving, OBJC_ABI_APPLE); // CHECK: observing: right
    try("archive", throughArchive, OBJC_ABI_APPLE); // CHECK: archive: right
    try("keyed archive", throughKeyedArchive, OBJC_ABI_APPLE); // CHECK: keyed archive: right
    try("connection", throughConnection, OBJC_ABI_APPLE || hasOtherAbi); // CHECK: connection: right
    stopServer();
  }
}
