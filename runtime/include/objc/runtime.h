/* Reflection: looking at and changing classes, objects, methods, properties and protocols.
 *
 * Unless a comment says otherwise:
 * - A function is safe to call from any thread.
 * - A result from a function with "copy" in its name is one malloc block, which the caller frees.
 *   A copied list ends with a null entry and is itself null if it would be empty. Its length goes
 *   to *outCount, and outCount may be null.
 * - Any other string or handle belongs to the runtime, and lasts as long as its class does.
 *
 * A class has the "dialect" of the ABI that its root class was compiled for: Apple's, GNUstep's or
 * GCC's. It gets the answers of objc4, libobjc2 or GCC's library accordingly. These comments give
 * objc4's, and the manual's page on the GNU runtimes lists where the other two differ. */
#ifndef HERALD_RUNTIME_H
#define HERALD_RUNTIME_H

#include <objc/objc.h>

#include <stdarg.h>

OBJC_HEADER_BEGIN

typedef struct objc_method *Method;
typedef struct objc_ivar *Ivar;
typedef struct objc_category *Category;
typedef struct objc_property *objc_property_t;

/* A method without its code. The type string must not be changed. */
struct objc_method_description {
  SEL name;
  char *types;
};

/* One attribute of a property, such as {"T", "i"}. An attribute with no value has "". */
typedef struct {
  const char *name;
  const char *value;
} objc_property_attribute_t;

/* Stands for a loaded image. The pointer is the address of the image's ELF header. */
struct mach_header;

/* ---- Objects ---- */

/* A new zeroed instance with extraBytes after its ivars, owned by the caller. Runs the constructors
 * of C++ ivars. Nil gives nil. */
OBJC_EXPORT id class_createInstance(Class cls, size_t extraBytes) OBJC_RETURNS_RETAINED;

/* Makes an instance in zeroed, aligned memory of at least the class's instance size, which stays
 * the caller's. Gives nil if either argument is null. */
OBJC_EXPORT id objc_constructInstance(Class cls, void *bytes) OBJC_ARC_UNSAFE;

/* Destroys the object's ivars, drops its associations and clears weak references to it, but does
 * not free it. Returns its argument, which may be nil. */
OBJC_EXPORT void *objc_destructInstance(id object) OBJC_ARC_UNSAFE;

/* Destructs and frees the object, without sending -dealloc. Accepts nil, and always returns nil. */
OBJC_EXPORT id object_dispose(id object) OBJC_ARC_UNSAFE;

/* A bytewise copy of the object and extraBytes after it, owned by the caller. Strong and weak ARC
 * ivars are copied properly. nil gives nil. */
OBJC_EXPORT id object_copy(id object, size_t extraBytes) OBJC_ARC_UNSAFE;

/* The object's class, or the metaclass if the object is a class. nil gives Nil. */
OBJC_EXPORT Class object_getClass(id object);

/* Changes the object's class and returns the old one. nil gives Nil. */
OBJC_EXPORT Class object_setClass(id object, Class cls);

/* Whether the object is a class or a metaclass. nil gives NO. */
OBJC_EXPORT BOOL object_isClass(id object);

/* The value of an object-typed ivar, weak ones included. A null argument gives nil. */
OBJC_EXPORT id object_getIvar(id object, Ivar ivar);

/* Stores into an object-typed ivar as its ownership requires; without retaining if that is unknown.
 * Does nothing if object or ivar is null. */
OBJC_EXPORT void object_setIvar(id object, Ivar ivar, id value);

/* Like object_setIvar, but an ivar of unknown ownership counts as strong. */
OBJC_EXPORT void object_setIvarWithStrongDefault(id object, Ivar ivar, id value);

/* object_getIvar by name, into *outValue if that is not null. Returns the ivar, or null if there
 * is none. */
OBJC_EXPORT Ivar object_getInstanceVariable(id object, const char *name,
                                            void **outValue) OBJC_ARC_UNSAFE;

/* The two setters by name. Each returns the ivar, or null if there is none. */
OBJC_EXPORT Ivar object_setInstanceVariable(id object, const char *name,
                                            void *value) OBJC_ARC_UNSAFE;
OBJC_EXPORT Ivar object_setInstanceVariableWithStrongDefault(id object, const char *name,
                                                             void *value) OBJC_ARC_UNSAFE;

/* ---- Finding classes ---- */

/* The class with this name, or Nil. Tries aliases and the lookup hooks before giving up. A null
 * name gives Nil. */
OBJC_EXPORT Class objc_getClass(const char *name);

/* Like objc_getClass, without GNUstep's aliases and the GNU runtimes' lookup hooks. */
OBJC_EXPORT Class objc_lookUpClass(const char *name);

/* Like objc_getClass, but a missing class is a fatal error. */
OBJC_EXPORT Class objc_getRequiredClass(const char *name);

/* The metaclass of the class with this name, or Nil. */
OBJC_EXPORT Class objc_getMetaClass(const char *name);

/* The address that the named class has, or will have once an image defines it. Until then the
 * result can only be stored and compared. */
OBJC_EXPORT Class objc_getFutureClass(const char *name) OBJC_ARC_UNSAFE;

/* Stores up to capacity classes in buffer, which may be null. Returns how many classes exist; in
 * the GNU dialects, how many it has stored, if there is a buffer. */
OBJC_EXPORT int objc_getClassList(Class *buffer, int capacity);

/* Every registered class. */
OBJC_EXPORT Class *objc_copyClassList(unsigned int *outCount);

/* The "image" that holds the classes made at run time. */
#define OBJC_DYNAMIC_CLASSES ((const void *)-1)

/* Calls block for each class of an image that passes the three filters, until it sets *stop. A null
 * filter passes all. image is a dlopen handle, an image's header, OBJC_DYNAMIC_CLASSES, or null for
 * the caller's own. */
OBJC_EXPORT void objc_enumerateClasses(const void *image, const char *namePrefix,
                                       Protocol *conformingTo, Class subclassing,
#ifdef __BLOCKS__
                                       void (^block)(Class cls, BOOL *stop) OBJC_NOESCAPE
#else
                                       void *block
#endif
                                       ) OBJC_NOT_TAIL_CALLED;

/* ---- Looking at a class ---- */

/* The class's name, which its metaclass shares. Nil gives "nil". */
OBJC_EXPORT const char *class_getName(Class cls);

/* Whether cls is a metaclass. Nil gives NO. */
OBJC_EXPORT BOOL class_isMetaClass(Class cls);

/* The superclass; Nil for a root class and for Nil. */
OBJC_EXPORT Class class_getSuperclass(Class cls);

/* The number set by class_setVersion. Nil gives 0. */
OBJC_EXPORT int class_getVersion(Class cls);

/* The bytes that an instance's ivars take, inherited ones included. Nil gives 0. */
OBJC_EXPORT size_t class_getInstanceSize(Class cls);

/* The named ivar of the class or a superclass. Null if there is none or an argument is null. */
OBJC_EXPORT Ivar class_getInstanceVariable(Class cls, const char *name);

/* class_getInstanceVariable on the metaclass. */
OBJC_EXPORT Ivar class_getClassVariable(Class cls, const char *name);

/* The ivars that the class itself declares. Nil gives null. */
OBJC_EXPORT Ivar *class_copyIvarList(Class cls, unsigned int *outCount);

/* The method that instances run for sel, inherited or not. May ask the class's resolver. Null if
 * there is none or an argument is null. */
OBJC_EXPORT Method class_getInstanceMethod(Class cls, SEL sel);

/* class_getInstanceMethod on the metaclass. */
OBJC_EXPORT Method class_getClassMethod(Class cls, SEL sel);

/* The code that sending sel to an instance would run: a forwarding IMP if there is no method. Runs
 * +initialize. A null argument gives null. */
OBJC_EXPORT IMP class_getMethodImplementation(Class cls, SEL sel);

/* The same for a method that returns a structure in memory, whose forwarding IMP differs. */
OBJC_EXPORT IMP class_getMethodImplementation_stret(Class cls, SEL sel);

/* Whether instances have a method for sel. May ask the resolver. A null argument gives NO. */
OBJC_EXPORT BOOL class_respondsToSelector(Class cls, SEL sel);

/* The instance methods of the class itself, categories' first and overridden ones included. Pass
 * the metaclass for class methods. Nil gives null. */
OBJC_EXPORT Method *class_copyMethodList(Class cls, unsigned int *outCount);

/* Whether the class adopts the protocol, or one that inherits it. Superclasses count only in
 * GNUstep's dialect. A null argument gives NO. */
OBJC_EXPORT BOOL class_conformsToProtocol(Class cls, Protocol *protocol);

/* The protocols that the class itself and its categories list. Nil gives null. */
OBJC_EXPORT Protocol *__unsafe_unretained *class_copyProtocolList(Class cls,
                                                                  unsigned int *outCount);

/* The named property of the class or a superclass. Null if there is none or an argument is null. */
OBJC_EXPORT objc_property_t class_getProperty(Class cls, const char *name);

/* The properties of the class itself. Pass the metaclass for class properties. Nil gives null. */
OBJC_EXPORT objc_property_t *class_copyPropertyList(Class cls, unsigned int *outCount);

/* Which words of the class's own ivars are strong, or weak. Each byte is (words to skip << 4 |
 * words to take), and a zero ends the string. Null if none is recorded, and for Nil. */
OBJC_EXPORT const uint8_t *class_getIvarLayout(Class cls);
OBJC_EXPORT const uint8_t *class_getWeakIvarLayout(Class cls);

/* ---- Changing a class. Strings and attributes are copied. ---- */

/* Adds a method, which may override an inherited one. NO if the class itself already has a method
 * of that name, or is Nil. */
OBJC_EXPORT BOOL class_addMethod(Class cls, SEL sel, IMP imp, const char *types);

/* Sets the code of the class's own method and returns the old code. If there is no such method,
 * adds it with these types and returns null. Nil gives null, and null code changes no method.
 * GCC's dialect sets the code of an inherited method too, and so affects the superclass. */
OBJC_EXPORT IMP class_replaceMethod(Class cls, SEL sel, IMP imp, const char *types);

/* Makes the class adopt a protocol. NO if it already conforms, or is Nil. */
OBJC_EXPORT BOOL class_addProtocol(Class cls, Protocol *protocol);

/* Adds a property, without accessors. NO if the class has one of that name, or cls or name is
 * null. */
OBJC_EXPORT BOOL class_addProperty(Class cls, const char *name,
                                   const objc_property_attribute_t *attributes,
                                   unsigned int attributeCount);

/* Sets the attributes of the property that class_getProperty finds, or adds the property if there
 * is none. Ignores a null cls or name. */
OBJC_EXPORT void class_replaceProperty(Class cls, const char *name,
                                       const objc_property_attribute_t *attributes,
                                       unsigned int attributeCount);

/* Records a number for archivers; the runtime does not use it. Ignores Nil. */
OBJC_EXPORT void class_setVersion(Class cls, int version);

/* Gives the class, and its metaclass, a new parent and returns the old one. Ivars do not move, so
 * the new parent must fit in the space of the old. */
OBJC_EXPORT Class class_setSuperclass(Class cls, Class superclass);

/* ---- Making a class ---- */

/* Starts a class and its metaclass, each with extraBytes of indexed ivars. A Nil superclass makes a
 * root class. Gives Nil if the name is taken or the superclass is itself unregistered. */
OBJC_EXPORT Class objc_allocateClassPair(Class superclass, const char *name, size_t extraBytes);

/* Appends an ivar to a class that is not yet registered. NO for any other class, for a metaclass,
 * for Nil, and if the class has an ivar of that name. */
OBJC_EXPORT BOOL class_addIvar(Class cls, const char *name, size_t size, uint8_t log2Alignment,
                               const char *type);

/* Set the strings that class_getIvarLayout describes, on a class that is not yet registered. They
 * ignore Nil. */
OBJC_EXPORT void class_setIvarLayout(Class cls, const uint8_t *layout);
OBJC_EXPORT void class_setWeakIvarLayout(Class cls, const uint8_t *layout);

/* Finishes a class from objc_allocateClassPair: it can now be found by name and instantiated. */
OBJC_EXPORT void objc_registerClassPair(Class cls);

/* Frees a class from objc_allocateClassPair, and its metaclass. It must have no instances and no
 * subclasses. Its aliases and tags go with it. GCC's dialect leaves a registered class alone. */
OBJC_EXPORT void objc_disposeClassPair(Class cls);

/* A registered copy of a class under a new name, with its own instance methods. It shares the
 * original's superclass and metaclass. */
OBJC_EXPORT Class objc_duplicateClass(Class original, const char *name, size_t extraBytes);

/* ---- Methods ---- */

/* The method's selector, which carries types if the method is from a GNU ABI. Null gives null. */
OBJC_EXPORT SEL method_getName(Method method);

/* The method's code. Null gives null. */
OBJC_EXPORT IMP method_getImplementation(Method method);

/* The encoded types of the result and the arguments, such as "v16@0:8". Null gives null. */
OBJC_EXPORT const char *method_getTypeEncoding(Method method);

/* The method's selector and types; not to be freed. Null gives null. */
OBJC_EXPORT struct objc_method_description *method_getDescription(Method method);

/* How many arguments the method takes, counting self and _cmd. Null gives 0. */
OBJC_EXPORT unsigned int method_getNumberOfArguments(Method method);

/* The encoded type of the result. Null gives null. */
OBJC_EXPORT char *method_copyReturnType(Method method);

/* The encoded type of an argument; self is 0. Null if there is no such argument or method. */
OBJC_EXPORT char *method_copyArgumentType(Method method, unsigned int index);

/* The same two into a buffer, cut or padded as by strncpy. A missing type gives all zeros. */
OBJC_EXPORT void method_getReturnType(Method method, char *buffer, size_t size);
OBJC_EXPORT void method_getArgumentType(Method method, unsigned int index, char *buffer,
                                        size_t size);

/* Sets the method's code and returns the old code. A null argument changes nothing and gives
 * null. */
OBJC_EXPORT IMP method_setImplementation(Method method, IMP imp);

/* Swaps the code of two methods. Does nothing if either is null. */
OBJC_EXPORT void method_exchangeImplementations(Method first, Method second);

/* Whether two selectors name the same method. Works for the selectors of every ABI, and null. */
OBJC_EXPORT BOOL sel_isEqual(SEL first, SEL second);

/* An IMP that calls a copy of the block. The block takes self and then the method's arguments,
 * without _cmd. Free it with imp_removeBlock. */
OBJC_EXPORT IMP imp_implementationWithBlock(id block);

/* The block behind an IMP from imp_implementationWithBlock, not retained; nil for any other IMP. */
OBJC_EXPORT id imp_getBlock(IMP imp);

/* Frees an IMP from imp_implementationWithBlock and releases its block. NO for any other IMP. */
OBJC_EXPORT BOOL imp_removeBlock(IMP imp);

/* ---- Ivars and properties ---- */

/* The ivar's name. Null gives null. */
OBJC_EXPORT const char *ivar_getName(Ivar ivar);

/* The ivar's encoded type. Null gives null. */
OBJC_EXPORT const char *ivar_getTypeEncoding(Ivar ivar);

/* The ivar's distance in bytes from the start of the object. Null gives 0. */
OBJC_EXPORT ptrdiff_t ivar_getOffset(Ivar ivar);

/* The property's name. */
OBJC_EXPORT const char *property_getName(objc_property_t property);

/* The property's attributes as one string, such as "Ti,N,V_count". */
OBJC_EXPORT const char *property_getAttributes(objc_property_t property);

/* The attributes one by one; their strings are in the same block. Null gives null. */
OBJC_EXPORT objc_property_attribute_t *property_copyAttributeList(objc_property_t property,
                                                                  unsigned int *outCount);

/* The value of one attribute: "" if it has none, null if it is absent or an argument is null. */
OBJC_EXPORT char *property_copyAttributeValue(objc_property_t property, const char *name);

/* ---- Protocols ---- */

/* The protocol with this name, or nil. The compiler emits only the protocols that code uses. */
OBJC_EXPORT Protocol *objc_getProtocol(const char *name);

/* Every registered protocol. */
OBJC_EXPORT Protocol *__unsafe_unretained *objc_copyProtocolList(unsigned int *outCount);

/* The protocol's name. nil gives "nil". */
OBJC_EXPORT const char *protocol_getName(Protocol *protocol);

/* Whether the two are the same protocol, perhaps from different images. nil equals only nil. */
OBJC_EXPORT BOOL protocol_isEqual(Protocol *protocol, Protocol *other);

/* Whether protocol is other or inherits from it. A nil argument gives NO. */
OBJC_EXPORT BOOL protocol_conformsToProtocol(Protocol *protocol, Protocol *other);

/* A method of the protocol or one that it inherits. Both fields are null if there is none, and for
 * nil. */
OBJC_EXPORT struct objc_method_description
protocol_getMethodDescription(Protocol *protocol, SEL sel, BOOL isRequired, BOOL isInstance);

/* The protocol's own methods of one kind. nil gives null. */
OBJC_EXPORT struct objc_method_description *
protocol_copyMethodDescriptionList(Protocol *protocol, BOOL isRequired, BOOL isInstance,
                                   unsigned int *outCount);

/* A property of the protocol or one that it inherits. Null if there is none or an argument is
 * null. */
OBJC_EXPORT objc_property_t protocol_getProperty(Protocol *protocol, const char *name,
                                                 BOOL isRequired, BOOL isInstance);

/* The protocol's own required instance properties. nil gives null. */
OBJC_EXPORT objc_property_t *protocol_copyPropertyList(Protocol *protocol, unsigned int *outCount);

/* The protocol's own properties of one kind. Apple's ABI records every property as required. */
OBJC_EXPORT objc_property_t *protocol_copyPropertyList2(Protocol *protocol, unsigned int *outCount,
                                                        BOOL isRequired, BOOL isInstance);

/* The protocols that this one inherits directly. nil gives null. */
OBJC_EXPORT Protocol *__unsafe_unretained *protocol_copyProtocolList(Protocol *protocol,
                                                                     unsigned int *outCount);

/* Starts a protocol, which is never freed. Gives nil if the name is taken. */
OBJC_EXPORT Protocol *objc_allocateProtocol(const char *name);

/* Add to a protocol that is not yet registered; they ignore nil. A parent must be registered, and
 * an optional property is not recorded. */
OBJC_EXPORT void protocol_addMethodDescription(Protocol *protocol, SEL sel, const char *types,
                                               BOOL isRequired, BOOL isInstance);
OBJC_EXPORT void protocol_addProtocol(Protocol *protocol, Protocol *parent);
OBJC_EXPORT void protocol_addProperty(Protocol *protocol, const char *name,
                                      const objc_property_attribute_t *attributes,
                                      unsigned int attributeCount, BOOL isRequired,
                                      BOOL isInstance);

/* Finishes a protocol from objc_allocateProtocol: it can now be found, and no longer changed. */
OBJC_EXPORT void objc_registerProtocol(Protocol *protocol);

/* ---- Images ---- */

/* The paths of the loaded images that hold Objective-C. Free the list, not the strings. */
OBJC_EXPORT const char **objc_copyImageNames(unsigned int *outCount);

/* The path of the image that defines the class. Null for a class made at run time, and for Nil. */
OBJC_EXPORT const char *class_getImageName(Class cls);

/* The names of the classes in the image with this path. Free the list, not the strings. An unknown
 * or null path gives null. */
OBJC_EXPORT const char **objc_copyClassNamesForImage(const char *path, unsigned int *outCount);

/* ---- Weak references and associations ---- */

/* The object in a weak variable, retained and autoreleased; nil once it has begun to deallocate. */
OBJC_EXPORT id objc_loadWeak(id *location);

/* Stores into a weak variable, which must hold nil or an earlier weak store, and returns the value
 * stored. Storing a deallocating object is fatal, except in the GNU dialects, which store nil.
 */
OBJC_EXPORT id objc_storeWeak(id *location, id object);

/* How an association holds its value. The last two also make reads atomic. */
typedef uintptr_t objc_AssociationPolicy;
enum {
  OBJC_ASSOCIATION_ASSIGN = 0,
  OBJC_ASSOCIATION_RETAIN_NONATOMIC = 1,
  OBJC_ASSOCIATION_COPY_NONATOMIC = 3,
  OBJC_ASSOCIATION_RETAIN = 0x301,
  OBJC_ASSOCIATION_COPY = 0x303
};

/* Attaches a value to an object until that is destroyed. Keys compare by address. A nil value
 * removes the association. */
OBJC_EXPORT void objc_setAssociatedObject(id object, const void *key, id value,
                                          objc_AssociationPolicy policy);

/* The value attached under key, not owned by the caller. nil if there is none, and for nil. */
OBJC_EXPORT id objc_getAssociatedObject(id object, const void *key);

/* Removes the object's associations, whoever made them. Ignores nil. */
OBJC_EXPORT void objc_removeAssociatedObjects(id object);

/* ---- Hooks ---- */

/* Called by a for-in loop whose collection has changed. Runs the handler; fatal without one. */
OBJC_EXPORT void objc_enumerationMutation(id collection);

/* Sets the function that objc_enumerationMutation calls. */
OBJC_EXPORT void objc_setEnumerationMutationHandler(void (*handler)(id collection));

/* Sets the functions that take a message with no method. They are entered as the method would be,
 * with all its arguments; the second when a structure is returned in memory on x86_64. */
OBJC_EXPORT void objc_setForwardHandler(void *handler, void *stretHandler);

/* Each objc_setHook_ function stores the previous hook, never null, in *outPrevious before the new
 * one can run. A hook calls the previous one for whatever it does not answer itself. */

/* Answers class_getImageName: stores the path and returns YES, or returns NO. */
typedef BOOL (*objc_hook_getImageName)(Class cls, const char **outPath);
OBJC_EXPORT void objc_setHook_getImageName(objc_hook_getImageName hook,
                                           objc_hook_getImageName *outPrevious);

/* Supplies a class that a lookup by name did not find: stores it and returns YES, or returns NO. */
#define OBJC_GETCLASSHOOK_DEFINED 1
typedef BOOL (*objc_hook_getClass)(const char *name, Class *outClass);
OBJC_EXPORT void objc_setHook_getClass(objc_hook_getClass hook, objc_hook_getClass *outPrevious);

/* Names a class whose metadata has no name, when one is first needed. The string must last for
 * ever. */
#define OBJC_SETHOOK_LAZYCLASSNAMER_DEFINED 1
typedef const char *(*objc_hook_lazyClassNamer)(Class cls);
OBJC_EXPORT void objc_setHook_lazyClassNamer(objc_hook_lazyClassNamer hook,
                                             objc_hook_lazyClassNamer *outPrevious);

/* Calls a function for each Objective-C image: now for those loaded, later as others load. */
#define OBJC_ADDLOADIMAGEFUNC_DEFINED 1
typedef void (*objc_func_loadImage)(const struct mach_header *header);
OBJC_EXPORT void objc_addLoadImageFunc(objc_func_loadImage function);

/* A function in a class's metadata that completes it on first use, with no runtime lock held. It
 * calls _objc_realizeClassFromSwift and returns the class. */
typedef Class (*_objc_swiftMetadataInitializer)(Class cls, void *argument);

/* Makes a completed class usable and returns it. previously is the address by which it was known
 * before (a stub, or the record that it was copied from), or null. */
#define OBJC_REALIZECLASSFROMSWIFT_DEFINED 1
OBJC_EXPORT Class _objc_realizeClassFromSwift(Class cls, void *previously);

/* ---- Old names ---- */

/* Forgets the cached methods of a class, its metaclass and their subclasses; of every class for
 * Nil. No change made through this interface needs it. */
OBJC_EXPORT void _objc_flush_caches(Class cls);

/* The same as class_getMethodImplementation and class_respondsToSelector. */
OBJC_EXPORT IMP class_lookupMethod(Class cls, SEL sel);
OBJC_EXPORT BOOL class_respondsToMethod(Class cls, SEL sel);

/* The same as object_copy and class_createInstance. */
OBJC_EXPORT id object_copyFromZone(id object, size_t extraBytes, void *zone) OBJC_ARC_UNSAFE;
OBJC_EXPORT id class_createInstanceFromZone(Class cls, size_t extraBytes,
                                            void *zone) OBJC_RETURNS_RETAINED;

/* ---- The characters of type encodings ---- */

#define _C_ID '@'
#define _C_CLASS '#'
#define _C_SEL ':'
#define _C_VOID 'v'
#define _C_UNDEF '?'

/* Numbers. A long is 64 bits wide here, so compilers encode it as a long long. */
#define _C_BOOL 'B'
#define _C_CHR 'c'
#define _C_UCHR 'C'
#define _C_SHT 's'
#define _C_USHT 'S'
#define _C_INT 'i'
#define _C_UINT 'I'
#define _C_LNG 'l'
#define _C_ULNG 'L'
#define _C_LNG_LNG 'q'
#define _C_ULNG_LNG 'Q'
#define _C_INT128 't'
#define _C_UINT128 'T'
#define _C_FLT 'f'
#define _C_DBL 'd'
#define _C_LNG_DBL 'D'

/* Derived types. A bit-field is b<width> under Apple's ABI, b<offset><type><width> under GNU's. */
#define _C_PTR '^'
#define _C_CHARPTR '*'
#define _C_ATOM '%'
#define _C_BFLD 'b'
#define _C_ARY_B '['
#define _C_ARY_E ']'
#define _C_STRUCT_B '{'
#define _C_STRUCT_E '}'
#define _C_UNION_B '('
#define _C_UNION_E ')'
#define _C_VECTOR '!'
#define _C_COMPLEX 'j'
#define _C_ATOMIC 'A'

/* Qualifiers, which come before a type. */
#define _C_CONST 'r'
#define _C_IN 'n'
#define _C_INOUT 'N'
#define _C_OUT 'o'
#define _C_BYCOPY 'O'
#define _C_BYREF 'R'
#define _C_ONEWAY 'V'
#define _C_GNUREGISTER '+'

OBJC_HEADER_END

#include <objc/runtime-gnustep.h>

/* Code written for a Mac sees none of these names unless it asks. */
#if OBJC_GNU_CONVENTIONS || !OBJC_ABI_APPLE
#include <objc/runtime-deprecated.h>
#include <objc/runtime-gcc.h>
#endif
#if OBJC_GNU_CONVENTIONS
#include <objc/message.h>
#endif

#endif
