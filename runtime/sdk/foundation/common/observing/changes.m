// Each thread keeps its own list of the changes that it has begun. Base keeps one count in each
// observer, which two threads, or an observer that comes or goes during a change, put out for ever.
// EXTENDS: NSKVOSupport.m
// REPLACES: _dispatchWillChange _dispatchDidChange
// WRAPS: -[NSObject removeObserver:forKeyPath:context:]

// One observer's part in a change that has begun and not ended.
typedef struct Part {
  struct Part *earlier;
  id object;
  NSString *key;
  _NSKVOKeyObserver *link;
  // Of all the parts that lead to one observer, only one has this, and only the last one tells.
  NSMutableDictionary *change;
  BOOL isFirstOfChange;
} Part;

static __thread Part *latestPart;
// Base's blocks fill in the dictionary that they find here.
static __thread NSMutableDictionary *currentChange;

@implementation _NSKVOKeypathObserver (HeraldChanges)

- (NSMutableDictionary *)pendingChange {
  return currentChange;
}

- (void)setPendingChange:(NSMutableDictionary *)change {
  currentChange = change;
}

@end

// The block reads values, and a getter may make a change of its own.
static NSMutableDictionary *fillIn(NSMutableDictionary *change, DispatchChangeBlock block,
                                   _NSKVOKeyObserver *link) {
  NSMutableDictionary *outer = currentChange;
  @try {
    currentChange = change;
    block(link);
    return currentChange;
  } @finally {
    currentChange = outer;
  }
}

static Part *partLeadingTo(_NSKVOKeypathObserver *observation) {
  Part *part = latestPart;
  while (part && part->link.keypathObserver != observation)
    part = part->earlier;
  return part;
}

// The part's objects last as long as the pool.
static Part takePart(Part **place) {
  Part part = **place;
  free(*place);
  *place = part.earlier;
  [part.key autorelease];
  [part.link autorelease];
  [part.change autorelease];
  return part;
}

static void tell(_NSKVOKeypathObserver *observation, NSDictionary *change) {
  [observation.observer observeValueForKeyPath:observation.keypath
                                      ofObject:observation.object
                                        change:change
                                       context:observation.context];
}

static inline void _dispatchWillChange(id object, NSString *key, DispatchChangeBlock block) {
  BOOL isFirst = YES;
  for (_NSKVOKeyObserver *link in [(id)[object observationInfo] observersForKey:key]) {
    if (link.isRemoved)
      continue;
    _NSKVOKeypathObserver *observation = link.keypathObserver;
    NSMutableDictionary *change = partLeadingTo(observation) ? nil : fillIn(nil, block, link);
    Part *part = malloc(sizeof *part);
    *part = (Part){latestPart, object, [key copy], [link retain], [change retain], isFirst};
    latestPart = part;
    isFirst = NO;
    if (change && observation.options & NSKeyValueObservingOptionPrior) {
      NSMutableDictionary *prior = [[change mutableCopy] autorelease];
      prior[NSKeyValueChangeNotificationIsPriorKey] = @YES;
      tell(observation, prior);
    }
    _removeNestedObserversAndOptionallyDependents(link, false);
  }
}

static Part **placeOfLatestPart(id object, NSString *key) {
  Part **place = &latestPart;
  while (*place && !((*place)->object == object && [(*place)->key isEqualToString:key]))
    place = &(*place)->earlier;
  return place;
}

static void endPart(Part part, DispatchChangeBlock block) {
  _NSKVOKeypathObserver *observation = part.link.keypathObserver;
  if (!part.link.isRemoved)
    _addNestedObserversAndOptionallyDependents(part.link, false);
  Part *other = partLeadingTo(observation);
  if (other && part.change)
    other->change = [part.change retain];
  else if (part.change && !part.link.isRemoved)
    tell(observation, fillIn(part.change, block, part.link));
}

static void _dispatchDidChange(id object, NSString *key, DispatchChangeBlock block) {
  for (Part **place; *(place = placeOfLatestPart(object, key));) {
    Part part = takePart(place);
    endPart(part, block);
    if (part.isFirstOfChange)
      break;
  }
}

@implementation NSObject (HeraldChanges)

// Base ends no change to an object without observers, so its parts are dropped here.
- (void)removeObserver:(id)observer forKeyPath:(NSString *)path context:(void *)context {
  [self base_removeObserver:observer forKeyPath:path context:context];
  for (Part **place = &latestPart; *place && ![self observationInfo];) {
    if ((*place)->object == self)
      takePart(place);
    else
      place = &(*place)->earlier;
  }
}

@end
