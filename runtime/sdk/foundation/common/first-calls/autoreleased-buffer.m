// Base sets this function up on its first call, and a second thread could use half of the result.
// EXTENDS: Additions/GSObjCRuntime.m
// REPLACES: GSAutoreleasedBuffer

void *GSAutoreleasedBuffer(unsigned size) {
  const uintptr_t alignment = 2 * sizeof(void *);
  Class cls = [GSAutoreleasedMemory class];
  id owner = [NSAllocateObject(cls, size + alignment, NULL) autorelease];
  uintptr_t start = (uintptr_t)owner + class_getInstanceSize(cls);
  return (void *)((start + alignment - 1) & -alignment);
}
