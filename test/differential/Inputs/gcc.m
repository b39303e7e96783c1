// Questions about what only GCC's library has.
#include "subjects.h"

#include <objc/NXConstStr.h>
#include <objc/Protocol.h>
#include <objc/objc-exception.h>
#include <objc/thr.h>
#include <semaphore.h>
#include <unistd.h>

extern Class (*_objc_lookup_class)(const char *);
id objc_get_class(const char *);
IMP method_get_imp(Method);
BOOL __objc_responds_to(id, SEL);

#define TYPED(types) sel_registerTypedName("fresh", types)

static Class supplyChild(const char *name) { return (Class)objc_lookUpClass("Child"); }
static Class supplyNothing(const char *name) { return Nil; }
static void sayMutated(id collection) { SAY("mutated"); }
static void sayThreaded(void) { SAY("threaded"); }
static int matchNothing(Class cls, id exception) { return 0; }

static void sayUncaught(id exception) {
  SAY(object_getClass(exception));
  _exit(0);
}

static void askAboutSelectors(void) {
  ASK(sel_getTypeEncoding(NULL));
  ASK(sel_getTypeEncoding(NAMED(two)));
  ASK(sel_getTypeEncoding(@selector(two)));
  ASK(sel_getTypeEncoding(method_getName(METHOD(Parent, two))));
  ASK(sel_getTypeEncoding(TYPED("")));
  ASK(sel_registerTypedName(NULL, "v@:"));
  ASK(TYPED(NULL) == NAMED(fresh));
  ASK(TYPED("v16@0:8") == TYPED("v16@0:8"));
  ASK(TYPED("v16@0:8") == TYPED("Vv8@0:4"));
  ASK(TYPED("v16@0:8") == TYPED("i16@0:8"));
  ASK(TYPED("*16@0:8") == TYPED("^c16@0:8"));
  ASK(TYPED("v@:") == TYPED("v@:"));
  ASK(sel_isEqual(TYPED("v16@0:8"), TYPED("i16@0:8")));
  ASK(sel_getTypedSelector(NULL));
  ASK(sel_getTypedSelector("never"));
  ASK((NAMED(fresh), sel_getTypedSelector("fresh")));
  ASK(sel_getTypeEncoding(sel_getTypedSelector("shadowed")));
  ASK(sel_getTypeEncoding(sel_getTypedSelector("lowForClass")));
  ASK((TYPED("v16@0:8"), TYPED("i16@0:8"), sel_getTypedSelector("fresh")));
  ASK_LIST(sel_copyTypedSelectorList(NULL, &count), sel_getTypeEncoding);
  ASK_LIST(sel_copyTypedSelectorList("never", &count), sel_getTypeEncoding);
  ASK_LIST((NAMED(fresh), sel_copyTypedSelectorList("fresh", &count)), sel_getTypeEncoding);
  ASK_LIST((TYPED("v8"), sel_copyTypedSelectorList("fresh", &count)), sel_getTypeEncoding);
  QUESTION("the selectors of a name, newest first") {
    NAMED(fresh);
    TYPED("v16@0:8");
    TYPED("i16@0:8");
    SAY_LIST(sel_copyTypedSelectorList("fresh", &count), sel_getTypeEncoding);
  }
}

static void askAboutHooks(void) {
#define HANDLE objc_setGetUnknownClassHandler
  ASK(!HANDLE(supplyChild));
  ASK((HANDLE(supplyChild), HANDLE(NULL) == supplyChild));
  ASK((HANDLE(supplyChild), CLASS(Missing)));
  ASK((HANDLE(supplyChild), (Class)objc_lookUpClass("Missing")));
  ASK((HANDLE(supplyNothing), _objc_lookup_class = supplyChild, CLASS(Missing)));
  ASK((HANDLE(supplyNothing), _objc_lookup_class = supplyChild, (Class)objc_get_class("Missing")));
  ASK((objc_setEnumerationMutationHandler(sayMutated), objc_enumerationMutation(nil), 0));
  ASK(!objc_setUncaughtExceptionHandler(sayUncaught));
  ASK(!objc_setExceptionMatcher(matchNothing));
  QUESTION("an exception that the matcher lets pass") {
    objc_setUncaughtExceptionHandler(sayUncaught);
    objc_setExceptionMatcher(matchNothing);
    @try {
      @throw NEW(Child);
    } @catch (Child *child) {
      SAY("caught");
    }
  }
}

static sem_t finished;
static objc_mutex_t mutex;

static void tryTheMutex(id self, SEL sel, id argument) {
  SAY(object_getClass(argument));
  SAY(!objc_thread_get_data());
  SAY(objc_mutex_trylock(mutex));
  SAY(objc_mutex_unlock(mutex));
  sem_post(&finished);
}

static int runThread(void) {
  sem_init(&finished, 0, 0);
  class_addMethod(CLASS(Root), NAMED(run:), (IMP)tryTheMutex, "v@:@");
  objc_thread_set_data(&finished);
  objc_thread_t thread = objc_thread_detach(NAMED(run:), NEW(Root), NEW(Child));
  sem_wait(&finished);
  return thread && thread != objc_thread_id();
}

static void askAboutThreads(void) {
  objc_condition_t condition = objc_condition_allocate();
  mutex = objc_mutex_allocate();
  ASK(objc_mutex_lock(NULL));
  ASK(objc_mutex_trylock(NULL));
  ASK(objc_mutex_unlock(NULL));
  ASK(objc_mutex_deallocate(NULL));
  ASK(objc_mutex_unlock(mutex));
  ASK(objc_mutex_deallocate(mutex));
  ASK((objc_mutex_lock(mutex), objc_mutex_trylock(mutex)));
  ASK((objc_mutex_lock(mutex), objc_mutex_lock(mutex), objc_mutex_unlock(mutex)));
  ASK((objc_mutex_lock(mutex), mutex->owner == objc_thread_id()));
  ASK((objc_mutex_lock(mutex), objc_mutex_deallocate(mutex)));
  ASK(objc_condition_signal(NULL));
  ASK(objc_condition_broadcast(NULL));
  ASK(objc_condition_deallocate(NULL));
  ASK(objc_condition_signal(condition));
  ASK(objc_condition_deallocate(condition));
  ASK(objc_condition_wait(condition, NULL));
  ASK(objc_condition_wait(condition, mutex));
  ASK((objc_mutex_lock(mutex), objc_mutex_lock(mutex), objc_condition_wait(condition, mutex)));
  ASK(objc_thread_get_priority());
  ASK(objc_thread_set_priority(OBJC_THREAD_LOW_PRIORITY));
  ASK(objc_thread_set_priority(OBJC_THREAD_INTERACTIVE_PRIORITY));
  ASK(objc_thread_set_priority(-5));
  ASK(!objc_thread_get_data());
  ASK(objc_thread_set_data(&mutex));
  ASK(!objc_set_thread_callback(sayThreaded));
  ASK(runThread());
  ASK((objc_mutex_lock(mutex), runThread()));
  ASK((objc_set_thread_callback(sayThreaded), runThread(), runThread()));
  ASK((objc_set_thread_callback(sayThreaded), objc_thread_add(), runThread()));
}

void askAboutExtensions(void) {
  askAboutSelectors();
  askAboutHooks();
  askAboutThreads();
  ASK(object_getClass(@"text"));
  ASK([@"text" cString]);
  ASK([@"text" length]);
  ASK([@"text" isEqual:@"other"]);
  ASK([@protocol(Low) class]);
  ASK([@protocol(Low) isEqual:objc_getProtocol("Low")]);
  ASK([@protocol(Low) isEqual:@"text"]);
  ASK([@protocol(Low) isEqual:nil]);
  ASK([(id)CLASS(Object) class]);
  ASK(!method_getDescription(NULL));
  ASK(method_getDescription(METHOD(Parent, two))->types);
  ASK(!method_get_imp(NULL));
  ASK(__objc_responds_to(NEW(Lazy), NAMED(late)));
  ASK(__objc_responds_to(NEW(Resolver), NAMED(addOne)));
  ASK(objc_skip_offset("+16@"));
  ASK(objc_skip_offset("@"));
  ASK(!objc_malloc(0));
  ASK(*(char *)objc_calloc(4, 4));
  ASK(!objc_realloc(NULL, 4));
  ASK(!objc_realloc(objc_atomic_malloc(4), 0));
}
