// Two key paths may start with keys that depend on the same one. Base follows that key for the
// first path alone, and so leaves the rest of the second watching an object that has been replaced.
// EXTENDS: NSKVOSupport.m
// WRAPS: _addNestedObserversAndOptionallyDependents -[_NSKVOObservationInfo lockDependentKeypath:]

// A key whose dependencies this thread is following, and the key that led to it.
typedef struct Visit {
  const struct Visit *outer;
  _NSKVOKeyObserver *link;
} Visit;

static __thread const Visit *currentVisit;

static void _addNestedObserversAndOptionallyDependents(_NSKVOKeyObserver *link, bool dependents) {
  Visit visit = {currentVisit, link};
  currentVisit = &visit;
  @try {
    base__addNestedObserversAndOptionallyDependents(link, dependents);
  } @finally {
    currentVisit = visit.outer;
  }
}

static BOOL closesACycle(const Visit *visit) {
  for (const Visit *outer = visit->outer; outer; outer = outer->outer)
    if (outer->link.object == visit->link.object && [outer->link.key isEqual:visit->link.key])
      return YES;
  return NO;
}

@implementation _NSKVOObservationInfo (HeraldSharedDependencies)

// Says whether to follow this dependency of the current key.
- (BOOL)lockDependentKeypath:(NSString *)path {
  _NSKVOKeyObserver *link = currentVisit->link;
  BOOL leadsOn = link.restOfKeypath || link.affectedObservers.count > 0;
  return [self base_lockDependentKeypath:path] || (leadsOn && !closesACycle(currentVisit));
}

@end
