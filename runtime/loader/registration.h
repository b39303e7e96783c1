// Starting the runtime, and finding the images of Apple's ABI.
#pragma once

namespace herald {

// The library's own constructor does this, unless another image's constructor comes first.
void startRuntime();

} // namespace herald
