// Writes and reads the form that packing.h describes.
#import "packing.h"

#import <Foundation/NSData.h>
#import <Foundation/NSString.h>
#import <objc/encoding.h>

#ifdef __x86_64__
typedef __float128 Quad;
#else
typedef long double Quad;
#endif

// This bounds what a damaged archive can make the reader allocate.
enum { kLongestEncoding = 1 << 20 };

HeraldType *HeraldPackedType(const char *encoding) {
  if (HeraldIsSimple(encoding) || HeraldIsReference(*encoding) || *encoding == _C_VOID)
    return nil;
  HeraldType *type = [[HeraldType typeWithEncoding:encoding] checkedFor:"archive"];
  return type->traits & (kHasBitField | kHasUnion | kHasWideNumber) ? type : nil;
}

HeraldType *HeraldPackedArrayType(const char *element, NSUInteger count) {
  HeraldType *type = HeraldPackedType(element);
  if (!type)
    return nil;
  return HeraldPackedType([NSString stringWithFormat:@"[%lu%s]", count, type->text].UTF8String);
}

void HeraldCheckPointer(const char *encoding, const void *value) {
  if (*encoding != _C_PTR || !*(void *const *)value)
    return;
  HeraldType *type = [HeraldType typeWithEncoding:encoding];
  if (!type->target)
    [type refuse:"archive" because:"its encoding does not tell what it points to"];
  // Base's coders allocate the target by the runtime's reckoning.
  if ([HeraldPackedType(type->target->text) length] > objc_sizeof_type(type->target->text))
    [type refuse:"archive" because:"it points to bit-fields that are wider than an int"];
}

// Visits the addresses and the long doubles, which are not archived as they lie in memory.
static void visitSpecial(HeraldType *type, void (^visit)(HeraldType *scalar, size_t offset)) {
  [type enumerateScalars:^(HeraldType *scalar, HeraldPlace place) {
    if (!HeraldIsReference(scalar->code) && (scalar->code != 'D' || place.isInUnion))
      return;
    if (place.isInUnion)
      [type refuse:"archive" because:"nothing tells whether its union holds an address"];
    if (place.earliest != place.latest)
      [type refuse:"archive"
           because:"the place of an address or a long double in it depends on how its bit-fields "
                   "are declared, which Apple's encoding leaves out"];
    visit(scalar, place.earliest / CHAR_BIT);
  }];
}

static void transferAddresses(HeraldType *type, char *value, HeraldTransfer transfer) {
  visitSpecial(type, ^(HeraldType *scalar, size_t offset) {
    if (scalar->code != 'D')
      transfer(HeraldUnqualified(scalar->text), value + offset);
  });
}

static void transferBytes(NSMutableData *bytes, HeraldTransfer transfer) {
  char encoding[32];
  snprintf(encoding, sizeof encoding, "[%luC]", bytes.length);
  transfer(encoding, bytes.mutableBytes);
}

void HeraldPack(HeraldType *type, const void *value, HeraldTransfer write) {
  NSMutableData *bytes = [NSMutableData dataWithBytes:type->text length:strlen(type->text) + 1];
  [bytes appendBytes:&(char){__LDBL_MANT_DIG__} length:1];
  size_t start = bytes.length;
  unsigned length = type.length;
  [bytes increaseLengthBy:length];
  char *image = (char *)bytes.mutableBytes + start;
  [type copyWithoutPadding:value to:image];
  visitSpecial(type, ^(HeraldType *scalar, size_t offset) {
    Quad number = scalar->code == 'D' ? *(const long double *)((const char *)value + offset) : 0;
    memcpy(image + offset, &number, HeraldScalarSize(scalar->code));
  });
  while (length > 0 && image[length - 1] == 0)
    --length;
  bytes.length = length += start;

  write(@encode(unsigned), &length);
  transferBytes(bytes, write);
  transferAddresses(type, (char *)value, write);
}

static BOOL hasLongDoubleInUnion(HeraldType *type) {
  __block BOOL found = NO;
  [type enumerateScalars:^(HeraldType *scalar, HeraldPlace place) {
    found |= scalar->code == 'D' && place.isInUnion;
  }];
  return found;
}

void HeraldUnpack(HeraldType *type, void *value, HeraldTransfer read) {
  static const char kOtherType[] = "the archive holds a value of another type";
  unsigned length = 0;
  read(@encode(unsigned), &length);
  if (length == 0 || length > kLongestEncoding + type.length)
    [type refuse:"unarchive" because:kOtherType];
  NSMutableData *bytes = [NSMutableData dataWithLength:length];
  transferBytes(bytes, read);

  const char *encoding = bytes.bytes;
  size_t start = strnlen(encoding, length) + 2;
  if (start > length || ![type agreesWith:[HeraldType typeAt:&(const char *){encoding}]])
    [type refuse:"unarchive" because:kOtherType];
  if (encoding[start - 1] != __LDBL_MANT_DIG__ && hasLongDoubleInUnion(type))
    [type refuse:"unarchive" because:"its union may hold another CPU's long double"];

  memset(value, 0, type.length);
  // Under Apple's ABI, the writer may not have known all the padding after a bit-field.
  memcpy(value, encoding + start, MIN(length - start, type.length));
  visitSpecial(type, ^(HeraldType *scalar, size_t offset) {
    void *member = (char *)value + offset;
    if (scalar->code == 'D')
      *(long double *)member = *(Quad *)member;
    else
      *(void **)member = NULL;
  });
  transferAddresses(type, value, read);
}
