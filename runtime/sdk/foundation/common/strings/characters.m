// A string that is made of characters keeps them all, as on a Mac. Base read them as a file of
// UTF-16: it dropped a first U+FEFF, and swapped the bytes after a first U+FFFE. It makes most
// copies, substrings and joined strings in that way.
// EXTENDS: GSString.m
// REPLACES: -[GSMutableString initWithCharactersNoCopy:length:freeWhenDone:]

// Base is right about Latin-1, which it packs into bytes. It gives nil for half of a surrogate
// pair, which a Mac does not, but on which programs for GNUstep may rely.
static BOOL areKeptAsTheyAre(const unichar *characters, NSUInteger length) {
  for (NSUInteger index = 0; characters && index < length; ++index)
    if (characters[index] > 0xff)
      return OBJC_ABI_APPLE || GSUnicode(characters, length, NULL, NULL) == length;
  return NO;
}

@implementation GSPlaceholderString (HeraldCharacters)

- (id)initWithCharacters:(const unichar *)characters length:(NSUInteger)length {
  if (!areKeptAsTheyAre(characters, length))
    return [super initWithCharacters:characters length:length];
  GSUInlineString *string = newUInline(length, myZone);
  memcpy(string->_contents.u, characters, length * sizeof(unichar));
  return (id)string;
}

- (id)initWithCharactersNoCopy:(unichar *)characters
                        length:(NSUInteger)length
                  freeWhenDone:(BOOL)isOwned {
  if (!areKeptAsTheyAre(characters, length))
    return [super initWithCharactersNoCopy:characters length:length freeWhenDone:isOwned];
  GSStr string = (GSStr)NSAllocateObject(GSUnicodeBufferStringClass, 0, myZone);
  string->_contents.u = characters;
  string->_count = length;
  string->_flags.wide = 1;
  string->_flags.owned = isOwned != NO;
  return (id)string;
}

@end

@implementation GSMutableString (HeraldCharacters)

- (id)initWithCharacters:(const unichar *)characters length:(NSUInteger)length {
  if (!areKeptAsTheyAre(characters, length))
    return [super initWithCharacters:characters length:length];
  _zone = [self zone];
  _contents.u = NSZoneMalloc(_zone, length * sizeof(unichar));
  memcpy(_contents.u, characters, length * sizeof(unichar));
  _count = _capacity = length;
  _flags.wide = _flags.owned = 1;
  return self;
}

- (id)initWithCharactersNoCopy:(unichar *)characters
                        length:(NSUInteger)length
                  freeWhenDone:(BOOL)isOwned {
  self = [self initWithCharacters:characters length:length];
  if (isOwned && characters)
    NSZoneFree(NSZoneFromPointer(characters), characters);
  return self;
}

@end
