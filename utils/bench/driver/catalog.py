"""Every row of the report, with its target. A Job names a WORKLOAD in ../workloads."""

from dataclasses import replace

from .model import Comparison, Job, Program, Quotient, Row, Section, Variant

RELINKED = (Variant.APPLE, Variant.GNUSTEP)
MOST_IMAGES = 300

# Ten times the data outgrows a level of the processor's caches, so "flat" needs some room.
FLAT_TIME = 1.5
FLAT_MEMORY = 1.25


def goals(relinked: float | None = None, **others: float) -> dict[Variant, float]:
    speedups = dict.fromkeys(RELINKED, relinked) if relinked else {}
    return speedups | {Variant(name): goal for name, goal in others.items()}


def timed(name: str, title: str, job: Job | str, relinked: float | None = None,
          **others: float) -> Comparison:
    """A row's targets are speed-ups over the peer: for both relinked variants, or by name."""
    jobs = (Job(job) if isinstance(job, str) else job,)
    return Comparison(name, title, jobs, goals(relinked, **others))


def sends() -> list[Row]:
    return [
        timed("c-call", "Call through a C function pointer", "functionCall"),
        timed("send", "Cached send", "send", 2.5, swapped=1.2),
        Quotient("send.over-c-call", "Cached send / C call", (Job("send"), Job("functionCall")),
                 at_most=1.3, judged=RELINKED),
        timed("send.function", "Cached send, by objc_msgSend", "sendByFunction"),
        timed("send.class", "Send to a class", "sendToClass"),
        timed("send.super", "Send that calls super", "sendToSuper", 2),
        timed("send.nil", "Send to nil", "sendToNil"),
        timed("send.structure", "Send that returns a structure", "sendReturningStructure"),
        timed("send.double", "Send that returns a double", "sendReturningDouble"),
        timed("send.block", "Send to a block's IMP", "sendToBlock"),
        timed("random.64", "Random sends over 64 classes", Job("randomSends", 64), 1.8),
        timed("random.2000", "Random sends over 2,000 classes", Job("randomSends", 2000), 5),
        timed("random.2000.own", "The same, half of their selectors their own",
              Job("randomSendsOfOwnSelectors", 2000)),
        timed("random.varied", "Over 64 classes, to 24 different IMPs",
              Job("randomSendsToVariedMethods", 64)),
        timed("random.receivers", "One selector over 64 classes", Job("randomReceivers", 64)),
        timed("random.selectors", "200 selectors on one class", Job("randomSelectors", 200)),
        timed("first.class", "First send to a new class", Job("firstSend", 200), 20),
        timed("first.selector", "First send of each later selector",
              Job("firstSendOfEachSelector", 200)),
    ]


def constant_caches() -> list[Row]:
    return [
        timed("constant.64", "Random sends over 64 classes",
              Job("constantRandomSends", 64, peer_workload="randomSends", apple_only=True)),
        timed("constant.2000", "Random sends over 2,000 classes",
              Job("constantRandomSends", 2000, peer_workload="randomSends", apple_only=True)),
        timed("constant.first", "First send of each later selector",
              Job("constantFirstSendOfEachSelector", 200,
                  peer_workload="firstSendOfEachSelector", apple_only=True)),
        timed("constant.build", "Build one, for 24 methods",
              Job("buildConstantCache", 200, apple_only=True)),
    ]


def classes() -> list[Row]:
    return [
        timed("make.class", "Make a class of 24 methods", Job("makeClass", 200), 10),
        timed("make.selector", "Register a new selector", Job("makeSelector", 2000)),
        timed("make.image", "dlopen an image and use its class",
              Job("loadImage", MOST_IMAGES // 10)),
        timed("change.exchange", "Exchange two methods, and send", "exchangeMethodsAndSend"),
        timed("change.base.10", "Change a method under 10 subclasses",
              Job("changeBaseMethod", 10)),
        timed("change.base.1000", "Change a method under 1,000 subclasses",
              Job("changeBaseMethod", 1000)),
        Comparison("change.per-subclass", "The same, per subclass that used it since",
                   (Job("changeBaseMethodInUse", 1000),), at_most_nanoseconds=20),
    ]


def memory() -> list[Row]:
    return [
        timed("retain", "Retain and release", "retainRelease", apple=7, gnustep=6),
        timed("retain.function", "By objc_retain and objc_release", "retainReleaseByFunction"),
        timed("retain.message", "By objc_msgSend", "retainReleaseByMessage"),
        timed("retain.20000", "Over 20,000 objects", Job("retainReleaseMany", 20000)),
        timed("retain.store", "Strong store under ARC", "storeStrong"),
        timed("alloc", "Alloc, init, release", "allocate", 3),
        timed("alloc.20000", "The same, 20,000 at a time", Job("allocateMany", 20000), 2.5),
        timed("alloc.new", "By +new", "allocateByNew"),
        timed("alloc.function", "By class_createInstance", "allocateByFunction"),
        timed("alloc.dealloc", "With a -dealloc", "allocateWithDealloc"),
        timed("autorelease", "Autorelease and drain, 100 to a pool", Job("autorelease", 100), 5),
        timed("autorelease.1", "One to a pool", "autorelease"),
        timed("autorelease.20000", "20,000 to a pool", Job("autorelease", 20000)),
        timed("autorelease.function", "By objc_retainAutorelease",
              Job("autoreleaseByFunction", 100)),
        timed("autorelease.return", "An autoreleased return", "autoreleasedReturn", 5),
        timed("weak.load", "Weak load", "weakLoad", 4),
        timed("weak.load.function", "By objc_loadWeakRetained", "weakLoadByFunction"),
        timed("weak.store", "Weak store", "weakStore"),
        timed("weak.variable", "Make, load and end a weak variable", "weakVariable"),
        timed("weak.life", "A weak reference's life, with its object's", "weakLife", 2.5),
        timed("weak.life.2000", "The same, 2,000 at a time", Job("weakLifeOfManyObjects", 2000)),
        timed("weak.shared.2000", "2,000 references to one object",
              Job("manyWeakReferencesToOneObject", 2000)),
        timed("block", "Block copy and release, capturing an object", "copyBlockWithObject", 3),
        timed("block.scalar", "Capturing a number", "copyBlock"),
        timed("block.variable", "Capturing a __block variable", "copyBlockWithVariable"),
        timed("block.heap", "Already on the heap", "copyHeapBlock"),
        timed("block.store", "Store a block under ARC", "storeBlock"),
    ]


def attachments() -> list[Row]:
    return [
        timed("property.set", "Atomic property set", "setAtomic", 3),
        timed("property.function", "By objc_setProperty_atomic", "setAtomicByFunction"),
        timed("property.get", "Atomic property get", "getAtomic"),
        timed("property.nonatomic", "Nonatomic property set", "setNonatomic"),
        timed("property.structure", "Atomic structure, set and get", "setAndGetAtomicStructure"),
        timed("lock", "@synchronized", "synchronize", 2),
        timed("lock.function", "By objc_sync_enter", "synchronizeByFunction"),
        timed("lock.2000", "Over 2,000 objects", Job("synchronizeMany", 2000)),
        timed("lock.first", "First lock of an object, and its release", Job("firstLock", 200), 20),
        timed("association.get", "Get an association", "getAssociation", 2),
        timed("association.keys", "Among 100 keys", Job("getAssociationAmongKeys", 100)),
        timed("association.2000", "Over 2,000 objects", Job("getAssociation", 2000)),
        timed("association.set", "Replace an association", "setAssociation"),
        timed("association.first", "First association, and the release",
              Job("firstAssociation", 200), 20),
    ]


def reflection() -> list[Row]:
    lookups = [
        timed("reflect.class", "objc_getClass", "classByName", 1),
        timed("reflect.class.2000", "Among 2,000 classes", Job("classByNameAmongMany", 2000), 1),
        timed("reflect.selector", "sel_registerName", "selectorByName", 1),
        timed("reflect.selector.2000", "Among 2,000 selectors",
              Job("selectorByNameAmongMany", 2000), 1),
        timed("reflect.name", "sel_getName", "nameOfSelector", 1),
        timed("reflect.protocol", "objc_getProtocol", "protocolByName", 1),
        timed("reflect.ivar", "class_getInstanceVariable", "ivarByName", 1),
        timed("reflect.property", "class_getProperty", "propertyByName", 1),
        timed("reflect.method", "class_getInstanceMethod", "inheritedMethod", 1),
        timed("reflect.imp", "class_getMethodImplementation", "implementation", 1),
        timed("reflect.responds", "class_respondsToSelector: yes", "responds", 1),
        timed("reflect.responds.no", "class_respondsToSelector: no", "doesNotRespond", 1),
        timed("reflect.conforms", "class_conformsToProtocol: yes", "conforms", 1),
        timed("reflect.conforms.no", "class_conformsToProtocol: no", "doesNotConform", 1),
    ]
    jobs = tuple(row.jobs[0] for row in lookups)
    return [*lookups, Comparison("reflect.mean", "Reflection, geometric mean", jobs, goals(2))]


def exceptions() -> list[Row]:
    return [
        timed("throw.c++", "C++ throw and catch", "cxxThrowAndCatch"),
        timed("throw", "Throw and catch", "throwAndCatch"),
        Quotient("throw.over-c++", "Throw / C++ throw",
                 (Job("throwAndCatch"), Job("cxxThrowAndCatch")), at_most=1.2, judged=RELINKED),
        timed("throw.16", "Through 16 frames", Job("throwAndCatch", 16)),
        Quotient("throw.16.over-c++", "Through 16 frames / C++",
                 (Job("throwAndCatch", 16), Job("cxxThrowAndCatch", 16))),
        timed("throw.function", "By objc_exception_throw", "throwByFunction"),
        timed("throw.finally", "Through @finally", "throwThroughFinally"),
    ]


def from_library(rows: list[Row]) -> list[Row]:
    """The same workloads again. Only the cached send has a target there."""
    return [Comparison(f"{row.name}@library", row.title,
                       tuple(replace(job, program=Program.LIBRARY) for job in row.jobs),
                       goals(1.7 if row.name == "send" else None))
            for row in rows if isinstance(row, Comparison)]


def two_threads() -> list[Row]:
    def row(name: str, title: str, workload: str, at_least: float | None = 1.8) -> Row:
        return Quotient(f"threads.{name}", title, (Job(workload), Job(workload, threads=2)),
                        scale=2, at_least=at_least)

    return [
        row("c-call", "C calls: what the machine allows", "functionCall", None),
        row("send", "Sends", "send"),
        row("retain", "Retain and release", "retainRelease"),
        row("weak.load", "Weak loads", "weakLoad"),
        row("weak.life", "Weak references' lives", "weakLife"),
        row("association", "Associations", "getAssociation"),
        row("lock", "@synchronized", "synchronize"),
        row("alloc", "Allocation", "allocate"),
    ]


def contention() -> list[Row]:
    def row(name: str, title: str, workload: str) -> Row:
        return Quotient(f"contended.{name}", title,
                        (Job(workload, 64), Job(workload + "UnderMutex", 64)), at_most=2)

    return [
        row("weak.load", "Weak loads", "crowdLoads"),
        row("property", "Atomic property gets", "crowdGets"),
        row("lock", "@synchronized", "crowdCounts"),
    ]


def ten_times() -> list[Row]:
    def rows(name: str, title: str, workload: str, size: int, weigh: bool = True) -> list[Row]:
        jobs = (Job(workload, 10 * size), Job(workload, size))
        time = Quotient(f"flat.{name}", f"{title}, {size:,} to {10 * size:,}", jobs,
                        at_most=FLAT_TIME)
        space = Quotient(f"flat.{name}.memory", f"{title}: memory for each", jobs, scale=0.1,
                         at_most=FLAT_MEMORY, memory=True)
        return [time, space] if weigh else [time]

    return [
        *rows("class.make", "Make classes", "makeClass", 200),
        *rows("class.first", "First sends to classes", "firstSend", 200),
        *rows("class.find", "Find classes", "classByNameAmongMany", 200, weigh=False),
        *rows("selector.make", "Register selectors", "makeSelector", 2000),
        *rows("selector.find", "Find selectors", "selectorByNameAmongMany", 2000, weigh=False),
        *rows("selector.send", "Send selectors", "randomSelectors", 200, weigh=False),
        *rows("object.alloc", "Allocate objects", "allocateMany", 20000),
        *rows("object.lock", "Lock objects", "synchronizeMany", 2000),
        *rows("object.association", "Objects' associations", "getAssociation", 2000),
        *rows("weak.objects", "Weakly held objects", "weakLifeOfManyObjects", 2000),
        *rows("weak.shared", "References to one", "manyWeakReferencesToOneObject", 2000),
        *rows("image", "Load images", "loadImage", MOST_IMAGES // 10),
    ]


def programs() -> list[Row]:
    def foundation(workload: str) -> Job:
        return Job(workload, 500, program=Program.FOUNDATION)

    whole = Job("whole-run", program=Program.WHOLE_RUN)
    return [
        timed("whole.time", "3,000 classes, one in ten used: time", whole, swapped=6),
        Comparison("whole.memory", "The same: peak memory", (whole,), goals(swapped=3),
                   memory=True),
        timed("foundation", "A Foundation program", foundation("wholeProgram"), 1.4, swapped=1.3),
        timed("foundation.strings", "Its strings", foundation("strings")),
        timed("foundation.collections", "Its collections", foundation("collections")),
        timed("foundation.kvc", "Its key-value coding", foundation("keyValueCoding")),
        timed("foundation.json", "Its JSON", foundation("json")),
    ]


def gcc() -> list[Row]:
    def job(workload: str, size: int = 1) -> Job:
        return Job(workload, size, program=Program.GCC)

    return [
        timed("gcc.send", "Send by objc_msg_lookup", job("send"), gcc=1, swapped=1),
        timed("gcc.class", "Send to a class", job("sendToClass")),
        timed("gcc.nil", "Send to nil", job("sendToNil")),
        timed("gcc.super", "Send that calls super", job("sendToSuper")),
        timed("gcc.random.64", "Random sends over 64 classes", job("randomSends", 64)),
        timed("gcc.random.2000", "Random sends over 2,000 classes", job("randomSends", 2000),
              gcc=2, swapped=2),
        timed("gcc.random.2000.own", "The same, half of their selectors their own",
              job("randomSendsOfOwnSelectors", 2000), gcc=2, swapped=2),
    ]


def catalog() -> list[Section]:
    operations = [
        Section("Sends", sends()),
        Section("Constant caches (the peer's are ordinary)", constant_caches()),
        Section("Classes and methods", classes()),
        Section("Objects and blocks", memory()),
        Section("Properties, locks and associations", attachments()),
        Section("Reflection", reflection()),
        Section("Exceptions", exceptions()),
    ]
    return [
        *operations,
        Section("From a shared library",
                from_library([row for section in operations for row in section.rows])),
        Section("Work done by two threads / by one", two_threads()),
        Section("CPU time of 64 threads on one object / under a pthread mutex", contention()),
        Section("Cost of each at ten times as many", ten_times()),
        Section("Whole programs", programs()),
        Section("GCC's ABI (the peer is GCC's libobjc)", gcc()),
    ]
