// Takes the locks that its arguments name, in that order.

#include "support/locks.h"

#include <cstdio>
#include <map>
#include <string>

using namespace herald;

int main(int argc, char **argv) {
  Lock unlisted;
  std::map<std::string, Lock *> locks = {{"loader", &loaderLock},
                                         {"first", &stripes[0].references},
                                         {"second", &stripes[1].references},
                                         {"model", &modelLock},
                                         {"selector", &selectorLock},
                                         {"counts", &stripes[0].counts},
                                         {"unlisted", &unlisted}};
  for (int index = 1; index < argc; ++index)
    locks.at(argv[index])->lock();
  puts("in order");
}
