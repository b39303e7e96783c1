// Reads the \Uxxxx escapes in an XML property list. Base turned each into a string by itself, which
// fails for half of a surrogate pair, so it could not read the emoji in its own user defaults.
// EXTENDS: NSPropertyList.m
// REPLACES: -[GSXMLPListParser unescape]

enum { kEscapeLength = 6 };

// Returns the character that an escape at the start stands for, or else -1.
static int escapedCharacter(const unichar *text, NSUInteger length) {
  if (length < kEscapeLength || text[0] != '\\' || text[1] != 'U')
    return -1;
  int character = 0;
  for (int index = 2; index < kEscapeLength; ++index) {
    if (!isascii(text[index]) || !isxdigit(text[index]))
      return -1;
    character = character * 16 + (char2num(text[index]));
  }
  return character;
}

@implementation GSXMLPListParser (HeraldEscapes)

- (void)unescape {
  if ([value rangeOfString:@"\\U" options:NSLiteralSearch].length == 0)
    return;
  NSUInteger length = value.length, written = 0;
  unichar *text = [[NSMutableData dataWithLength:length * sizeof(unichar)] mutableBytes];
  [value getCharacters:text];
  for (NSUInteger read = 0; read < length;) {
    int escaped = escapedCharacter(text + read, length - read);
    text[written++] = escaped < 0 ? text[read] : escaped;
    read += escaped < 0 ? 1 : kEscapeLength;
  }
  // No string can hold half of a pair, so then the escapes stay.
  NSString *plain = [NSString stringWithCharacters:text length:written];
  if (plain)
    [value setString:plain];
}

@end
