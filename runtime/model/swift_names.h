// Swift gives Objective-C its classes and protocols under mangled names.
#pragma once

namespace herald {

// Returns Module.Name for _TtC6Module4Name or _TtP6Module4Name_, in a malloc block, or else null.
char *copyReadableSwiftName(const char *name);

} // namespace herald
