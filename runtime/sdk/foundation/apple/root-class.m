// EXTENDS: NSObject.m
// Included into Foundation's NSObject.m alone. It tells the runtime that this library's objects
// keep GNUstep's rules, and that its NSObject is the only one. The aliases name this library's
// records even where the link order gives their symbols to the runtime's.
__asm__(".globl herald_root, herald_rootMetaclass\n"
        ".hidden herald_root, herald_rootMetaclass\n"
        ".set herald_root, OBJC_CLASS_$_NSObject\n"
        ".set herald_rootMetaclass, OBJC_METACLASS_$_NSObject\n"
        ".pushsection objc_family,\"aw\",@progbits\n"
        ".p2align 3\n"
        ".quad _herald_adoptGnustepFamily, herald_root, herald_rootMetaclass\n"
        ".popsection\n");
