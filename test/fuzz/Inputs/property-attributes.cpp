// Any text can be split into attributes, and joining and splitting them again changes nothing.

#include "dialects.h"
#include "fuzzer.h"

#include "abi/gcc/reflection.cpp"
#include "abi/gnustep/reflection.cpp"
#include "reflection/properties.cpp"
#include "support/heap.cpp"
#include "support/report.cpp"

#include <string>

// A name of one character is written without quotes, so it cannot be a quote or be empty.
// GNUstep reads a T attribute as a type, and one that is not closed takes in what follows.
static bool canBeJoined(const objc_property_attribute_t &attribute) {
  std::string type = std::string("T") + attribute.value + ",N";
  if (strcmp(attribute.name, "T") == 0 &&
      processReflection().endOfAttribute(type.c_str()) != &type[type.size() - 2])
    return false;
  return *attribute.name && strcmp(attribute.name, "\"") != 0;
}

static void checkInDialect(const char *text) {
  objc_property property{"name", text};
  unsigned count = 0;
  objc_property_attribute_t *list = property_copyAttributeList(&property, &count);
  REQUIRE((list != nullptr) == (count > 0));
  if (!list)
    return;
  REQUIRE(!list[count].name && count <= strlen(text));

  char *value = property_copyAttributeValue(&property, list[0].name);
  REQUIRE(value && strcmp(value, list[0].value) == 0);
  free(value);
  REQUIRE(!property_copyAttributeValue(&property, ","));

  if (std::all_of(list, list + count, canBeJoined)) {
    char *joined = copyAttributeString({list, count});
    objc_property again{"name", joined};
    unsigned countAgain = 0;
    objc_property_attribute_t *listAgain = property_copyAttributeList(&again, &countAgain);
    REQUIRE(countAgain == count);
    for (unsigned i = 0; i < count; i++)
      REQUIRE(!strcmp(list[i].name, listAgain[i].name) &&
              !strcmp(list[i].value, listAgain[i].value));
    free(listAgain);
    free(joined);
  }
  free(list);
}

void checkText(const char *text) { checkInEachDialect(checkInDialect, text); }
