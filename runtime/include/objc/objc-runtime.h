/* An old name for the reflection and messaging headers. */
#include <objc/message.h>
#include <objc/runtime.h>
