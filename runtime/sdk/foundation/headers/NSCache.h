// A table that any thread may use, and that drops what was used least recently to keep its limits.
#pragma once

#import <Foundation/NSObject.h>

@protocol NSCacheDelegate;

@interface NSCache<KeyType, ObjectType> : NSObject

@property(copy) NSString *name;
// Code without ARC cannot name a weak property, but the reference is weak for it too.
#if __has_feature(objc_arc_weak)
@property(weak) id<NSCacheDelegate> delegate;
#else
@property(assign) id<NSCacheDelegate> delegate;
#endif
/// A limit of zero is none.
@property(nonatomic) NSUInteger countLimit;
@property(nonatomic) NSUInteger totalCostLimit;
@property BOOL evictsObjectsWithDiscardedContent;

- (ObjectType)objectForKey:(KeyType)key;
- (void)setObject:(ObjectType)object forKey:(KeyType)key;
- (void)setObject:(ObjectType)object forKey:(KeyType)key cost:(NSUInteger)cost;
- (void)removeObjectForKey:(KeyType)key;
- (void)removeAllObjects;

@end

@protocol NSCacheDelegate <NSObject>
@optional
- (void)cache:(NSCache *)cache willEvictObject:(id)object;
@end
