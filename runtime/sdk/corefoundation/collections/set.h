// A set with callbacks of its own.
#pragma once

#import "table.h"

@interface HeraldCallbackSet : NSMutableSet {
@public
  // Its values are how often each member is there, which is once unless this is a bag.
  herald::Table _table;
}
- (instancetype)initWithCallbacks:(const herald::Callbacks &)callbacks;
@end
