// Base's store of credentials has no lock, and goes on giving out a default credential after its
// removal. The one in additions/url-session takes its place.
// REPLACES: NSURLCredentialStorage.m
