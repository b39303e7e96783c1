#include "test.h"

int main(int argc, char **argv) {
  openPlugin(argv[1]);
  show("by name", objc_getClass("Plugged"));
}
