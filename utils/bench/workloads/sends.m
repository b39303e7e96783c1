// Cached sends to one receiver, and the C call that they are measured against.

#include "root.h"

typedef struct {
  long total, unused[3];
} Large;

@interface Stepper : Root
@end

@implementation Stepper
+ (long)step:(long)total {
  return total + 2;
}

- (long)step:(long)total {
  return total + 1;
}

- (Large)largeStep:(long)total {
  return (Large){.total = total + 1};
}

- (double)half {
  return 0.5;
}
@end

@interface SubStepper : Stepper
@end

@implementation SubStepper
- (long)step:(long)total {
  return [super step:total] + 2;
}
@end

static long stepFunction(id self, SEL selector, long total) { return total + 1; }

WORKLOAD(functionCall) {
  Stepper *stepper = [Stepper new];
  Step *function = stepFunction;
  long total = 0;
  REPEAT {
    OPAQUE(function);
    total = function(stepper, @selector(step:), total);
  }
  CHECK(total == bench->done);
}

WORKLOAD(send) {
  Stepper *stepper = [Stepper new];
  long total = 0;
  REPEAT { total = [stepper step:total]; }
  CHECK(total == bench->done);
}

WORKLOAD(sendByFunction) {
  Stepper *stepper = [Stepper new];
  SEL selector = sel_registerName("step:");
  long total = 0;
  REPEAT { total = sendStep(stepper, selector, total); }
  CHECK(total == bench->done);
}

WORKLOAD(sendToClass) {
  long total = 0;
  REPEAT { total = [Stepper step:total]; }
  CHECK(total == 2 * bench->done);
}

WORKLOAD(sendToSuper) {
  Stepper *stepper = [SubStepper new];
  long total = 0;
  REPEAT { total = [stepper step:total]; }
  CHECK(total == 3 * bench->done);
}

WORKLOAD(sendToNil) {
  Stepper *nobody = nil;
  long total = 0;
  REPEAT {
    OPAQUE(nobody);
    total += [nobody step:1];
  }
  CHECK(total == 0);
}

WORKLOAD(sendReturningStructure) {
  Stepper *stepper = [Stepper new];
  long total = 0;
  REPEAT { total += [stepper largeStep:0].total; }
  CHECK(total == bench->done);
}

WORKLOAD(sendReturningDouble) {
  Stepper *stepper = [Stepper new];
  REPEAT { CHECK([stepper half] == 0.5); }
}
