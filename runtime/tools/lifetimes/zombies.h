// Where each object was allocated and freed, for the report of a message to a dead one.
#pragma once

#include "tools/base/stacks.h"

namespace herald::tools {

void startZombies(ToolHooks &hooks);

void recordAllocation(id object, Stack site);
void recordDestruction(id object);

bool isZombie(id object);

} // namespace herald::tools
