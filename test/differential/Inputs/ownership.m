// Questions about counts, pools, weak references, associations and blocks, which only libobjc2 has.
#include "subjects.h"

#include <objc/blocks_runtime.h>
#include <objc/objc-arc.h>

BOOL objc_create_block_classes_as_subclasses_of(Class);

/// Leaves counting to the runtime, and says when it dies.
@interface Counted : Root {
@public
  __weak id weak;
  void (^lastWords)(id);
}
@end

@implementation Counted
- (void)_ARCCompliantRetainRelease {
}
- (void)dealloc {
  SAY("dealloc");
  if (lastWords)
    lastWords(self);
  object_dispose(self);
}
@end

#define COUNT_OF(object) object_getRetainCount_np(object)
#define PENDING objc_arc_autorelease_count_np()

static id one, weak, other;
static void *pool;
static char key;

static int whileDying(void (^lastWords)(id)) {
  Counted *counted = one = NEW(Counted);
  counted->lastWords = lastWords;
  objc_initWeak(&weak, counted);
  objc_release(counted);
  return 0;
}

static void askAboutCounts(void) {
  ASK(!objc_retain(nil));
  ASK(COUNT_OF(NEW(Counted)));
  ASK(COUNT_OF(objc_retain(NEW(Counted))));
  ASK(COUNT_OF(objc_retain_fast_np(NEW(Loud))));
  ASK(COUNT_OF(objc_retain(NEW(Root))));
  ASK(!objc_retain(NEW(Loud)));
  ASK(!objc_retain(NEW(Lazy)));
  ASK(!objc_retain((id)CLASS(Loud)));
  ASK(!objc_retain((id) @protocol(Low)));
  ASK((objc_release(NEW(Loud)), 0));
  ASK((objc_release(NEW(Counted)), 0));
  ASK((objc_release_fast_np(NEW(Counted)), 0));
  ASK(objc_release_fast_no_destroy_np(NEW(Counted)));
  ASK(objc_release_fast_no_destroy_np(objc_retain(NEW(Counted))));
  ASK((one = NEW(Counted), objc_release_fast_no_destroy_np(one), COUNT_OF(one)));
  ASK(((long *)objc_retain(NEW(Counted)))[-1] == 1);
  ASK((one = NEW(Loud), objc_storeStrong(&one, one), 0));
  ASK((one = NEW(Counted), objc_storeStrong(&one, nil), !one));
  ASK(whileDying(^(id dying) {
    SAY(COUNT_OF(objc_retain(dying)));
  }));
  ASK(whileDying(^(id dying) {
    objc_release(dying);
  }));
}

static void askAboutPools(void) {
#define PUSH (pool = objc_autoreleasePoolPush())
#define POP objc_autoreleasePoolPop(pool)
#define ADD objc_autorelease(NEW(Counted))
  ASK(PENDING);
  ASK((PUSH, PENDING));
  ASK((PUSH, ADD, ADD, PENDING));
  ASK((PUSH, objc_autorelease(nil), PENDING));
  ASK((PUSH, ADD, POP, PENDING));
  ASK((PUSH, ADD, POP, ADD, POP, PENDING));
  ASK((PUSH, ADD, objc_autoreleasePoolPush(), ADD, POP, PENDING));
  ASK((PUSH, ADD, PUSH, ADD, objc_autoreleasePoolPop(NULL), PENDING));
  ASK((PUSH, ADD, objc_autoreleasePoolPop(&key), PENDING));
  ASK(PUSH == objc_autoreleasePoolPush());
  ASK((ADD, PENDING));
  ASK(!objc_autorelease(NEW(Loud)));
  ASK((PUSH, objc_autorelease(NEW(Loud)), POP, 0));
  ASK((PUSH, objc_retainAutorelease(NEW(Loud)), POP, 0));
  ASK((PUSH, objc_autorelease((id)CLASS(Root)), PENDING));
  ASK((PUSH, objc_arc_autorelease_count_for_object_np(objc_retainAutorelease(ADD))));
  ASK((PUSH, objc_autoreleaseReturnValue(NEW(Counted)), PENDING));
  ASK((PUSH, COUNT_OF(objc_retainAutoreleasedReturnValue(ADD)) - PENDING));
}

static void askAboutWeakReferences(void) {
#define WATCH(cls) (one = NEW(cls), objc_initWeak(&weak, one))
  ASK(WATCH(Counted) == one);
  ASK((WATCH(Counted), weak == one));
  ASK((WATCH(Counted), COUNT_OF(objc_loadWeakRetained(&weak))));
  ASK((WATCH(Counted), objc_release(one), !objc_loadWeakRetained(&weak)));
  ASK((WATCH(Counted), object_dispose(one), 0));
  ASK((WATCH(Counted), PUSH, objc_loadWeak(&weak), PENDING));
  ASK((WATCH(Counted), !objc_storeWeak(&weak, nil)));
  ASK((WATCH(Counted), objc_moveWeak(&other, &weak), !weak));
  ASK((WATCH(Counted), objc_copyWeak(&other, &weak), objc_loadWeakRetained(&other) == one));
  ASK((WATCH(Counted), objc_delete_weak_refs(one)));
  ASK((WATCH(Counted), other = weak, weak = nil, objc_loadWeakRetained(&other) == one));
  ASK(WATCH(Loud) == one);
  ASK((WATCH(Loud), objc_loadWeakRetained(&weak) == one));
  ASK((WATCH(Loud), objc_copyWeak(&other, &weak), 0));
  ASK((WATCH(Loud), objc_moveWeak(&other, &weak), 0));
  ASK((WATCH(Loud), objc_delete_weak_refs(one), !objc_loadWeakRetained(&weak)));
  ASK((objc_initWeak(&weak, (id)CLASS(Root)), (Class)objc_loadWeakRetained(&weak)));
  ASK(whileDying(^(id dying) {
    SAY(!objc_loadWeakRetained(&weak));
  }));
  ASK(whileDying(^(id dying) {
    SAY(!objc_storeWeak(&other, dying));
  }));
  QUESTION("a weak ivar is set and got by reflection") {
    PUSH;
    Counted *holder = NEW(Counted);
    object_setIvar(holder, IVAR(Counted, weak), one = NEW(Counted));
    SAY(object_getIvar(holder, IVAR(Counted, weak)) == one);
    POP;
    objc_release(one);
    SAY(!object_getIvar(holder, IVAR(Counted, weak)));
  }
}

static void askAboutAssociations(void) {
#define ATTACH(value, policy) objc_setAssociatedObject(one = NEW(Counted), &key, value, policy)
#define ATTACHED objc_getAssociatedObject(one, &key)
  ASK(!objc_getAssociatedObject(NEW(Root), &key));
  ASK(!objc_getAssociatedObject(nil, &key));
  ASK((objc_removeAssociatedObjects(nil), 0));
  ASK((ATTACH(NEW(Loud), OBJC_ASSOCIATION_ASSIGN), !ATTACHED));
  ASK((ATTACH(NEW(Loud), OBJC_ASSOCIATION_RETAIN_NONATOMIC), PUSH, !ATTACHED));
  ASK((ATTACH(NEW(Loud), OBJC_ASSOCIATION_RETAIN), PUSH, !ATTACHED));
  ASK((ATTACH(NEW(Loud), OBJC_ASSOCIATION_COPY_NONATOMIC), PUSH, !ATTACHED));
  ASK((ATTACH(NEW(Loud), OBJC_ASSOCIATION_COPY), PUSH, !ATTACHED));
  ASK((ATTACH(NEW(Loud), 2), !ATTACHED));
  ASK((ATTACH(NEW(Loud), OBJC_ASSOCIATION_RETAIN), objc_release(one), 0));
  ASK((ATTACH(NEW(Loud), OBJC_ASSOCIATION_RETAIN), objc_removeAssociatedObjects(one), !ATTACHED));
  ASK((ATTACH(NEW(Loud), OBJC_ASSOCIATION_RETAIN), objc_setAssociatedObject(one, &key, nil, 0), 0));
  ASK((ATTACH(NEW(Root), OBJC_ASSOCIATION_ASSIGN), object_getClass(one)));
  QUESTION("a subclass is asked for its superclass's association") {
    objc_setAssociatedObject((id)CLASS(Parent), &key, NEW(Root), OBJC_ASSOCIATION_ASSIGN);
    SAY(!objc_getAssociatedObject((id)CLASS(Parent), &key));
    SAY(!objc_getAssociatedObject((id)CLASS(Child), &key));
  }
}

static void askAboutBlocks(void) {
  int number = 4;
  int (^global)(id) = ^(id self) {
    return 3;
  };
  int (^local)(id) = ^(id self) {
    return number;
  };
  void *heap;
  ASK(!_Block_copy(NULL));
  ASK(_Block_copy(global) == global);
  ASK(_Block_copy(local) == local);
  ASK((heap = _Block_copy(local), _Block_copy(heap) == heap));
  ASK(objc_retain((id)local) == (id)local);
  ASK(objc_retainBlock((id)local) == (id)local);
  ASK((_Block_release(local), local(nil)));
  ASK(block_getType_np(local));
  ASK(block_copyIMPTypeEncoding_np((id)local));
  ASK(block_copyIMPTypeEncoding_np((id) ^ (int first){}));
  ASK(((int (*)(id, SEL))imp_implementationWithBlock((id)local))(nil, NULL));
  ASK(imp_getBlock(imp_implementationWithBlock((id)global)) == global);
  ASK(!imp_getBlock((IMP)returnSeven));
  ASK(imp_removeBlock((IMP)returnSeven));
  ASK(imp_removeBlock(imp_implementationWithBlock((id)local)));
#define ADOPT objc_create_block_classes_as_subclasses_of(CLASS(Root))
  ASK((ADOPT, ADOPT));
  ASK((ADOPT, object_getClass((id)local)));
  ASK((ADOPT, class_getSuperclass(CLASS(_NSConcreteMallocBlock))));
  ASK((ADOPT, class_getSuperclass(CLASS(_NSBlock))));
  ASK((ADOPT, [(id)global one]));
  QUESTION("a weak reference to a block ends with it") {
    ADOPT;
    objc_initWeak(&weak, heap = _Block_copy(local));
    _Block_release(heap);
    SAY(!objc_loadWeakRetained(&weak));
  }
  QUESTION("a block captures an object, and one in a __block variable") {
    id captured = NEW(Loud);
    __block id shared = NEW(Loud);
    _Block_release(_Block_copy(^{
      return captured == shared;
    }));
  }
  QUESTION("a block in a __block variable is copied with it") {
    __block int (^inner)(id) = local;
    _Block_copy(^{
      return inner;
    });
    SAY(inner == local);
  }
}

void askAboutOwnership(void) {
  askAboutCounts();
  askAboutPools();
  askAboutWeakReferences();
  askAboutAssociations();
  askAboutBlocks();
}
