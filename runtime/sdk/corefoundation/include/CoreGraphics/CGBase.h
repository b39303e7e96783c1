// CGFloat and the geometric structures. Foundation defines them, as NSPoint is CGPoint.
#pragma once

#include <CoreFoundation/CFBase.h>
#include <CoreFoundation/CFCGTypes.h>

#define CG_EXTERN CF_EXPORT
#define CG_INLINE CF_INLINE
