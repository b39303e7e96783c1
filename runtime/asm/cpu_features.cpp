// The compiler's own detection would do, but it brings a constructor that lacks CET and BTI marks.
#include "asm/cpu_features.h"

#include "support/messenger.h"

#ifdef __x86_64__
#include <stdbool.h> // The next header is C only, and says _Bool.
#include <sys/platform/x86.h>

// How many bytes of each vector register the slow path saves.
extern "C" constinit uint32_t _herald_vectorSize = 16;

void herald::detectCpuFeatures() {
  _herald_vectorSize = CPU_FEATURE_ACTIVE(AVX512F) ? 64 : CPU_FEATURE_ACTIVE(AVX) ? 32 : 16;
}

uint64_t herald::openGate() { return GATE_OPEN | (_herald_vectorSize > 16 ? 0 : GATE_WITHOUT_AVX); }
#else
#include <sys/auxv.h>

// The outlined atomics test this.
extern "C" [[gnu::weak]] constinit bool __aarch64_have_lse_atomics = false;

// Whether the slow path saves SVE's registers.
extern "C" constinit bool _herald_hasSve = false;

void herald::detectCpuFeatures() {
  __aarch64_have_lse_atomics = getauxval(AT_HWCAP) & HWCAP_ATOMICS;
  _herald_hasSve = getauxval(AT_HWCAP) & HWCAP_SVE;
}

uint64_t herald::openGate() { return GATE_OPEN; }
#endif
