// As on a Mac, an object goes back to its own class when its last observer is removed. Libraries
// that put an object in a subclass of theirs expect to find it there afterwards.
// EXTENDS: NSKVOSupport.m
// WRAPS: _addKeyObserver _removeKeyObserver
#import "apple/observing/observed-class.h"

static void _removeKeyObserver(_NSKVOKeyObserver *link) {
  id object = link.object;
  base__removeKeyObserver(link);
  _NSKVOObservationInfo *info = [object observationInfo];
  if (!info)
    return;
  @synchronized(info) {
    if ([info isEmpty])
      HeraldRestoreUnobservedClass(object);
  }
}

static void _addKeyObserver(_NSKVOKeyObserver *link) {
  base__addKeyObserver(link);
  // Another thread may have removed the last observer just before this one was listed.
  id object = link.object;
  BOOL isInOwnClass;
  @synchronized((id)[object observationInfo]) {
    isInOwnClass = object_getClass(object) == HeraldUnobservedClassOf(object);
  }
  if (isInOwnClass)
    _NSKVOEnsureKeyWillNotify(object, link.key);
}
