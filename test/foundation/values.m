// An NSValue keeps its type and all of its bytes, also through an archive. So does NSData.
// RUN: %build_with_foundation && %run %t 2>&1 | %check

#import "print.h"

typedef struct Place {
  double latitude, longitude;
} Place;

typedef struct {
  char tag;
  const char *name, *none;
} Named;

#define BOX(Type, ...) [NSValue valueWithBytes:&(Type){__VA_ARGS__} objCType:@encode(Type)]

static id throughKeyedArchive(id object) {
  return [NSKeyedUnarchiver
      unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:object]];
}

int main(void) {
  @autoreleasepool {
    NSRect rect;
    [[NSValue valueWithRect:NSMakeRect(1, 2, 3, 4)] getValue:&rect];
    print(@"height: %g", rect.size.height); // CHECK: height: 4

    NSValue *place = BOX(Place, 1, 2);
    print(@"%s %g", place.objCType, place.pointValue.y); // CHECK: {Place=dd} 2

    NSArray *geometry = @[
      BOX(NSPoint, 1, 2), BOX(NSSize, 3, 4), BOX(NSRect, {5, 6}, {7, 8}), BOX(NSRange, 9, 10),
      BOX(NSEdgeInsets, 1, 2, 3, 4), place
    ];
    print(@"archived: %d", [throughKeyedArchive(geometry) isEqual:geometry]); // CHECK: archived: 1

    Named one, other;
    memset(&other, 0xff, sizeof other);
    memset(&one, 0, sizeof one);
    one.tag = other.tag = 1, one.name = other.name = "name", one.none = other.none = NULL;
    NSValue *first = [NSValue valueWithBytes:&one objCType:@encode(Named)];
    NSValue *second = [NSValue valueWithBytes:&other objCType:@encode(Named)];
    print(@"padding is ignored: %d %d", [first isEqual:second], first.hash == second.hash);
    // CHECK: padding is ignored: 1 1
    print(@"lengths differ: %d", [[NSValue valueWithBytes:"abc" objCType:"[2c]"]
                                     isEqual:[NSValue valueWithBytes:"abc" objCType:"[3c]"]]);
    // CHECK: lengths differ: 0

    __attribute__((objc_precise_lifetime)) NSValue *copy = throughKeyedArchive(first);
    [copy getValue:&other];
    print(@"strings: %s %d", other.name, other.none == NULL); // CHECK: strings: name 1

    NSMutableData *data = [NSMutableData data];
    int ints[] = {1, -2, 3}, read[3];
    [data serializeInts:ints count:3];
    [data deserializeInts:read count:3 atIndex:0];
    print(@"ints: %d %d %d", read[0], read[1], read[2]); // CHECK: ints: 1 -2 3

    // Either CPU writes a long double in IEEE's 128-bit format, after the digits in its own.
    data = [NSMutableData data];
    [data serializeDataAt:&(long double){1.5} ofObjCType:"D" context:nil];
    const unsigned char *end = data.bytes + data.length;
    print(@"exponent and fraction: %02x%02x %02x", end[-1], end[-2], end[-3]);
    // CHECK: exponent and fraction: 3fff 80

    NSArchiver *archiver = [NSArchiver new];
    unsigned long wide[2];
    [archiver encodeArrayOfObjCType:@encode(unsigned) count:2 at:(unsigned[]){70000, 5}];
    [[[NSUnarchiver alloc] initForReadingWithData:archiver.archiverData]
        decodeArrayOfObjCType:@encode(unsigned long)
                        count:2
                           at:wide];
    print(@"secure: %d", archiver.requiresSecureCoding); // CHECK: secure: 0
    print(@"widened: %lu %lu", wide[0], wide[1]); // CHECK: widened: 70000 5
  }
}
