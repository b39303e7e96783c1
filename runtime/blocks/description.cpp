// The functions of libBlocksRuntime that describe a block, for use in a debugger.
#include <Block_private.h>
#include <cstdio>

// Both descriptions go here, so each call overwrites the last one's text.
static constinit char text[256];

unsigned long Block_size(void *block) {
  return static_cast<const Block_layout *>(block)->descriptor->size;
}

const char *_Block_dump(const void *block) {
  if (!block)
    return "no block\n";
  const auto &layout = *static_cast<const Block_layout *>(block);
  const char *place = layout.flags & BLOCK_NEEDS_FREE  ? "heap"
                      : layout.flags & BLOCK_IS_GLOBAL ? "global"
                                                       : "stack";
  const char *signature = _Block_signature(const_cast<void *>(block));
  snprintf(text, sizeof text, "%s block %p\n  size: %lu\n  invoke: %p\n  signature: %.128s\n",
           place, block, layout.descriptor->size, reinterpret_cast<void *>(layout.invoke),
           signature ? signature : "none");
  return text;
}

const char *_Block_byref_dump(Block_byref *variable) {
  const Block_byref &live = *variable->forwarding;
  snprintf(text, sizeof text, "%s __block variable %p\n  size: %u\n",
           live.flags & BLOCK_BYREF_NEEDS_FREE ? "heap" : "stack", static_cast<const void *>(&live),
           live.size);
  return text;
}
