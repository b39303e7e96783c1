// An archiver can be made without data of the caller's, and asked for its own.
// EXTENDS: NSKeyedArchiver.m
// REPLACES: -[NSKeyedArchiver init]

@implementation NSKeyedArchiver (HeraldEncodedData)

- (id)init {
  return [self initForWritingWithMutableData:[NSMutableData data]];
}

- (id)initRequiringSecureCoding:(BOOL)isSecure {
  self = [self init];
  self.requiresSecureCoding = isSecure;
  return self;
}

- (NSData *)encodedData {
  if (_data.length == 0)
    [self finishEncoding];
  return _data;
}

@end
