// How much of each vector register the slow path must save.
#pragma once

namespace herald {

void measureVectorRegisters();

} // namespace herald
