// Reads and lays out type encodings; type.h says why Foundation has a reader of its own.
#import "type.h"

#import "method-search.h"
#import "text-table.h"

#import <Foundation/NSData.h>
#import <Foundation/NSException.h>
#import <objc/encoding.h>

// These bound the stack and the arithmetic for an encoding that comes from a damaged archive.
enum { kDeepestNesting = 256, kLargestSize = 1 << 30 };

static const char kNotEncoded[] = "its encoding leaves out a part, as it does for a vector";

typedef struct {
  const char *start;
  const char *next;
  unsigned depth;
} Reader;

__attribute__((noreturn)) static void fail(Reader *reader, const char *reason) {
  @throw [NSException
      exceptionWithName:NSInvalidArgumentException
                 reason:[NSString stringWithFormat:@"cannot read the type encoding '%.200s': %s",
                                                   reader->start, reason]
               userInfo:nil];
}

static size_t readNumber(Reader *reader) {
  if (!isdigit(*reader->next))
    fail(reader, "a number is missing");
  size_t value = strtoul(reader->next, (char **)&reader->next, 10);
  if (value > kLargestSize)
    fail(reader, "it is larger than 1 GB");
  return value;
}

static void expect(Reader *reader, char wanted) {
  if (*reader->next != wanted)
    fail(reader, "it ends too soon, or a bracket is not closed");
  ++reader->next;
}

static void skipName(Reader *reader) {
  if (*reader->next != '"')
    return;
  reader->next += 1 + strcspn(reader->next + 1, "\"");
  expect(reader, '"');
}

// A block's own signature may follow it, in angle brackets.
static void skipBlockSignature(Reader *reader) {
  if (*reader->next != '<')
    return;
  for (++reader->next; *reader->next && *reader->next != '>';) {
    if (++reader->depth > kDeepestNesting)
      fail(reader, "it is nested more than 256 deep");
    if (*reader->next == '<')
      skipBlockSignature(reader);
    else if (*reader->next == '"')
      skipName(reader);
    else
      ++reader->next;
    --reader->depth;
  }
  expect(reader, '>');
}

static size_t bytesFor(size_t bits) { return HeraldRoundUp(bits, CHAR_BIT) / CHAR_BIT; }

@implementation HeraldType {
  // GNU's encoding of a bit-field adds its declared type and its position.
  size_t _declaredSize;
  size_t _position;
  BOOL _hasKnownSize;
}

static HeraldType *readType(Reader *reader);

- (void)dealloc {
  free(text);
  [members release];
  [target release];
  [super dealloc];
}

#pragma mark Layout

- (void)setSize:(size_t)size {
  for (HeraldReading reading = 0; reading < kReadingCount; ++reading)
    layouts[reading] = (HeraldLayout){size, MAX(size, 1), size * CHAR_BIT};
}

// A wider declared type packs bit-fields more closely, but aligns their structure more widely.
- (void)placeBitFieldAfter:(size_t)usedBits reading:(HeraldReading)reading {
  size_t narrowest = 1;
  while (narrowest * CHAR_BIT < count)
    narrowest *= 2;
  size_t usual = MAX(narrowest, sizeof(int)), widest = MAX(narrowest, sizeof(long));
  size_t alignment = (size_t[]){narrowest, usual, widest}[reading];
  size_t unit = CHAR_BIT * (count ? (size_t[]){widest, usual, narrowest}[reading] : alignment);
  size_t start =
      count && usedBits % unit + count <= unit ? usedBits : HeraldRoundUp(usedBits, unit);
  if (_declaredSize) {
    alignment = _declaredSize;
    start = _position;
  }
#ifdef __x86_64__
  if (count == 0)
    alignment = 1;
#endif
  layouts[reading] = (HeraldLayout){0, alignment, count, start};
}

- (void)layOutMembersIn:(HeraldReading)reading {
  size_t alignment = 1, usedBits = 0, dataBits = 0;
  for (HeraldType *member in members) {
    HeraldLayout *layout = &member->layouts[reading];
    size_t after = code == _C_UNION_B ? 0 : usedBits;
    if (member->code == _C_BFLD)
      [member placeBitFieldAfter:after reading:reading];
    else
      layout->startBit = HeraldRoundUp(after, layout->alignment * CHAR_BIT);
    alignment = MAX(alignment, layout->alignment);
    usedBits = MAX(usedBits, layout->startBit + MAX(layout->size * CHAR_BIT, layout->dataBits));
    if (layout->dataBits)
      dataBits = MAX(dataBits, layout->startBit + layout->dataBits);
  }
  layouts[reading] =
      (HeraldLayout){HeraldRoundUp(bytesFor(usedBits), alignment), alignment, dataBits};
}

- (BOOL)isArray {
  return code == _C_ARY_B || code == _C_COMPLEX;
}

- (void)layOut {
  for (HeraldReading reading = 0; reading < kReadingCount; ++reading) {
    if (![self isArray]) {
      [self layOutMembersIn:reading];
      continue;
    }
    HeraldLayout element = members[0]->layouts[reading];
    size_t dataBits = count ? (count - 1) * element.size * CHAR_BIT + element.dataBits : 0;
    layouts[reading] = (HeraldLayout){count * element.size, element.alignment, dataBits};
  }
}

- (BOOL)isAmbiguous {
  return bytesFor(layouts[kLooseReading].dataBits) > layouts[kTightReading].size;
}

- (void)adoptSize:(size_t)size {
  // A bit-field with no name may not align its structure, which is then smaller than it seems.
  HeraldLayout tight = layouts[kTightReading];
  size_t least = traits & kHasBitField ? bytesFor(tight.dataBits) : tight.size;
  if (size < least || size > layouts[kLooseReading].size) {
    problem = "its size is not what its encoding gives, so it is packed, is specially aligned or "
              "holds a vector";
    return;
  }
  _hasKnownSize = YES;
  for (HeraldLayout *layout = layouts; layout < layouts + kReadingCount; ++layout) {
    layout->size = size;
    layout->alignment = MIN(layout->alignment, size & -size);
    layout->dataBits = MIN(layout->dataBits, size * CHAR_BIT);
  }
}

- (void)learnSizesFromMethods {
  if (!members || !(traits & kHasBitField))
    return;
  size_t size = [self isArray] ? 0 : HeraldSizeAsArgument(HeraldUnqualified(text));
  if (size)
    return [self adoptSize:size];
  for (HeraldType *member in members)
    [member learnSizesFromMethods];
  [self layOut];
}

- (void)settleWithSize:(size_t)size {
  if (problem)
    return;
  if (size)
    return [self adoptSize:size];
  if ([self isAmbiguous])
    [self learnSizesFromMethods];
  if ([self isAmbiguous])
    problem = "its size depends on how its bit-fields are declared, which Apple's encoding leaves "
              "out. Any method that takes it as an argument would tell the size";
}

#pragma mark Reading

- (void)readMember:(Reader *)reader {
  HeraldType *member = readType(reader);
  if ([self isArray] && member->code == _C_BFLD)
    fail(reader, "a bit-field is outside a structure");
  [members addObject:member];
  traits |= member->traits;
  problem = problem ?: member->code == _C_VOID ? kNotEncoded : member->problem;
}

- (void)readArray:(Reader *)reader {
  count = code == _C_COMPLEX ? 2 : readNumber(reader);
  traits |= code == _C_COMPLEX ? kHasWideNumber : count == 0 ? kHasEmptyArray : 0;
  [self readMember:reader];
  if (code == _C_ARY_B)
    expect(reader, _C_ARY_E);
}

- (void)readStructure:(Reader *)reader {
  char close = code == _C_UNION_B ? _C_UNION_E : _C_STRUCT_E;
  traits |= code == _C_UNION_B ? kHasUnion : 0;
  reader->next += strcspn(reader->next, (char[]){'=', close, 0});
  reader->next += *reader->next == '=';
  for (;;) {
    skipName(reader);
    if (*reader->next == close)
      break;
    const char *start = reader->next;
    [self readMember:reader];
    if (reader->next == start)
      fail(reader, "a bracket is not closed");
  }
  ++reader->next;
  if (members.count == 0)
    problem = kNotEncoded;
}

- (void)readBitField:(Reader *)reader {
  count = readNumber(reader);
  if (HeraldScalarSize(*reader->next) && isdigit(reader->next[1])) {
    _position = count;
    _declaredSize = HeraldScalarSize(*reader->next++);
    count = readNumber(reader);
  }
  if (count > sizeof(__int128) * CHAR_BIT)
    fail(reader, "a bit-field is too wide");
  traits |= count ? kHasBitField : kHasBitField | kHasZeroWidthBitField;
  if (reader->depth == 1)
    problem = "it is a bit-field outside a structure";
}

- (void)readTarget:(Reader *)reader {
  // A vector is encoded as nothing.
  if (strchr("})\"", *reader->next))
    return;
  HeraldType *type = readType(reader);
  if (!type->problem && type->code != _C_VOID)
    target = [type retain];
}

- (void)readScalar:(Reader *)reader {
  size_t size = HeraldScalarSize(code);
  if (!size)
    fail(reader, "it has an unknown character");
  [self setSize:size];
  traits |= size > sizeof(long) ? kHasWideNumber : 0;
  if (code == _C_PTR)
    return [self readTarget:reader];
  if (code != _C_ID)
    return;
  traits |= kHasObject;
  isBlock = *reader->next == _C_UNDEF;
  reader->next += isBlock;
  if (isBlock)
    skipBlockSignature(reader);
  else
    skipName(reader);
}

- (void)readUnqualified:(Reader *)reader {
  code = *reader->next;
  if (!code)
    fail(reader, "it ends too soon");
  [self setSize:0];
  if (isdigit(code) || code == _C_ARY_E) {
    code = _C_UNDEF;
    problem = kNotEncoded;
    return;
  }
  ++reader->next;
  switch (code) {
  case _C_VOID:
    return;
  // Clang encodes a half-precision number as a space.
  case ' ':
  case _C_UNDEF:
    problem = kNotEncoded;
    return;
  case _C_BFLD:
    return [self readBitField:reader];
  case _C_ARY_B:
  case _C_COMPLEX:
  case _C_STRUCT_B:
  case _C_UNION_B:
    members = [NSMutableArray new];
    if ([self isArray])
      [self readArray:reader];
    else
      [self readStructure:reader];
    return [self layOut];
  default:
    return [self readScalar:reader];
  }
}

static HeraldType *readType(Reader *reader) {
  if (++reader->depth > kDeepestNesting)
    fail(reader, "it is nested more than 256 deep");
  HeraldType *type = [[HeraldType new] autorelease];
  const char *start = reader->next;
  size_t qualifiers = strspn(start, HERALD_QUALIFIERS);
  type->traits = memchr(start, 'A', qualifiers) ? kHasAtomic : 0;
  reader->next += qualifiers;
  [type readUnqualified:reader];
  if (type->layouts[kLooseReading].size > kLargestSize)
    fail(reader, "it is larger than 1 GB");
  type->text = strndup(start, reader->next - start);
  --reader->depth;
  return type;
}

+ (instancetype)typeAt:(const char **)cursor {
  Reader reader = {*cursor, *cursor};
  HeraldType *type = readType(&reader);
  *cursor = reader.next;
  return type;
}

+ (instancetype)typeWithEncoding:(const char *)encoding {
  // Archives can bring any number of encodings, so there is a limit.
  static HeraldTextTable known = {.limit = 4096};
  HeraldType *type = HeraldTableGet(&known, encoding);
  if (type)
    return type;
  // The caller may have no pool, and then a type that the table keeps must not need one.
  @autoreleasepool {
    const char *cursor = encoding;
    type = [[self typeAt:&cursor] retain];
    [type settleWithSize:0];
  }
  // A class that is loaded later may yet tell the size of a type with bit-fields.
  if (!type->problem || !(type->traits & kHasBitField))
    HeraldTableAdd(&known, encoding, type);
  if (HeraldTableGet(&known, encoding) != type)
    return [type autorelease];
  [type release];
  return type;
}

#pragma mark Values

- (void)refuse:(const char *)verb because:(const char *)reason {
  @throw [NSException
      exceptionWithName:NSInvalidArgumentException
                 reason:[NSString stringWithFormat:@"cannot %s a value of type '%.200s': %s", verb,
                                                   text, reason]
               userInfo:nil];
}

- (instancetype)checkedFor:(const char *)verb {
  if (problem)
    [self refuse:verb because:problem];
  return self;
}

- (size_t)length {
  HeraldLayout loose = layouts[kLooseReading];
  return traits & kHasBitField && !_hasKnownSize ? bytesFor(loose.dataBits) : loose.size;
}

- (void)visitScalarsAt:(HeraldPlace)place with:(void (^)(HeraldType *, HeraldPlace))visit {
  if (layouts[kLooseReading].dataBits == 0)
    return;
  if (!members)
    return visit(self, place);
  place.isInUnion |= code == _C_UNION_B;
  size_t repeats = [self isArray] ? count : 1;
  for (HeraldType *member in members) {
    HeraldLayout tight = member->layouts[kTightReading], loose = member->layouts[kLooseReading];
    for (size_t index = 0; index < repeats; ++index) {
      HeraldPlace inner = place;
      inner.earliest += tight.startBit + index * tight.size * CHAR_BIT;
      inner.latest += loose.startBit + index * loose.size * CHAR_BIT;
      [member visitScalarsAt:inner with:visit];
    }
  }
}

- (void)enumerateScalars:(void (^)(HeraldType *, HeraldPlace))visit {
  [self visitScalarsAt:(HeraldPlace) {} with:visit];
}

- (void)copyWithoutPadding:(const void *)source to:(void *)destination {
  const unsigned char *from = source;
  unsigned char *to = destination;
  size_t length = self.length;
  memset(to, 0, length);
  [self enumerateScalars:^(HeraldType *scalar, HeraldPlace place) {
    // The x87's format fills only 80 of a long double's bits.
    BOOL isX87 = scalar->code == 'D' && __LDBL_MANT_DIG__ == 64;
    size_t width = isX87 ? 80 : scalar->layouts[kLooseReading].dataBits;
    size_t end = MIN(place.latest + width, length * CHAR_BIT);
    for (size_t bit = place.earliest; bit < end; bit = HeraldRoundUp(bit + 1, CHAR_BIT)) {
      unsigned mask = ((1u << MIN(end - bit, CHAR_BIT)) - 1) << bit % CHAR_BIT;
      to[bit / CHAR_BIT] |= from[bit / CHAR_BIT] & mask;
    }
  }];
}

static char usualCode(char code) {
  return code == _C_UCHR   ? _C_CHR
         : code == _C_LNG  ? _C_LNG_LNG
         : code == _C_ULNG ? _C_ULNG_LNG
                           : code;
}

- (BOOL)agreesWith:(HeraldType *)other {
  if (usualCode(code) != usualCode(other->code) || count != other->count ||
      members.count != other->members.count)
    return NO;
  if (target && other->target)
    return [target agreesWith:other->target];
  for (NSUInteger index = 0; index < members.count; ++index)
    if (![members[index] agreesWith:other->members[index]])
      return NO;
  return YES;
}

@end
