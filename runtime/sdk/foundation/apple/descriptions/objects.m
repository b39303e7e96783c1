// As on a Mac, only classes with something to localize have -descriptionWithLocale:. A mock says
// that it has whatever NSObject has, and so %@ sent it a message that it did not expect.
// EXTENDS: NSObject.m
// REPLACES: -[NSObject descriptionWithLocale:] -[NSObject descriptionWithLocale:indent:]
// REPLACES: +[NSObject descriptionWithLocale:] +[NSObject descriptionWithLocale:indent:]
