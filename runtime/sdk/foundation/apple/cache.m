// Base's cache evicts only discardable content, so it ignores its limits. additions/cache.m takes
// its place.
// REPLACES: NSCache.m
