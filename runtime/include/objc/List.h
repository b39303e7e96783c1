/* Once declared NeXT's List class, which no 64-bit runtime has. */
#include <objc/Object.h>
