// Two threads may be the first to decode a point, a size or a rectangle from a keyed archive.
// EXTENDS: NSKeyedArchiver.m
// WRAPS: setupCache

#import "setup-cache.h"
