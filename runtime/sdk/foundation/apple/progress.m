// Base's progress takes no account of its children. additions/progress.m takes its place.
// REPLACES: NSProgress.m
