// A bundle always has a preferred localization, even if it has no localized files. Programs take
// the first without looking.
// EXTENDS: NSBundle.m
// WRAPS: -[NSBundle preferredLocalizations]

@implementation NSBundle (HeraldPreferredLocalizations)

- (NSArray *)preferredLocalizations {
  NSArray *found = [self base_preferredLocalizations];
  if ([found count] > 0)
    return found;
  return [NSArray
      arrayWithObject:[self objectForInfoDictionaryKey:@"CFBundleDevelopmentRegion"] ?: @"en"];
}

@end
