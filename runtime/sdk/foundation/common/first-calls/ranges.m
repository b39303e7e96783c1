// Two threads may be the first to read a range from a string.
// EXTENDS: NSRange.m
// WRAPS: setupCache

#import "setup-cache.h"
