// An enumerator's URLs lead to its files, where Base made them relative to the current folder. To
// skip the descendants of a plain file does nothing, where Base skipped the rest of its folder.
// EXTENDS: NSFileManager.m
// REPLACES: -[GSURLEnumerator nextObject] -[NSDirectoryEnumerator skipDescendents]

@implementation NSDirectoryEnumerator (HeraldDescendants)

// The enumerator opens a folder as soon as it has given its name.
- (BOOL)herald_hasJustEntered {
  if (!_currentFilePath || GSIArrayCount(_stack) == 0)
    return NO;
  NSString *innermost = GSIArrayLastItem(_stack).ext.path;
  return [_currentFilePath isEqual:[_topPath stringByAppendingPathComponent:innermost]];
}

- (NSUInteger)level {
  return _currentFilePath ? GSIArrayCount(_stack) - [self herald_hasJustEntered] : 0;
}

- (void)skipDescendants {
  if ([self herald_hasJustEntered])
    GSIArrayRemoveLastItem(_stack);
}

- (void)skipDescendents {
  [self skipDescendants];
}

- (NSURL *)herald_currentURL {
  return [NSURL fileURLWithPath:_currentFilePath];
}

@end

@implementation GSURLEnumerator (HeraldAbsoluteURLs)

- (id)nextObject {
  return [super nextObject] ? [self herald_currentURL] : nil;
}

@end
