/* GNUstep's developer mode. */
#ifndef HERALD_DEVELOPER_H
#define HERALD_DEVELOPER_H

#include <objc/objc-api.h>

enum objc_developer_mode_np {
  objc_developer_mode_user,     /* The default: the first class of a name keeps it. */
  objc_developer_mode_developer /* A class loaded later may take the place of its namesake. */
};

/* Sets the mode for the images that are loaded from now on. */
OBJC_EXPORT void objc_setDeveloperMode_np(enum objc_developer_mode_np mode);

#endif
