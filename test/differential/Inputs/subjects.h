// The classes and protocols that the questions are about. None has had a message at the start.
#include "ask.h"

typedef struct {
  double x, y, z;
} Point;

@protocol Low
- (int)low;
+ (int)lowForClass;
#if LIBOBJC2
@property int depth;
#endif
@end

@protocol High <Low>
- (id)high:(const char *)text;
@optional
- (void)perhaps;
#if LIBOBJC2
@property(readonly) id spare;
@required
@property(copy) id title;
@property(class) int total;
#endif
@end

@protocol Side
@end

@interface Root {
@public
  Class isa;
}
+ (id)ready;
- (int)one;
@end

@interface Parent : Root <High> {
@public
  id object;
  int number;
  char letter;
}
+ (int)three;
- (int)two;
- (Point)move:(Point)from by:(in float)step name:(const char *)name;
- (oneway void)notify:(bycopy id)value into:(out int *)result;
@end

@interface Child : Parent {
@public
  char tail;
}
@end

/// Says when it gets +initialize, and then gains -late.
@interface Lazy : Root
@end

/// Says when a resolver is asked. It adds the methods whose names start with "add", and answers NO
/// for those that end in "Quietly".
@interface Resolver : Root
@end

/// Counts for itself, and says each message that it gets.
@interface Loud : Root
@end

int returnSeven(id self, SEL sel);
int sendInt(id receiver, SEL sel);
/// An unregistered subclass of the class, named Made.
Class startClass(Class superclass);
Class makeClass(Class superclass);
/// The class, after its +initialize.
Class ready(Class cls);
