// What os_log and the Apple System Log share.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

#pragma GCC visibility push(hidden)

// Writes a message to standard error, after the time, the sender and the level. The topic may be
// NULL.
void writeLogLine(const char *sender, const char *level, const char *topic, const char *message);

// Formats a message as <os/log.h> describes.
void formatLogMessage(FILE *output, bool showsPrivate, const char *format, va_list *values);

#pragma GCC visibility pop
