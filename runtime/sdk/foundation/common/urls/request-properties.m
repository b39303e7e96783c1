// A request keeps every property that a protocol sets. Base keeps only the first.
// EXTENDS: NSURLRequest.m
// REPLACES: -[NSURLRequest _setProperty:forKey:]

@implementation NSURLRequest (HeraldProperties)

- (void)_setProperty:(id)value forKey:(NSString *)key {
  if (!this->properties)
    this->properties = [NSMutableDictionary new];
  if (value)
    [this->properties setObject:value forKey:key];
  else
    [this->properties removeObjectForKey:key];
}

@end
