// Two threads may be the first to read a point, a size or a rectangle from a string.
// EXTENDS: NSGeometry.m
// WRAPS: setupCache

#import "setup-cache.h"
