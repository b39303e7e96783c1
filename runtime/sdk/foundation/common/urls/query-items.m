// Query items are equal if their names and values are, and a decoded one owns its strings.
// EXTENDS: NSURL.m
// REPLACES: -[NSURLQueryItem initWithCoder:]

@implementation NSURLQueryItem (HeraldValues)

- (id)initWithCoder:(NSCoder *)coder {
  BOOL hasKeys = [coder allowsKeyedCoding];
  NSString *name = hasKeys ? [coder decodeObjectForKey:@"NS.name"] : [coder decodeObject];
  NSString *value = hasKeys ? [coder decodeObjectForKey:@"NS.value"] : [coder decodeObject];
  return [self initWithName:name value:value];
}

- (BOOL)isEqual:(id)object {
  if (![object isKindOfClass:[NSURLQueryItem class]])
    return NO;
  NSURLQueryItem *other = object;
  return [[self name] isEqual:[other name]] &&
         ([self value] == [other value] || [[self value] isEqual:[other value]]);
}

- (NSUInteger)hash {
  return [[self name] hash] ^ [[self value] hash];
}

@end
