// What ARC emits: strong stores, returns, weak references, properties and blocks.

#include "objects.h"

typedef long (^Block)(void);

typedef struct {
  long first, second;
} Pair;

@interface Holder : Root {
@public
  id strong;
  __weak id weak;
  Block block;
}
@property(atomic, strong) id atomic;
@property(nonatomic, strong) id nonatomic;
@property(atomic) Pair pair;
@end

@implementation Holder
- (id)autoreleased {
  return strong;
}
@end

// Runs a loop with two Mortals, and checks that it leaves neither dead nor with an extra owner.
static void withTwoMortals(void (^loop)(Holder *holder, id first, id second)) {
  @autoreleasepool {
    __attribute__((objc_precise_lifetime)) id first = [Mortal new], second = [Mortal new];
    @autoreleasepool {
      loop([Holder new], first, second);
    }
    CHECK(deaths == 0);
  }
  CHECK(deaths == 2);
}

WORKLOAD(storeStrong) {
  bench->operations = 2;
  withTwoMortals(^(Holder *holder, id first, id second) {
    REPEAT {
      holder->strong = first;
      ESCAPE(&holder->strong);
      holder->strong = second;
      ESCAPE(&holder->strong);
}
});
}

// Pools come and go, as in a program, in case the runtime cannot hand the object straight over.
WORKLOAD(autoreleasedReturn) {
  enum { ReturnsPerPool = 256 };
  bench->operations = ReturnsPerPool;
  withTwoMortals(^(Holder *holder, id first, id second) {
    holder->strong = first;
    REPEAT {
      @autoreleasepool {
        for (int i = 0; i < ReturnsPerPool; i++) {
          __attribute__((objc_precise_lifetime)) id result = [holder autoreleased];
          CHECK(result == first);
        }
      }
    }
  });
}

WORKLOAD(weakLoad) {
  Holder *holder = [Holder new];
  withTwoMortals(^(Holder *unused, id first, id second) {
    holder->weak = first;
    REPEAT {
      ESCAPE(&holder->weak);
      CHECK(holder->weak == first);
    }
  });
  CHECK(holder->weak == nil);
}

WORKLOAD(weakStore) {
  Holder *holder = [Holder new];
  bench->operations = 2;
  withTwoMortals(^(Holder *unused, id first, id second) {
    REPEAT {
      holder->weak = first;
      holder->weak = second;
    }
    ESCAPE(&holder->weak);
    CHECK(holder->weak == second);
  });
  CHECK(holder->weak == nil);
}

// The object outlives the reference.
WORKLOAD(weakVariable) {
  withTwoMortals(^(Holder *holder, id first, id second) {
    REPEAT {
      __weak id weak = first;
      ESCAPE(&weak);
      CHECK(weak == first);
}
});
}

// The reference outlives the object.
WORKLOAD(weakLife) {
  REPEAT {
    id object = [[Plain alloc] init];
    __weak id weak = object;
    ESCAPE(&weak);
    object = nil;
    ESCAPE(&weak);
    CHECK(weak == nil);
  }
  checkNothingLeaked();
}

WORKLOAD(setAtomic) {
  bench->operations = 2;
  withTwoMortals(^(Holder *holder, id first, id second) {
    REPEAT {
      holder.atomic = first;
      holder.atomic = second;
    }
    CHECK(holder.atomic == second);
  });
}

WORKLOAD(setNonatomic) {
  bench->operations = 2;
  withTwoMortals(^(Holder *holder, id first, id second) {
    REPEAT {
      holder.nonatomic = first;
      holder.nonatomic = second;
    }
    CHECK(holder.nonatomic == second);
  });
}

WORKLOAD(getAtomic) {
  enum { GetsPerPool = 256 };
  bench->operations = GetsPerPool;
  withTwoMortals(^(Holder *holder, id first, id second) {
    holder.atomic = first;
    REPEAT {
      @autoreleasepool {
        for (int i = 0; i < GetsPerPool; i++)
          CHECK(holder.atomic == first);
      }
    }
  });
}

WORKLOAD(setAndGetAtomicStructure) {
  Holder *holder = [Holder new];
  long serial = 0;
  REPEAT {
    holder.pair = (Pair){.second = ++serial};
    CHECK(holder.pair.second == serial);
  }
}

WORKLOAD(storeBlock) {
  withTwoMortals(^(Holder *holder, id first, id second) {
    REPEAT {
      holder->block = ^long {
        return first != nil;
      };
      ESCAPE(&holder->block);
    }
    CHECK(holder->block() == 1);
  });
}
