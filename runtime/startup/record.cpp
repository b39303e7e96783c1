// The startup object's copy of the registration record, for code that includes no runtime header.
// It has a name of its own, because sharing the headers' breaks link-time optimization, and it is
// the one that knows the gate of the first probes.
#define HERALD_RECORD_NAME "_herald_startupRecord"
#define HERALD_RECORD_GATE "_herald_gate"
#include <objc/objc-registration.h>
