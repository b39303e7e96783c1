// NSInvocation, for any type that HeraldCall can pass, and for blocks as well as methods. Unlike
// Base's, it copies the blocks and the C strings that it is told to retain.
// REPLACES: NSInvocation.m
#import "invocation.h"

#import <Foundation/NSData.h>
#import <Foundation/NSException.h>
#import <GNUstepBase/GSObjCRuntime.h>
#import <objc/message.h>
#import <objc/objc-arc.h>

extern void *_NSConcreteStackBlock[];

// This is how every block starts.
typedef struct {
  void *isa;
  int flags, reserved;
  IMP invoke;
} BlockHeader;

// Makes *owner own what the variable refers to, which may then be a copy.
static void hold(HeraldType *type, void **variable, id *owner) {
  id previous = *owner;
  if (type->code == _C_ID) {
    // Mocking libraries pass other objects in the place of blocks.
    BOOL isOnStack = type->isBlock && object_getClass(*variable) == (Class)_NSConcreteStackBlock;
    *variable = *owner = isOnStack ? objc_retainBlock(*variable) : [(id)*variable retain];
  } else if (type->code == _C_CHARPTR && *variable) {
    *owner = [[NSMutableData alloc] initWithBytes:*variable length:strlen(*variable) + 1];
    *variable = [*owner mutableBytes];
  } else {
    *owner = nil;
  }
  [previous release];
}

@implementation NSInvocation {
  NSMethodSignature *_signature;
  HeraldCall *_call;
  char *_frame;
  // What the invocation has retained for each argument.
  id *_heldArguments;
  id _heldResult;
  BOOL _retainsArguments;
  BOOL _retainsTarget;
  BOOL _hasResult;
  // A call has started and not returned, as when it has thrown.
  BOOL _awaitsResult;
  BOOL _goesToSuper;
}

+ (NSInvocation *)invocationWithMethodSignature:(NSMethodSignature *)signature {
  return [[[self alloc] initWithMethodSignature:signature] autorelease];
}

- (id)initWithMethodSignature:(NSMethodSignature *)signature {
  self = [super init];
  @try {
    _call = signature.herald_call;
  } @finally {
    if (!_call)
      DESTROY(self);
  }
  if (!self)
    return nil;
  _signature = signature;
  _frame = calloc(1, _call->frameSize + signature.numberOfArguments * sizeof(id));
  _heldArguments = (id *)(_frame + _call->frameSize);
  return self;
}

- (void)dealloc {
  for (NSUInteger index = _signature.numberOfArguments; index > 0; --index)
    [_heldArguments[index - 1] release];
  [_heldResult release];
  free(_frame);
  [super dealloc];
}

- (NSMethodSignature *)methodSignature {
  return _signature;
}

- (NSString *)description {
  BOOL hasTarget = _signature.numberOfArguments > 0;
  return [NSString stringWithFormat:@"<%s %p selector: %s target: %s>", object_getClassName(self),
                                    self, self.selector ? sel_getName(self.selector) : "nil",
                                    object_getClassName(hasTarget ? self.target : nil)];
}

#pragma mark Arguments

static HeraldType *typeOfArgument(NSInvocation *self, NSUInteger index) {
  if (!self->_call)
    [NSException raise:NSInvalidArgumentException format:@"the invocation has no signature"];
  // The signature raises for an index that is too large.
  return index < self->_call->argumentCount ? self->_call->argumentTypes[index]
                                            : [self->_signature herald_typeOfArgument:index];
}

static void *addressOfArgument(NSInvocation *self, NSUInteger index) {
  return self->_frame + self->_call->argumentOffsets[index];
}

// Returns the target or the selector, or null if the argument in its place is of another kind.
static void *addressAt(NSInvocation *self, NSUInteger index, char usualCode) {
  if (!self->_call || index >= self->_call->argumentCount)
    return NULL;
  char code = self->_call->argumentTypes[index]->code;
  BOOL fits = code == usualCode || code == _C_PTR || (index == 0 && code == _C_CLASS);
  return fits ? *(void **)addressOfArgument(self, index) : NULL;
}

- (void *)herald_addressOfArgument:(NSUInteger)index {
  return addressOfArgument(self, index);
}

- (void)holdArgument:(NSUInteger)index {
  if (index == 0 ? _retainsTarget : _retainsArguments)
    hold(typeOfArgument(self, index), addressOfArgument(self, index), &_heldArguments[index]);
}

- (void)getArgument:(void *)buffer atIndex:(NSInteger)index {
  // On a Mac, the result is argument -1.
  if (index == -1)
    return [self getReturnValue:buffer];
  size_t length = typeOfArgument(self, index).length;
  memcpy(buffer, addressOfArgument(self, index), length);
}

- (void)setArgument:(void *)buffer atIndex:(NSInteger)index {
  if (index == -1)
    return [self setReturnValue:buffer];
  size_t length = typeOfArgument(self, index).length;
  memcpy(addressOfArgument(self, index), buffer, length);
  [self holdArgument:index];
}

- (void)setPointer:(void *)pointer named:(const char *)name atIndex:(NSUInteger)index {
  if (!HeraldIsReference(typeOfArgument(self, index)->code))
    [NSException raise:NSInvalidArgumentException
                format:@"the types '%s' have no place for a %s", _signature.methodType, name];
  [self setArgument:&pointer atIndex:index];
}

- (id)target {
  return addressAt(self, 0, _C_ID);
}

- (void)setTarget:(id)target {
  [self setPointer:target named:"target" atIndex:0];
}

- (SEL)selector {
  return addressAt(self, 1, _C_SEL);
}

- (void)setSelector:(SEL)selector {
  [self setPointer:(void *)selector named:"selector" atIndex:1];
}

- (BOOL)argumentsRetained {
  return _retainsArguments;
}

- (BOOL)targetRetained {
  return _retainsTarget;
}

- (void)retainArguments {
  [self retainArgumentsIncludingTarget:YES];
}

- (void)retainArgumentsIncludingTarget:(BOOL)includesTarget {
  _retainsArguments = YES;
  _retainsTarget |= includesTarget;
  for (NSUInteger index = 0; index < _signature.numberOfArguments; ++index)
    if (!_heldArguments[index])
      [self holdArgument:index];
  if (self.herald_hasResult)
    [self didSetResult];
}

#pragma mark The result

- (BOOL)herald_hasResult {
  return _hasResult && !_awaitsResult;
}

- (void *)herald_addressOfResult {
  return _frame;
}

// Code that is written for GNUstep counts on the invocation to keep its result alive.
- (void)didSetResult {
  _hasResult = YES;
  _awaitsResult = NO;
  HeraldType *type = _call->resultType;
  if (_retainsArguments || (!kIsAppleAbi && type->code == _C_ID))
    hold(type, (void **)_frame, &_heldResult);
}

- (void)getReturnValue:(void *)buffer {
  if (_awaitsResult)
    [NSException raise:NSGenericException format:@"the invocation's last call did not return"];
  if (_call)
    memcpy(buffer, _frame, _call->resultLength);
}

- (void)setReturnValue:(void *)buffer {
  if (!_signature)
    return;
  [_call setResult:buffer frame:_frame];
  [self didSetResult];
}

#pragma mark Invoking

- (BOOL)sendsToSuper {
  return _goesToSuper;
}

- (void)setSendsToSuper:(BOOL)flag {
  _goesToSuper = flag;
}

// Also completes the selector in the frame.
- (IMP)codeForTarget:(id)target frame:(char *)frame {
  SEL sel = addressAt(self, 1, _C_SEL);
  if (!sel)
    [NSException raise:NSInvalidArgumentException
                format:@"set the invocation's selector before invoking it"];
  // If the target forwards the message, a selector with types tells it how the frame is laid out.
  if (!kIsAppleAbi && !GSTypesFromSelector(sel) &&
      !class_respondsToSelector(object_getClass(target), sel))
    *(SEL *)(frame + _call->argumentOffsets[1]) =
        GSSelectorFromNameAndTypes(sel_getName(sel), _signature.methodType);
  if (!_goesToSuper)
    return _call.messenger;
  struct objc_super super = {target, class_getSuperclass(object_getClass(target))};
  IMP code = objc_msg_lookup_super(&super, sel);
  BOOL forwardsStret = code == (IMP)_objc_msgForward && _call->returnsThroughFirstArgument;
  return forwardsStret ? (IMP)_objc_msgForward_stret : code;
}

// The call has a frame of its own, since the method may use this invocation too.
- (void)sendTo:(id)target {
  BOOL isBlock = typeOfArgument(self, 0)->isBlock;
  HERALD_FRAME(frame, _call);
  if (target) {
    size_t start = _call->argumentOffsets[0];
    memcpy(frame + start, _frame + start, _call->frameSize - start);
    *(id *)(frame + start) = target;
    IMP code = isBlock ? ((BlockHeader *)target)->invoke : [self codeForTarget:target frame:frame];
    _awaitsResult = YES;
    [_call call:code frame:frame];
  }
  memcpy(_frame, frame, _call->resultRoom);
  [self didSetResult];
}

- (void)invoke {
  [self invokeWithTarget:self.target];
}

// A Mac's invocation keeps the new target, and GNUstep's goes back to the old one.
- (void)invokeWithTarget:(id)target {
  if (kIsAppleAbi && target != addressAt(self, 0, _C_ID))
    self.target = target;
  [self sendTo:target];
}

- (void)invokeWithObject:(id)target {
  [self invokeWithTarget:target];
}

@end

// Older archives name this class.
@interface GSFFIInvocation : NSInvocation
@end

@implementation GSFFIInvocation
@end
