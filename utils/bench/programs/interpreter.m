// A small Lisp. It reads source into a tree, turns the tree into blocks, and runs those.

#include "program.h"

@interface Value : NSObject
@property(nonatomic, readonly, getter=isTrue) BOOL truth;
@end

@implementation Value
- (BOOL)isTrue {
  return YES;
}
@end

@interface Integer : Value
@property(nonatomic, readonly) long number;
@end

@implementation Integer
+ (instancetype)integerWithNumber:(long)number {
  Integer *integer = [[self alloc] init];
  integer->_number = number;
  return integer;
}

- (BOOL)isTrue {
  return self.number != 0;
}
@end

@interface Pair : Value
@property(nonatomic, strong) Value *first;
@property(nonatomic, strong) Value *rest;
@end

@implementation Pair
+ (instancetype)pairWithFirst:(Value *)first rest:(Value *)rest {
  Pair *pair = [[self alloc] init];
  pair.first = first;
  pair.rest = rest;
  return pair;
}
@end

// One for each name, so that names are compared by address.
@interface Symbol : Value
@property(nonatomic, copy) NSString *name;
@property(nonatomic, strong) Value *globalValue;
@end

@implementation Symbol
@end

@interface Binding : NSObject
@property(nonatomic, weak) Symbol *symbol;
@property(nonatomic, strong) Value *value;
@property(nonatomic, strong) Binding *outer;
@end

@implementation Binding
- (Value *)valueOfSymbol:(Symbol *)symbol {
  return self.symbol == symbol ? self.value : [self.outer valueOfSymbol:symbol];
}
@end

typedef Value * (^Code)(Binding *scope);

@interface Function : Value
@property(nonatomic, copy) Value * (^body)(Pair *arguments);
@end

@implementation Function
+ (instancetype)functionWithBody:(Value * (^)(Pair *arguments))body {
  Function *function = [[self alloc] init];
  function.body = body;
  return function;
}
@end

@interface Interpreter : NSObject
@property(nonatomic, strong) NSMutableDictionary<NSString *, Symbol *> *symbols;
@end

@implementation Interpreter

- (Symbol *)symbolNamed:(NSString *)name {
  Symbol *symbol = self.symbols[name];
  if (!symbol) {
    self.symbols[name] = symbol = [[Symbol alloc] init];
    symbol.name = name;
  }
  return symbol;
}

- (void)define:(NSString *)name as:(Value * (^)(id left, id right))operation {
  [self symbolNamed:name].globalValue = [Function functionWithBody:^(Pair *arguments) {
    return operation(arguments.first, ((Pair *)arguments.rest).first);
  }];
}

- (void)define:(NSString *)name asArithmetic:(long (^)(long left, long right))operation {
  [self define:name
            as:^(Integer *left, Integer *right) {
              return [Integer integerWithNumber:operation(left.number, right.number)];
            }];
}

- (instancetype)init {
  if ((self = [super init])) {
    _symbols = [NSMutableDictionary dictionary];
    // clang-format off
    [self define:@"+" asArithmetic:^long(long left, long right) { return left + right; }];
    [self define:@"-" asArithmetic:^long(long left, long right) { return left - right; }];
    [self define:@"*" asArithmetic:^long(long left, long right) { return left * right; }];
    [self define:@"%" asArithmetic:^long(long left, long right) { return left % right; }];
    [self define:@"<" asArithmetic:^long(long left, long right) { return left < right; }];
    [self define:@"cons" as:^(id left, id right) { return [Pair pairWithFirst:left rest:right]; }];
    [self define:@"car" as:^(Pair *pair, id unused) { return pair.first; }];
    [self define:@"cdr" as:^(Pair *pair, id unused) { return pair.rest; }];
    // clang-format on
  }
  return self;
}

- (Pair *)readList:(NSEnumerator<NSString *> *)tokens {
  NSString *token = tokens.nextObject;
  while (token && token.length == 0)
    token = tokens.nextObject;
  if (!token || [token isEqualToString:@")"])
    return nil;
  Value *first = [token isEqualToString:@"("]          ? [self readList:tokens]
                 : isdigit([token characterAtIndex:0]) ? [Integer integerWithNumber:token.intValue]
                                                       : [self symbolNamed:token];
  return [Pair pairWithFirst:first rest:[self readList:tokens]];
}

- (Code)compileArguments:(Pair *)list {
  if (!list)
    return nil;
  Code first = [self compile:list.first], rest = [self compileArguments:(Pair *)list.rest];
  return ^(Binding *scope) {
    return [Pair pairWithFirst:first(scope) rest:rest ? rest(scope) : nil];
  };
}

- (Code)compileLambda:(Pair *)parameters body:(Code)body {
  return ^(Binding *scope) {
    return [Function functionWithBody:^(Pair *arguments) {
      Binding *inner = scope;
      for (Pair *each = parameters; each; each = (Pair *)each.rest) {
        Binding *binding = [[Binding alloc] init];
        binding.symbol = (Symbol *)each.first;
        binding.value = arguments.first;
        binding.outer = inner;
        inner = binding;
        arguments = (Pair *)arguments.rest;
      }
      return body(inner);
    }];
  };
}

- (Code)compileList:(Pair *)list {
  Pair *second = (Pair *)list.rest, *third = (Pair *)second.rest;
  if (list.first == [self symbolNamed:@"lambda"])
    return [self compileLambda:(Pair *)second.first body:[self compile:third.first]];
  if (list.first == [self symbolNamed:@"define"]) {
    Code code = [self compile:third.first];
    return ^(Binding *scope) {
      return ((Symbol *)second.first).globalValue = code(scope);
    };
  }
  if (list.first == [self symbolNamed:@"if"]) {
    Code test = [self compile:second.first], yes = [self compile:third.first],
         no = [self compile:((Pair *)third.rest).first];
    return ^(Binding *scope) {
      return test(scope).isTrue ? yes(scope) : no(scope);
    };
  }
  Code function = [self compile:list.first], arguments = [self compileArguments:second];
  return ^(Binding *scope) {
    return ((Function *)function(scope)).body((Pair *)arguments(scope));
  };
}

- (Code)compile:(Value *)expression {
  if ([expression isKindOfClass:[Pair class]])
    return [self compileList:(Pair *)expression];
  if ([expression isKindOfClass:[Symbol class]]) {
    __weak Symbol *symbol = (Symbol *)expression;
    return ^(Binding *scope) {
      return [scope valueOfSymbol:symbol] ?: symbol.globalValue;
    };
  }
  return ^(Binding *scope) {
    return expression;
  };
}

- (Value *)evaluate:(NSString *)source {
  source = [source stringByReplacingOccurrencesOfString:@"(" withString:@" ( "];
  source = [source stringByReplacingOccurrencesOfString:@")" withString:@" ) "];
  Pair *forms = [self readList:[source componentsSeparatedByString:@" "].objectEnumerator];
  Value *result;
  for (; forms; forms = (Pair *)forms.rest)
    result = [self compile:forms.first](nil);
  return result;
}

@end

static NSString *const library =
    @"(define fib (lambda (n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2))))))"
     "(define range (lambda (a b) (if (< a b) (cons a (range (+ a 1) b)) 0)))"
     "(define fold (lambda (f z l) (if l (f (car l) (fold f z (cdr l))) z)))"
     "(define map (lambda (f l) (fold (lambda (x r) (cons (f x) r)) 0 l)))"
     "(define keep (lambda (p l) (fold (lambda (x r) (if (p x) (cons x r) r)) 0 l)))"
     "(define sieve (lambda (l) (if l"
     "  (cons (car l) (sieve (keep (lambda (x) (% x (car l))) (cdr l)))) 0)))";

void runProgram(void) {
  NSDictionary<NSString *, NSNumber *> *answers = @{
    @"(fib 16)" : @987,
    @"(fold + 0 (map (lambda (x) (* x x)) (range 1 201)))" : @(200 * 201 * 401 / 6),
    @"(fold (lambda (x n) (+ n 1)) 0 (sieve (range 2 300)))" : @62,
  };
  for (int round = 0; round < 5; round++) {
    Interpreter *interpreter = [[Interpreter alloc] init];
    for (NSString *source in answers) {
      @autoreleasepool {
        Value *result = [interpreter evaluate:[library stringByAppendingString:source]];
        CHECK(((Integer *)result).number == answers[source].longValue);
      }
    }
  }
}
