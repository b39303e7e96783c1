// An Objective-C exception is a C++ exception whose type is made up for the one throw.
//
// This works on libstdc++ and on libc++abi. It relies on the Itanium C++ ABI, and on three things
// that the ABI leaves open: the libraries' exception classes, the order of type_info's virtual
// functions, and the layout of an exception that libstdc++ throws again from an exception_ptr.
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
  // Only Apple's ABI has this. Nil stands for id.
  Class cls;
};

struct ThrownObject {
  // First, so that one address is both the exception's type and its body.
  TypeRecord type;
  id object;
  bool isRetained;
  // With this, the object is held by a weak variable. GNUstep's programs may destroy a caught
  // object outright, since libobjc2 does not retain it.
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

// These two return null for any other kind of exception.
const ThrownObject *asThrownObject(const void *type);
const ThrownObject *thrownObjectIn(_Unwind_Exception *exception);

// Asks the program's matcher whether a clause for this class catches the exception.
bool catches(Class clause, const ThrownObject &thrown);

// A handler gets this for an exception that is no object. Under GNUstep's ABI, @throw; passes it to
// objc_exception_throw.
inline constinit objc_object notAnObject{};

// Says whether the C++ library threw it.
bool isNative(const _Unwind_Exception *exception);

// The two ints of the ABI's __cxa_exception.
struct HandlerFields {
  int handlerCount;
  int handlerSwitchValue;
};

// Returns those fields of a native exception.
inline HandlerFields &handlerFieldsOf(_Unwind_Exception *exception) {
  // They are this many words before the unwinder's header.
  constexpr ptrdiff_t kSlot = -5;
  return *reinterpret_cast<HandlerFields *>(reinterpret_cast<void **>(exception) + kSlot);
}

} // namespace herald
