// The structures that NSValue has classes for.
#pragma once

#import "type.h"

// Returns today's encoding of the range or the geometric structure that has this one's name, or
// null. It knows the names that Base gave them before 1.30, such as _NSPoint.
HERALD_PRIVATE const char *HeraldGeometryNamedBy(const char *encoding);
