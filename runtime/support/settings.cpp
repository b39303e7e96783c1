#include "support/settings.h"

#include "support/heap.h"
#include "support/report.h"

#include <climits>
#include <cstdio>
#include <cstdlib>
#include <strings.h>
#include <unistd.h>

namespace herald {

constinit Settings settings{};

bool parseSetting(const char *text, Setting &setting) {
  static constexpr struct {
    const char *text;
    Setting meaning;
  } kWords[] = {{"yes", Setting::On},         {"1", Setting::On},        {"true", Setting::On},
                {"no", Setting::Off},         {"0", Setting::Off},       {"false", Setting::Off},
                {"", Setting::Off},           {"default", Setting::Off}, {"fatal", Setting::Fatal},
                {"classic", Setting::Classic}};
  for (const auto &word : kWords) {
    if (strcasecmp(text, word.text) == 0) {
      setting = word.meaning;
      return true;
    }
  }
  return false;
}

static void readSetting(const char *variable, Setting &setting) {
  // secure_getenv gives nothing in a setuid program.
  const char *text = secure_getenv(variable);
  if (text && !parseSetting(text, setting))
    report("ignoring %s=%s, which has no meaning. OBJC_HELP=YES lists the settings.", variable,
           text);
}

static void readSetting(const char *variable, Pattern &pattern) {
  Setting setting = Setting::Off;
  const char *text = secure_getenv(variable);
  if (text && !parseSetting(text, setting))
    pattern = copyString(text);
  else if (isOn(setting))
    pattern = "";
}

static void readSetting(const char *variable, Path &path) {
  const char *text = secure_getenv(variable);
  if (!text || !*text)
    return;
  char folder[PATH_MAX];
  char *joined = nullptr;
  bool isJoined =
      *text != '/' && getcwd(folder, sizeof folder) && asprintf(&joined, "%s/%s", folder, text) > 0;
  path.text = isJoined ? joined : copyString(text);
}

void readSettings() {
#define HERALD_READ(Type, field, variable, help) readSetting(#variable, settings.field);
  HERALD_SETTINGS(HERALD_READ)
#undef HERALD_READ
  logFilePath = settings.logFile.text;
  if (isOn(settings.help)) {
    report("Herald's settings. Set one to YES, or to the word shown.");
#define HERALD_DESCRIBE(Type, field, variable, help) report("%s: %s", #variable, help);
    HERALD_SETTINGS(HERALD_DESCRIBE)
#undef HERALD_DESCRIBE
  }
}

} // namespace herald
