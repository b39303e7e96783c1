"""Every row of the report, with its target. A Job names a WORKLOAD in ../workloads."""

from dataclasses import replace

from .model import Comparison, Count, Job, Program, Quotient, Row, Section, Threads, Variant

RELINKED = (Variant.APPLE, Variant.GNUSTEP)
MOST_IMAGES = 300

# Ten times the data outgrows a level of the processor's caches, so "flat" needs some room.
FLAT_TIME = 1.5
FLAT_MEMORY = 1.25

# The everyday operations on counts and locks. They are also timed with a second thread, have their
# locked instructions counted, and make up the geometric mean.
COUNTING = ("retain", "autorelease", "autorelease.return", "property.set", "weak.load", "weak.life",
            "alloc", "alloc.20000", "block", "lock")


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
        timed("send", "Cached send", "send"),
        Quotient("send.over-c-call", "Cached send / C call", (Job("send"), Job("functionCall")),
                 at_most=1.3, judged=RELINKED),
        timed("send.function", "Cached send, by objc_msgSend", "sendByFunction"),
        timed("send.class", "Send to a class", "sendToClass"),
        timed("send.super", "Send that calls super", "sendToSuper"),
        timed("send.nil", "Send to nil", "sendToNil"),
        timed("send.structure", "Send that returns a structure", "sendReturningStructure"),
        timed("send.double", "Send that returns a double", "sendReturningDouble"),
        timed("send.block", "Send to a block's IMP", "sendToBlock"),
        timed("random.64", "Random sends over 64 classes", Job("randomSends", 64), 1.6),
        timed("random.2000", "Random sends over 2,000 classes", Job("randomSends", 2000), 3.4),
        timed("random.2000.own", "The same, half of their selectors their own",
              Job("randomSendsOfOwnSelectors", 2000)),
        timed("random.varied", "Over 64 classes, to 24 different IMPs",
              Job("randomSendsToVariedMethods", 64)),
        timed("random.receivers", "One selector over 64 classes", Job("randomReceivers", 64)),
        timed("random.selectors", "200 selectors on one class", Job("randomSelectors", 200)),
        timed("first.class", "First send to a new class", Job("firstSend", 200), 20),
        timed("first.selector", "First send of each later selector",
              Job("firstSendOfEachSelector", 200)),
        *(Comparison(f"cache.{count}.memory", f"1,000 classes of {count} selectors: for each",
                     (Job("fillThousandCaches", count),), at_most=128, memory=True,
                     items=1000 * count) for count in (100, 250, 600)),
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
        timed("make.class", "Make a class of 24 methods", Job("makeClass", 200)),
        timed("make.selector", "Register a new selector", Job("makeSelector", 2000)),
        timed("make.image", "dlopen an image and use its class",
              Job("loadImage", MOST_IMAGES // 10)),
        timed("change.exchange", "Exchange two methods, and send", "exchangeMethodsAndSend"),
        timed("change.base.10", "Change a method under 10 subclasses",
              Job("changeBaseMethod", 10)),
        timed("change.base.1000", "Change a method under 1,000 subclasses",
              Job("changeBaseMethod", 1000)),
        Comparison("change.send.2000", "Change it and send once, under 2,000 subclasses",
                   (Job("changeBaseMethodAndSend", 2000),), at_most=200),
        Comparison("change.per-subclass", "Change it: for each subclass that used it since",
                   (Job("changeBaseMethodInUse", 1000),), at_most=20),
    ]


def memory() -> list[Row]:
    return [
        timed("retain", "Retain and release", "retainRelease", 6),
        timed("retain.function", "By objc_retain and objc_release", "retainReleaseByFunction"),
        timed("retain.message", "By objc_msgSend", "retainReleaseByMessage"),
        timed("retain.20000", "Over 20,000 objects", Job("retainReleaseMany", 20000)),
        timed("retain.store", "Strong store under ARC", "storeStrong"),
        timed("alloc", "Alloc, init, release", "allocate", 4),
        timed("alloc.20000", "Alloc, init, release, 20,000 at a time",
              Job("allocateMany", 20000), 3),
        timed("alloc.new", "By +new", "allocateByNew"),
        timed("alloc.function", "By class_createInstance", "allocateByFunction"),
        timed("alloc.dealloc", "With a -dealloc", "allocateWithDealloc"),
        timed("autorelease", "Autorelease and drain, 100 to a pool", Job("autorelease", 100), 6),
        timed("autorelease.1", "One to a pool", "autorelease"),
        timed("autorelease.20000", "20,000 to a pool", Job("autorelease", 20000)),
        timed("autorelease.function", "By objc_retainAutorelease",
              Job("autoreleaseByFunction", 100)),
        timed("autorelease.return", "An autoreleased return", "autoreleasedReturn", 5),
        timed("weak.load", "Weak load", "weakLoad", 5),
        timed("weak.load.function", "By objc_loadWeakRetained", "weakLoadByFunction"),
        timed("weak.store", "Weak store", "weakStore"),
        timed("weak.variable", "Make, load and end a weak variable", "weakVariable"),
        timed("weak.life", "A weak reference's life, with its object's", "weakLife", 3.5),
        timed("weak.life.2000", "The same, 2,000 at a time", Job("weakLifeOfManyObjects", 2000)),
        timed("weak.shared.2000", "2,000 references to one object",
              Job("manyWeakReferencesToOneObject", 2000)),
        timed("block", "Block copy and release, capturing an object", "copyBlockWithObject", 4),
        timed("block.scalar", "Capturing a number", "copyBlock"),
        timed("block.variable", "Capturing a __block variable", "copyBlockWithVariable"),
        timed("block.heap", "Already on the heap", "copyHeapBlock"),
        timed("block.store", "Store a block under ARC", "storeBlock"),
    ]


def attachments() -> list[Row]:
    return [
        timed("property.set", "Atomic property set", "setAtomic", 6),
        timed("property.function", "By objc_setProperty_atomic", "setAtomicByFunction"),
        timed("property.get", "Atomic property get", "getAtomic"),
        timed("property.nonatomic", "Nonatomic property set", "setNonatomic"),
        timed("property.structure", "Atomic structure, set and get", "setAndGetAtomicStructure"),
        timed("lock", "@synchronized", "synchronize", 3),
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
    """The rows in which the caller's place matters, again."""
    return [Comparison(f"{row.name}@library", row.title,
                       tuple(replace(job, program=Program.LIBRARY) for job in row.jobs))
            for row in rows if isinstance(row, Comparison)
            and (row.name in COUNTING or row.name.startswith(("c-call", "send", "random")))]


def with_second_thread(row: Row) -> Job:
    return replace(row.jobs[0], threads=Threads.ONE_OF_TWO)


def means(counting: list[Row]) -> list[Row]:
    return [
        Comparison("mean", "Geometric mean", tuple(row.jobs[0] for row in counting), goals(5)),
        Comparison("mean.thread", "The same, with a second thread",
                   tuple(map(with_second_thread, counting))),
    ]


def second_thread(counting: list[Row]) -> list[Row]:
    yardstick = Job("addTwiceLocked")
    return [
        *(timed(f"{row.name}.thread", row.title, with_second_thread(row)) for row in counting),
        Quotient("retain.over-additions", "Retain and release / two bare locked additions",
                 (with_second_thread(counting[0]), yardstick), at_most=1.2),
        timed("additions", "Two bare locked additions", yardstick),
    ]


def locked_instructions(counting: list[Row]) -> list[Row]:
    """Stepping through 20,000 objects would take seconds."""
    rows: list[Row] = [Count("additions.locked", "Two bare locked additions",
                             (Job("addTwiceLocked", locked=True),))]
    for row in (each for each in counting if each.jobs[0].size <= 100):
        rows += [Count(f"{row.name}.locked", row.title, (replace(row.jobs[0], locked=True),)),
                 Count(f"{row.name}.thread.locked", "The same, with a second thread",
                       (replace(with_second_thread(row), locked=True),),
                       at_most=0 if row.name == "alloc" else None)]
    return rows


def two_threads() -> list[Row]:
    def row(name: str, title: str, workload: str, at_least: float | None = 1.8) -> Row:
        jobs = Job(workload, threads=Threads.ONE_OF_TWO), Job(workload, threads=Threads.TWO)
        return Quotient(f"threads.{name}", title, jobs, scale=2, at_least=at_least)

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
    def job(name: str, threads: Threads = Threads.ONE) -> Job:
        return Job(name, threads=threads, program=Program.ON_FOUNDATION)

    def on_foundation(name: str, title: str) -> Comparison:
        return timed(f"program.{name}", title, job(name), apple=2, swapped=1.4)

    def in_own_classes(name: str, title: str) -> list[Comparison]:
        return [timed(f"program.{name}", title, job(name), apple=3, swapped=2.3),
                timed(f"program.{name}.thread", f"{title}, on a second thread",
                      job(name, Threads.ONE_OF_TWO), apple=2.5, swapped=2)]

    times = [
        on_foundation("model", "Model layer: JSON, keys and observers"),
        on_foundation("index", "Search index: strings and collections"),
        on_foundation("pipeline", "Log pipeline on operation queues"),
        *in_own_classes("interpreter", "Interpreter"),
        *in_own_classes("graph", "Tree of views"),
        timed("program.start", "Start of a Foundation program", job("start"), apple=1),
        timed("whole", "3,000 classes, one in ten used", Job("whole", program=Program.WHOLE_RUN),
              6, swapped=6),
    ]
    return [*times, *(Comparison(f"{row.name}.memory", f"{row.title}: memory", row.jobs,
                                 goals(apple=1, swapped=1), memory=True) for row in times)]


def gcc() -> list[Row]:
    def job(workload: str, size: int = 1) -> Job:
        return Job(workload, size, program=Program.GCC)

    return [
        timed("gcc.send", "Send by objc_msg_lookup", job("send"), gcc=1, swapped=1),
        timed("gcc.class", "Send to a class", job("sendToClass")),
        timed("gcc.nil", "Send to nil", job("sendToNil")),
        timed("gcc.super", "Send that calls super", job("sendToSuper")),
        timed("gcc.random.64", "Random sends over 64 classes", job("randomSends", 64)),
        timed("gcc.random.2000", "Random sends over 2,000 classes", job("randomSends", 2000)),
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
    rows = {row.name: row for section in operations for row in section.rows}
    counting = [rows[name] for name in COUNTING]
    return [
        Section("Whole programs", programs()),
        *operations,
        Section("In a process with a second thread", second_thread(counting)),
        Section("The ten everyday operations together", means(counting)),
        Section("Locked instructions", locked_instructions(counting)),
        Section("From a shared library", from_library(list(rows.values()))),
        Section("Work done by two threads / by one", two_threads()),
        Section("CPU time of 64 threads on one object / under a pthread mutex", contention()),
        Section("Cost of each at ten times as many", ten_times()),
        Section("GCC's ABI (the peer is GCC's libobjc)", gcc()),
    ]
