// As on a Mac, an object may be freed while it is observed, and its observations then end. Base
// meant to raise an exception, but crashed in describing the object that had gone.
// EXTENDS: NSKVOSupport.m
// WRAPS: _createObservationInfoForObject
// REPLACES: -[_NSKVOObservationInfo dealloc]

@interface _NSKVOObservationInfo (HeraldFreeing)
- (void)herald_forgetObject:(id)object;
@end

// Is freed with the object. The information itself may outlive that, in an autorelease pool.
@interface HeraldObservedLife : NSObject {
@public
  id _object;
  _NSKVOObservationInfo *_info;
}
@end

@implementation HeraldObservedLife
- (void)dealloc {
  @autoreleasepool {
    [_info herald_forgetObject:_object];
  }
  [_info release];
  [super dealloc];
}
@end

static _NSKVOObservationInfo *_createObservationInfoForObject(id object) {
  HeraldObservedLife *life = [HeraldObservedLife new];
  _NSKVOObservationInfo *info = base__createObservationInfoForObject(object);
  life->_object = object;
  life->_info = [info retain];
  objc_setAssociatedObject(object, life, life, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
  [life release];
  return info;
}

@implementation _NSKVOObservationInfo (HeraldFreeing)

- (void)herald_forgetObject:(id)object {
  NSMutableArray *roots = [NSMutableArray array];
  GS_MUTEX_LOCK(_lock);
  for (NSArray *links in [_keyObserverMap allValues]) {
    for (_NSKVOKeyObserver *link in links) {
      if (link.object != object)
        continue;
      link.object = nil;
      if (link.root)
        [roots addObject:link];
    }
  }
  GS_MUTEX_UNLOCK(_lock);
  // The rest of a key path is on other objects, which may live on.
  for (_NSKVOKeyObserver *root in roots)
    _removeKeyObserver(root);
}

- (void)dealloc {
  [_keyObserverMap release];
  [_existingDependentKeys release];
  GS_MUTEX_DESTROY(_lock);
  [super dealloc];
}

@end
