// Boxes: objects that a Foundation wraps round other languages' exceptions, for @catch to take.
#pragma once

#include "abi/gnu/personality.h"

namespace herald::gnustep {

// Returns the class that the program's hook gives for another language's exception, or Nil.
Class boxClassFor(const gnu::InFlight &exception);

// Says whether the clause, which is not null, names the class of the exception's box. As on
// libobjc2, neither a superclass nor id will do.
bool catchesBox(const char *clause, const gnu::InFlight &exception);

// Returns a new box, which owns the exception from then on.
id makeBox(Class cls, _Unwind_Exception *exception);

// Has objc_begin_catch make the box. Cleanups run before that, and may catch other exceptions.
void boxWhenCaught(Class cls, _Unwind_Exception *exception);

// Makes the box that boxWhenCaught() asked for. It returns false if none was asked for.
bool takeBox(_Unwind_Exception *exception, id &box);

} // namespace herald::gnustep
