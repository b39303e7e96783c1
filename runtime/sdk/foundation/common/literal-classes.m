// The class of a literal or of a tagged string makes ordinary strings, as in
// [[text class] stringWithString:other].
// EXTENDS: GSString.m
// REPLACES: +[GSTinyString alloc] +[GSTinyString allocWithZone:]

@implementation GSTinyString (HeraldAllocation)
+ (id)allocWithZone:(NSZone *)zone {
  return (id)[NSString allocWithZone:zone];
}
@end

@implementation NSConstantString (HeraldAllocation)
+ (id)allocWithZone:(NSZone *)zone {
  return (id)[NSString allocWithZone:zone];
}
@end
