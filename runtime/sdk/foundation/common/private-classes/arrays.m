// An array's class makes ordinary arrays, as in [[array class] arrayWithObject:object]. This one
// would write the objects past the end of its instance.
// EXTENDS: GSArray.m

@implementation GSInlineArray (HeraldAllocation)
+ (id)allocWithZone:(NSZone *)zone {
  return (id)[NSArray allocWithZone:zone];
}
@end
