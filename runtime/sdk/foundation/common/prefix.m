// The library holds its prefix in one place, where utils/package can change it. Base had a copy in
// each of its default paths.
// EXTENDS: NSPathUtilities.m

__attribute__((used, section(".herald_prefix"))) static char prefix[PATH_MAX] = HERALD_PREFIX;

const char *HeraldPathInPrefix(const char *path) {
  return [[NSString stringWithFormat:@"%s%s", prefix, path] UTF8String];
}
