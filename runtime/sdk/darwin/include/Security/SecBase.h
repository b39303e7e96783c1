/* The Security framework's general result codes. */
#ifndef HERALD_SECBASE_H
#define HERALD_SECBASE_H

#include <MacTypes.h>

enum { errSecSuccess = 0, errSecParam = -50, errSecAllocate = -108 };

#endif
