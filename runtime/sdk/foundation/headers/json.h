// The options of JSON that Base lacks. A value outside any container needs no option here.

// EXTENDS: NSJSONSerialization.h
enum {
  NSJSONReadingFragmentsAllowed = NSJSONReadingAllowFragments,
  NSJSONWritingSortedKeys = 1UL << 1,
  NSJSONWritingFragmentsAllowed = 1UL << 2,
  NSJSONWritingWithoutEscapingSlashes = 1UL << 3
};
