/* Once declared NeXT's module loader. Load code with dlopen. */
#include <objc/message.h>
#include <objc/runtime.h>
