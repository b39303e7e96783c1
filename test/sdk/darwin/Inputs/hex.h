// Prints bytes as hexadecimal digits.
#include <stdint.h>
#include <stdio.h>

static void showHex(const char *label, const void *bytes, size_t length) {
  printf("%s: ", label);
  for (size_t i = 0; i < length; i++)
    printf("%02x", ((const uint8_t *)bytes)[i]);
  putchar('\n');
}
