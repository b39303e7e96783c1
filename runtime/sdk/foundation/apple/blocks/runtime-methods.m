// Blocks keep the runtime's methods. Base's -retain would copy a block that is on the stack.
// EXTENDS: GSBlocks.m
// REPLACES: +[GSBlock load]
