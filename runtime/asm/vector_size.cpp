#include "asm/vector_size.h"

#include <cstdint>

// In bytes. Only x86_64 has a choice.
extern "C" {
constinit uint32_t _herald_vectorSize = 16;
}

void herald::measureVectorRegisters() {
#ifdef __x86_64__
  // The compiler's own constructor for this may not have run yet.
  __builtin_cpu_init();
  _herald_vectorSize = __builtin_cpu_supports("avx512f") ? 64
                       : __builtin_cpu_supports("avx")   ? 32
                                                         : 16;
#endif
}
