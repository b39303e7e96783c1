// Loading libherald-tools.so, which holds the tools that a program seldom needs.
#pragma once

namespace herald {

// Starts the tools that the settings ask for. With none, it loads nothing.
void startTools();

} // namespace herald
