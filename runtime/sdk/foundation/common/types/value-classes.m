// NSValue keeps the type that it is given. Base ignored the names of structures, so that any pair
// of doubles became a point, and so did a size under its old name.
// EXTENDS: NSValue.m
// REPLACES: +[NSValue valueClassWithObjCType:]
#import "value-classes.h"

static const struct {
  const char *encoding;
  const char *oldName;
  Class *valueClass;
} kGeometry[] = {
    {@encode(NSPoint), "{_NSPoint=", &pointValueClass},
    {@encode(NSSize), "{_NSSize=", &sizeValueClass},
    {@encode(NSRect), "{_NSRect=", &rectValueClass},
    {@encode(NSRange), "{_NSRange=", &rangeValueClass},
    {@encode(NSEdgeInsets), "{NSEdgeInsets=", &edgeInsetsValueClass},
};

enum { kGeometryCount = sizeof kGeometry / sizeof *kGeometry };

static int geometryIndex(const char *encoding) {
  size_t nameLength = strcspn(encoding, "=") + 1;
  int index = 0;
  while (index < kGeometryCount && strncmp(encoding, kGeometry[index].encoding, nameLength) != 0 &&
         strncmp(encoding, kGeometry[index].oldName, nameLength) != 0)
    ++index;
  return index;
}

const char *HeraldGeometryNamedBy(const char *encoding) {
  int index = geometryIndex(encoding);
  return index < kGeometryCount ? kGeometry[index].encoding : NULL;
}

@implementation NSValue (HeraldClasses)

+ (Class)valueClassWithObjCType:(const char *)encoding {
  if (!encoding)
    return concreteClass;
  encoding = HeraldUnqualified(encoding);
  if (strcmp(encoding, @encode(id)) == 0)
    return nonretainedObjectValueClass;
  if (strcmp(encoding, @encode(void *)) == 0)
    return pointerValueClass;
  int index = geometryIndex(encoding);
  if (index == kGeometryCount)
    return concreteClass;
  const char *usual = kGeometry[index].encoding;
  BOOL agrees = strcmp(encoding, usual) == 0 || [[HeraldType typeWithEncoding:encoding]
                                                    agreesWith:[HeraldType typeWithEncoding:usual]];
  return agrees ? *kGeometry[index].valueClass : concreteClass;
}

@end
