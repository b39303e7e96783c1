// As on a Mac, a plain object has no -compare:. Base's logged a warning and compared descriptions,
// so code that asks whether an object has an order was misled.
// EXTENDS: Additions/NSObject+GNUstepBase.m
// REPLACES: -[NSObject compare:]
