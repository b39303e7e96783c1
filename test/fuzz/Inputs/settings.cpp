// Any text can be a setting's value, its case makes no difference, and nonsense changes nothing.

#include "fuzzer.h"

#include "support/heap.cpp"
#include "support/report.cpp"
#include "support/settings.cpp"

#include <string>

using namespace herald;

static void readSettingsWith(const char *name, const char *value) {
  // setenv would keep every value for ever.
  std::string variable = std::string(name) + "=" + value;
  putenv(variable.data());
  settings = {};
  readSettings();
  unsetenv(name);
}

void checkText(const char *text) {
  Setting fromOff = Setting::Off, fromOn = Setting::On;
  std::string upper = text;
  for (char &character : upper)
    character = static_cast<char>(toupper(static_cast<unsigned char>(character)));
  bool hasMeaning = parseSetting(text, fromOff);
  REQUIRE(parseSetting(upper.c_str(), fromOn) == hasMeaning);
  REQUIRE(hasMeaning ? fromOff == fromOn : fromOff == Setting::Off && fromOn == Setting::On);

  readSettingsWith("OBJC_CACHE_POLICY", text);
  REQUIRE(settings.cachePolicy == fromOff && !isOn(settings.help));

  readSettingsWith("OBJC_TRACE_MESSAGES", text);
  REQUIRE((settings.trace != nullptr) == (!hasMeaning || isOn(fromOff)));
  if (!hasMeaning) {
    REQUIRE(strcmp(settings.trace, text) == 0);
    free(const_cast<char *>(settings.trace));
  }
}
