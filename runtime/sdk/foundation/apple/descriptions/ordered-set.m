// An ordered set's indentation is a number, as an array's is. Base has a flag there, and ARC
// refuses to send a message to `id` if two classes disagree about its types. The new methods
// are in collections.m.
// EXTENDS: NSOrderedSet.m
// REPLACES: -[NSOrderedSet descriptionWithLocale:indent:] -[NSOrderedSet descriptionWithLocale:]
