// The compiler's own detection would do, but it brings a constructor that lacks CET and BTI marks.
#include "asm/cpu_features.h"

#include "support/messenger.h"

#ifdef __x86_64__
#include <stdbool.h> // The next header is C only, and says _Bool.
#include <sys/platform/x86.h>

// The slow path saves this many bytes of each vector register.
extern "C" constinit uint32_t _herald_vectorSize = 16;

// Returns the mask of the register sets that the kernel has enabled.
[[gnu::target("xsave")]] static uint64_t enabledRegisters() {
  return CPU_FEATURE_PRESENT(OSXSAVE) ? __builtin_ia32_xgetbv(0) : 0;
}

// Finds the width of the vectors. A program may use registers that GLIBC_TUNABLES has told glibc to
// avoid, so this asks what is present and not what is active. It reads glibc's copy, since cpuid is
// slow in a virtual machine.
void herald::detectCpuFeatures() {
  constexpr uint64_t kAvxRegisters = 0x06;
  constexpr uint64_t kAvx512Registers = 0xe6;
  uint64_t disabled = ~enabledRegisters();
  if (CPU_FEATURE_PRESENT(AVX512F) && !(disabled & kAvx512Registers))
    _herald_vectorSize = 64;
  else if (CPU_FEATURE_PRESENT(AVX) && !(disabled & kAvxRegisters))
    _herald_vectorSize = 32;
}

uint64_t herald::openGate() { return GATE_OPEN | (_herald_vectorSize > 16 ? 0 : GATE_WITHOUT_AVX); }
#else
#include <sys/auxv.h>

// The outlined atomics test this.
extern "C" [[gnu::weak]] constinit bool __aarch64_have_lse_atomics = false;

// The slow path saves SVE's registers if this is set.
extern "C" constinit bool _herald_hasSve = false;

void herald::detectCpuFeatures() {
  __aarch64_have_lse_atomics = getauxval(AT_HWCAP) & HWCAP_ATOMICS;
  _herald_hasSve = getauxval(AT_HWCAP) & HWCAP_SVE;
}

uint64_t herald::openGate() { return GATE_OPEN; }
#endif
