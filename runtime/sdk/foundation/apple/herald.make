# A framework's makefile lists its classes, for NSBundle, from their symbols.
override EXTRACT_CLASS_NAMES_COMMAND = \
  $(NM) -Pg --defined-only $$object_file | sed -n 's/^OBJC_CLASS_[$$]_\([^ ]*\) .*/\1/p'

# Projects with a GNUmakefile expect all of GNUstep's macros, such as NSDebugLog.
AUXILIARY_OBJCFLAGS += -DHERALD_GNUSTEP_MACROS

# Foundation's headers bring in those of the SDK's other parts.
AUXILIARY_OBJCFLAGS += -isystem $(GNUSTEP_SYSTEM_HEADERS)/darwin
FND_LIBS += -lCoreFoundation -ldispatch -lherald-darwin
