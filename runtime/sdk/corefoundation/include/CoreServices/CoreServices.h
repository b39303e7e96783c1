// Of Core Services there is only the step between file extensions and media types.
#pragma once

#include <AssertMacros.h>
#include <CFNetwork/CFNetwork.h>
#include <libkern/OSAtomic.h>

CF_IMPLICIT_BRIDGING_ENABLED

CF_EXPORT const CFStringRef kUTTagClassFilenameExtension;
CF_EXPORT const CFStringRef kUTTagClassMIMEType;

// The common types of the web are known. Any other tag gets an identifier that starts with "dyn.",
// and has no other tag.
CF_EXPORT CFStringRef UTTypeCreatePreferredIdentifierForTag(CFStringRef tagClass, CFStringRef tag,
                                                            CFStringRef conformingTo);
CF_EXPORT CFStringRef UTTypeCopyPreferredTagWithClass(CFStringRef identifier, CFStringRef tagClass);

CF_IMPLICIT_BRIDGING_DISABLED
