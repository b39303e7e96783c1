// An Objective-C exception is a C++ exception whose type is made up for the one throw.
//
// Only the Itanium C++ ABI is relied on, so this works on libstdc++ and on libc++abi.
#pragma once

#include "support/compiler.h"

#include <objc/objc.h>
#include <typeinfo>
#include <unwind.h>

// The ABI's __cxa_eh_globals, which the C++ libraries' headers leave out.
struct CxxExceptionGlobals {
  void *caught;
  unsigned uncaughtCount;
};
HERALD_EXPORT CxxExceptionGlobals *cxxExceptionGlobals() asm("__cxa_get_globals");

namespace herald {

// Laid out as a std::type_info. The compiler emits these for catch clauses too.
struct TypeRecord {
  const void *vtable;
  const char *name;
  // Only under Apple's ABI. Nil stands for id.
  Class cls;
};

struct ThrownObject {
  // First, so that one address is both the exception's type and its body.
  TypeRecord type;
  id object;
  bool isRetained;
  // A weak variable, for the GNUstep dialect. Its programs may destroy a caught object outright,
  // since libobjc2 does not retain it.
  bool isWatched;
  id watch;
};

// The virtual functions of a type record, from where its vtable pointer points. Both libraries call
// the fifth to match a clause. It replaces the pointer to the exception with what the handler gets.
struct TypeRecordVtable {
  using Matcher = bool (*)(const TypeRecord *clause, const TypeRecord *thrown, void **caught);
  constexpr explicit TypeRecordVtable(Matcher matches) : matches(matches) {}
  static bool no() { return false; }

  ptrdiff_t offsetToTop = 0;
  // The libraries dynamic_cast a thrown type.
  const std::type_info *ownType = &typeid(std::type_info);
  bool (*destructorsAndQuestions[4])() = {no, no, no, no};
  Matcher matches;
  bool (*upcasts)() = no;
};

// Null for any other kind of exception.
const ThrownObject *asThrownObject(const void *type);
const ThrownObject *thrownObjectIn(_Unwind_Exception *exception);

// For a Matcher: whether a clause for this class, or for id if that is Nil, catches the exception.
bool catches(Class clause, const ThrownObject &thrown);

// What a handler gets for an exception that is no object. Under GNUstep's ABI, @throw; passes that
// to objc_exception_throw.
inline constinit objc_object notAnObject{};

// Whether the C++ library threw it.
bool isNative(const _Unwind_Exception *exception);

// Has objc_begin_catch wrap this foreign exception in an instance of this class.
void boxWhenCaught(Class cls, _Unwind_Exception *exception);
id boxForeignException(Class cls, _Unwind_Exception *exception);

} // namespace herald
