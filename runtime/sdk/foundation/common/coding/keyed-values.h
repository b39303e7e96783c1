// What the keyed archiver and unarchiver share for values that have no key.
#pragma once

#import "packing.h"

// Base's class for an array keeps one character of its element's type.
static inline BOOL HeraldFitsOldStyleArray(const char *element) {
  return *element && strchr("cCsSiIlLqQfdB@#:*", *element);
}

static inline void HeraldTransferMembers(const char *structure, const void *value,
                                         HeraldTransfer transfer) {
  for (HeraldType *member in [HeraldType typeWithEncoding:structure]->members)
    transfer(member->text, (char *)value + member->layouts[kUsualReading].startBit / CHAR_BIT);
}

static inline void HeraldTransferElements(const char *element, NSUInteger count, const void *array,
                                          HeraldTransfer transfer) {
  size_t size = [HeraldType typeWithEncoding:element].length;
  for (NSUInteger index = 0; index < count; ++index)
    transfer(element, (char *)array + index * size);
}
