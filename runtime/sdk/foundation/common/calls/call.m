// Base gave libffi wrong types for arrays, unions and bit-fields, and none for long double.
// REPLACES: cifframe.m
#import "call.h"

#import "convention.h"
#import "signature.h"

#import <Foundation/NSException.h>
#import <objc/message.h>
#import <stdatomic.h>

typedef struct Function {
  HeraldCall *call;
  HeraldCallHandler handler;
  IMP code;
  struct Function *next;
} Function;

// Where one of libffi's arguments lies in a frame.
typedef struct {
  size_t offset;
  size_t size;
  BOOL isByAddress;
} Place;

static HeraldType *checkedForPassing(HeraldType *type) {
  [type checkedFor:"pass"];
  if (type->traits & kHasEmptyArray)
    [type refuse:"pass" because:"its encoding does not tell a flexible array from an empty one"];
  if (type->members && type->traits & kHasAtomic)
    [type refuse:"pass" because:"compilers disagree on a structure that has an atomic member"];
  if (type.length == 0)
    [type refuse:"pass" because:"it holds nothing"];
  return type;
}

// libffi reads and writes whole registers, so each value has room up to a multiple of their size.
static size_t roomFor(HeraldType *type) {
  return HeraldRoundUp(type->layouts[kLooseReading].size, _Alignof(max_align_t));
}

@implementation HeraldCall {
  NSMethodSignature *_signature;
  ffi_cif _cif;
  // The true type of a result that is a small integer. libffi is told of a whole register.
  ffi_type *_narrowResult;
  ffi_type **_pieceTypes;
  Place *_places;
  HeraldStandIn *_standIns;
  _Atomic(Function *) _functions;
}

- (void)describe {
  NSUInteger count = argumentCount = _signature.numberOfArguments;
  HeraldRegisters used = {};
  HeraldType *result = resultType = _signature.herald_resultType;
  ffi_type *returned = result->code == _C_VOID
                           ? &ffi_type_void
                           : HeraldLowerResult(checkedForPassing(result), &_standIns[count], &used);
  resultRoom = resultLength = result.length;
  if (returned->type >= FFI_TYPE_UINT8 && returned->type <= FFI_TYPE_SINT32) {
    _narrowResult = returned;
    returned = &ffi_type_uint64;
    resultRoom = returned->size;
  }
  returnsThroughFirstArgument = used.integer > 0;
  size_t paddingOffset = roomFor(result);
  frameSize = paddingOffset + _Alignof(max_align_t);

  unsigned pieceCount = 0;
  for (NSUInteger index = 0; index < count; ++index) {
    HeraldType *type = checkedForPassing([_signature herald_typeOfArgument:index]);
    HeraldPieces pieces = HeraldLowerArgument(type, &_standIns[index], &used);
    for (int piece = 0; piece < 2 && pieces.types[piece]; ++piece) {
      _pieceTypes[pieceCount] = pieces.types[piece];
      size_t offset =
          pieces.offsets[piece] == kPadding ? paddingOffset : frameSize + pieces.offsets[piece];
      size_t size = pieces.isByAddress ? type.length : pieces.types[piece]->size;
      _places[pieceCount++] = (Place){offset, size, pieces.isByAddress};
    }
    argumentTypes[index] = type;
    argumentOffsets[index] = frameSize;
    frameSize += roomFor(type);
  }
  if (ffi_prep_cif(&_cif, FFI_DEFAULT_ABI, pieceCount, returned, _pieceTypes) != FFI_OK)
    [NSException raise:NSInvalidArgumentException
                format:@"libffi cannot make a call with the types '%s'", _signature.methodType];
}

- (instancetype)initWithSignature:(NSMethodSignature *)signature {
  self = [super init];
  _signature = signature;
  NSUInteger values = signature.numberOfArguments + 1;
  argumentOffsets = calloc(values, sizeof *argumentOffsets);
  argumentTypes = calloc(values, sizeof *argumentTypes);
  _standIns = calloc(values, sizeof *_standIns);
  _pieceTypes = calloc(2 * values, sizeof *_pieceTypes);
  _places = calloc(2 * values, sizeof *_places);
  @try {
    [self describe];
  } @catch (id refusal) {
    [self release];
    @throw;
  }
  return self;
}

- (void)dealloc {
  free(argumentOffsets);
  free(argumentTypes);
  free(_standIns);
  free(_pieceTypes);
  free(_places);
  [super dealloc];
}

- (IMP)messenger {
#ifdef __x86_64__
  if (returnsThroughFirstArgument)
    return (IMP)objc_msgSend_stret;
#endif
  return (IMP)objc_msgSend;
}

- (void)call:(IMP)function frame:(void *)frame {
  // libffi changes this list, so each call needs its own.
  void *pieces[_cif.nargs + 1], *addresses[_cif.nargs + 1];
  for (unsigned index = 0; index < _cif.nargs; ++index) {
    addresses[index] = (char *)frame + _places[index].offset;
    pieces[index] = _places[index].isByAddress ? &addresses[index] : addresses[index];
  }
  ffi_call(&_cif, FFI_FN(function), frame, pieces);
}

- (void)setResult:(const void *)result frame:(void *)frame {
  if (!_narrowResult) {
    memmove(frame, result, resultLength);
    return;
  }
  uint64_t bits = 0;
  memcpy(&bits, result, resultLength);
  *(int64_t *)frame = _narrowResult == &ffi_type_sint8    ? (int8_t)bits
                      : _narrowResult == &ffi_type_sint16 ? (int16_t)bits
                      : _narrowResult == &ffi_type_sint32 ? (int32_t)bits
                                                          : (int64_t)bits;
}

static void receive(ffi_cif *cif, void *result, void **pieces, void *context) {
  Function *function = context;
  HeraldCall *call = function->call;
  HERALD_FRAME(frame, call);
  for (unsigned index = 0; index < cif->nargs; ++index) {
    Place place = call->_places[index];
    memcpy(frame + place.offset, place.isByAddress ? *(void **)pieces[index] : pieces[index],
           place.size);
  }
  function->handler(call->_signature, frame);
  if (cif->rtype != &ffi_type_void)
    memcpy(result, frame, MAX(call->resultLength, sizeof(ffi_arg)));
}

- (IMP)functionWithHandler:(HeraldCallHandler)handler {
  for (Function *function = _functions; function; function = function->next)
    if (function->handler == handler)
      return function->code;

  // Threads that race here each add one, which does no harm.
  void *code;
  ffi_closure *closure = ffi_closure_alloc(sizeof *closure, &code);
  if (!closure)
    [NSException raise:NSMallocException format:@"libffi cannot allocate executable memory"];
  Function *function = malloc(sizeof *function);
  *function = (Function){self, handler, (IMP)code, _functions};
  ffi_prep_closure_loc(closure, &_cif, receive, function, code);
  while (!atomic_compare_exchange_weak(&_functions, &function->next, function))
    continue;
  return function->code;
}

@end
