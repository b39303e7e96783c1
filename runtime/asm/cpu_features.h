// What the assembly needs to know about the CPU that it runs on.
#pragma once

namespace herald {

void detectCpuFeatures();

} // namespace herald
