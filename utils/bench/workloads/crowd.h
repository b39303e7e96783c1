// Many classes of 24 methods each, made at run time.

#ifndef BENCH_CROWD_H
#define BENCH_CROWD_H

#include "root.h"

enum { CrowdMethods = 24, NameSize = 24 };

typedef char Name[NameSize];

// The superclass of them all. It has every selector too, but its methods add nothing, so a runtime
// that finds the inherited method gets the total wrong.
@interface Crowd : Root
- (long)step0:(long)total;
@end

// Valid once Crowd has had a message.
extern SEL crowdSelectors[CrowdMethods];

// addSteps[n] adds n.
extern Step *const addSteps[CrowdMethods + 1];

// Names that no earlier call has returned. They end in a colon if they are for selectors.
Name *makeNames(long count, const char *suffix);

// A subclass of Crowd whose methods all add 1.
Class makeCrowdClass(const char *name);

// The same with other selectors.
Class makeClassWith(const char *name, const SEL selectors[CrowdMethods]);

// A subclass of Crowd whose method n adds n + 1.
Class makeVariedClass(const char *name);

// A subclass of Crowd with no methods.
Class makeEmptyClass(const char *name);

// One object each of new classes. No message has been sent to either.
id *makeCrowd(long count, Class (*makeClass)(const char *name));

#endif
