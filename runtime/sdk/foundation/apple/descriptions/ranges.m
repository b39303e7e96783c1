// A range is written as on a Mac, and read from the first two numbers of any text.
// EXTENDS: NSRange.m
// REPLACES: NSStringFromRange NSRangeFromString

NSString *NSStringFromRange(NSRange range) {
  return [NSString stringWithFormat:@"{%lu, %lu}", range.location, range.length];
}

static NSUInteger readNumber(char **text) {
  return strtoul(*text + strcspn(*text, "0123456789"), text, 10);
}

NSRange NSRangeFromString(NSString *string) {
  char *text = (char *)[string UTF8String] ?: "";
  NSUInteger location = readNumber(&text);
  return NSMakeRange(location, readNumber(&text));
}
