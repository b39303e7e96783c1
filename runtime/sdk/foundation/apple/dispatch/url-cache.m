// Base's cache of responses has no lock, and counts only their bodies, so that small ones can fill
// the memory. The one in additions/url-session takes its place.
// REPLACES: NSURLCache.m
