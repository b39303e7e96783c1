/* Of Core Animation there is only its clock, which code with no user interface uses too. */
#include <QuartzCore/CABase.h>

#ifdef __OBJC__
#import <Foundation/Foundation.h>
#endif
