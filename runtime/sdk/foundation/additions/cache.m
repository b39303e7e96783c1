// NSCache. Its entries form a ring in the order of their use. The delegate is told of evictions,
// and objects are released, outside the lock, so that either may use the cache.
#import <Foundation/NSArray.h>
#import <Foundation/NSCache.h>
#import <Foundation/NSException.h>
#import <Foundation/NSMapTable.h>

@interface HeraldCacheEntry : NSObject {
@public
  id _key, _object;
  NSUInteger _cost;
  __unsafe_unretained HeraldCacheEntry *_older, *_newer;
}
@end

@implementation HeraldCacheEntry
@end

static void leaveRing(HeraldCacheEntry *entry) {
  entry->_older->_newer = entry->_newer;
  entry->_newer->_older = entry->_older;
}

static void joinAsNewest(HeraldCacheEntry *entry, HeraldCacheEntry *ring) {
  entry->_older = ring->_older;
  entry->_newer = ring;
  ring->_older->_newer = entry;
  ring->_older = entry;
}

@implementation NSCache {
  // This holds no object, and is also the lock. The oldest entry follows it.
  HeraldCacheEntry *_ring;
  NSMapTable<id, HeraldCacheEntry *> *_entries;
  NSUInteger _totalCost;
}

- (instancetype)init {
  self = [super init];
  _name = @"";
  _evictsObjectsWithDiscardedContent = YES;
  _entries = [NSMapTable strongToStrongObjectsMapTable];
  _ring = [HeraldCacheEntry new];
  _ring->_older = _ring->_newer = _ring;
  return self;
}

// Makes a change under the lock, which may evict entries, and then evicts any beyond the limits.
- (void)herald_change:(void(NS_NOESCAPE ^)(void (^evict)(HeraldCacheEntry *)))change {
  NSMutableArray<HeraldCacheEntry *> *evicted = [NSMutableArray new];
  void (^evict)(HeraldCacheEntry *) = ^(HeraldCacheEntry *entry) {
    if (!entry)
      return;
    [evicted addObject:entry];
    leaveRing(entry);
    _totalCost -= entry->_cost;
    [_entries removeObjectForKey:entry->_key];
  };
  @synchronized(_ring) {
    change(evict);
    while ((_countLimit && _entries.count > _countLimit) ||
           (_totalCostLimit && _totalCost > _totalCostLimit))
      evict(_ring->_newer);
  }
  id<NSCacheDelegate> delegate = evicted.count ? self.delegate : nil;
  for (HeraldCacheEntry *entry in evicted) {
    if ([delegate respondsToSelector:@selector(cache:willEvictObject:)])
      [delegate cache:self willEvictObject:entry->_object];
    if ([entry->_object respondsToSelector:@selector(discardContentIfPossible)])
      [entry->_object discardContentIfPossible];
  }
}

- (id)objectForKey:(id)key {
  id object;
  @synchronized(_ring) {
    HeraldCacheEntry *entry = key ? [_entries objectForKey:key] : nil;
    if (!entry)
      return nil;
    leaveRing(entry);
    joinAsNewest(entry, _ring);
    object = entry->_object;
  }
  if (!self.evictsObjectsWithDiscardedContent ||
      ![object respondsToSelector:@selector(isContentDiscarded)] || ![object isContentDiscarded])
    return object;
  [self removeObjectForKey:key];
  return nil;
}

- (void)setObject:(id)object forKey:(id)key {
  [self setObject:object forKey:key cost:0];
}

- (void)setObject:(id)object forKey:(id)key cost:(NSUInteger)cost {
  if (!object || !key)
    [NSException raise:NSInvalidArgumentException format:@"A cache takes no nil object or key"];
  [self herald_change:^(void (^evict)(HeraldCacheEntry *)) {
    HeraldCacheEntry *entry = [_entries objectForKey:key];
    if (entry && entry->_object == object) {
      leaveRing(entry);
    } else {
      evict(entry);
      entry = [HeraldCacheEntry new];
      entry->_key = key;
      entry->_object = object;
      [_entries setObject:entry forKey:key];
    }
    _totalCost += cost - entry->_cost;
    entry->_cost = cost;
    joinAsNewest(entry, _ring);
  }];
}

- (void)removeObjectForKey:(id)key {
  [self herald_change:^(void (^evict)(HeraldCacheEntry *)) {
    evict(key ? [_entries objectForKey:key] : nil);
  }];
}

- (void)removeAllObjects {
  [self herald_change:^(void (^evict)(HeraldCacheEntry *)) {
    while (_entries.count)
      evict(_ring->_newer);
  }];
}

- (void)setCountLimit:(NSUInteger)limit {
  [self herald_change:^(void (^evict)(HeraldCacheEntry *)) {
    _countLimit = limit;
  }];
}

- (void)setTotalCostLimit:(NSUInteger)limit {
  [self herald_change:^(void (^evict)(HeraldCacheEntry *)) {
    _totalCostLimit = limit;
  }];
}

@end
