#include <exception>

extern "C" {
void throwNumber(int number) { throw number; }

int countUncaught() { return std::uncaught_exceptions(); }

int catchNumber(void (*body)()) {
  try {
    body();
  } catch (int number) {
    return number;
  }
  return 0;
}
}
