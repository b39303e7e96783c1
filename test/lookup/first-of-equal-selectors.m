// Of the entries for one selector in a method list, the first is used, in short and long lists.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "apple-metadata.h"

#define ENTRY(name, function) {name, "q16@0:8", (IMP)function}
#define FILLER(name)                                                                               \
  ENTRY(name "a", returnThree), ENTRY("twice", returnTwo), ENTRY(name "b", returnThree)

static struct {
  uint32_t entrySize, count;
  struct MethodEntry entries[2];
} shortList = {24, 2, {ENTRY("twice", returnOne), ENTRY("twice", returnTwo)}};

static struct {
  uint32_t entrySize, count;
  struct MethodEntry entries[26];
} longList = {24,
              26,
              {ENTRY("z", returnThree), ENTRY("twice", returnOne), FILLER("a"), FILLER("y"),
               FILLER("b"), FILLER("x"), FILLER("c"), FILLER("w"), FILLER("d"), FILLER("v")}};

DEFINE_CLASS(Short, &shortList);
DEFINE_CLASS(Long, &longList);
LIST_IN("objc_classlist", ShortClass);
LIST_IN("objc_classlist", LongClass);

int main(void) {
  show("short", sendLong([objc_getClass("Short") new], @selector(twice))); // CHECK: short: 1
  show("long", sendLong([objc_getClass("Long") new], @selector(twice))); // CHECK: long: 1
}
