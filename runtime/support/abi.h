// The numbers that C++ and assembly share. Each is asserted beside the C++ type that it describes.
//
// Startup objects in users' binaries are built from these too. Changing one that the first probes
// read needs a new HERALD_RECORD_VERSION in <objc/objc-registration.h>.
#pragma once

// A pointer with any of these bits set is tagged. Its low four bits choose its class.
#define TAG_MASK 7
#define TAG_SLOT_MASK 15
#define TAG_EXTENDED_SHIFT 4
#define TAG_EXTENDED_MASK 255

// The bits of an isa word that hold the class.
#define ISA_CLASS_MASK 0x0000fffffffffff8

#define CLASS_SUPERCLASS 8
#define CLASS_BUCKETS 16
#define CLASS_MASK 24
// The 32 bits here are the mask shifted left by HASH_SHIFT, since the table's address has 48 bits.
#define CLASS_MASK_ABOVE_ZEROS 22

// Chosen by search, so that runs of selectors 8 to 48 bytes apart seldom share a bucket in tables
// of 16 to 512: a class's selectors tend to be interned, or laid out in an image, together.
#define HASH_MULTIPLIER 0x9E1B690D
#define HASH_SHIFT 16
#define BUCKET_SIZE_LOG2 4
#define BUCKET_IMP 8
// A key with any of these bits added has no method.
#define BUCKET_STATE_MASK 6
// The key of the bucket after a table's last. Its IMP field points at the first bucket.
#define BUCKET_END_KEY 1
// Past that bucket: the class whose cache to try after a miss in a constant one, or null.
#define END_FALLBACK 16

#define METHOD_IMP 0
#define METHOD_NAME 8
#define SUPER_RECEIVER 0
#define SUPER_CLASS 8
#define MESSAGE_REF_SELECTOR 8

// An image's first probes test the receiver against its gate word, which is all ones until the
// runtime stores this. aarch64 keeps the multiplier there too, which saves it two instructions.
#ifdef __x86_64__
#define GATE_OPEN TAG_MASK
// Added on a CPU without AVX. No untagged pointer has this bit, so only the code for nil notices.
#define GATE_WITHOUT_AVX 0x8000000000000000
#else
#define GATE_OPEN (TAG_MASK * 0x100000000 + HASH_MULTIPLIER)
#endif

// A block trampoline finds its block this far past its own address: a whole number of pages on
// every kernel.
#define TRAMPOLINE_SPAN 65536
#define TRAMPOLINE_SIZE 32
#define BLOCK_INVOKE 16
