"""Writes the source of the whole-run program: many classes, few of them used."""

from pathlib import Path

CLASSES = 3000
METHODS = 20
CLASSES_PER_FILE = 250
USE_EVERY = 10

# The root is declared here, so that a change to the runtime's headers recompiles none of this.
PRELUDE = """\
#ifdef __NEXT_RUNTIME__
#define Root NSObject
#endif
__attribute__((objc_root_class))
@interface Root { Class isa; }
+ (instancetype)new;
- (oneway void)release;
@end
"""


def method_name(cls: int, method: int) -> str:
    """Half of a class's selectors are common to all, and half are its own."""
    return f"common{method}" if method < METHODS // 2 else f"class{cls}Method{method}"


def class_source(cls: int) -> str:
    methods = "".join(f"- (long){method_name(cls, method)} {{ return {cls * METHODS + method}; }}\n"
                      for method in range(METHODS))
    return (f"@interface Class{cls} : Root {{ long value; }}\n@end\n"
            f"@implementation Class{cls}\n{methods}@end\n")


def use_source(cls: int) -> str:
    sends = "".join(f"  total += [object {method_name(cls, method)}];\n"
                    for method in range(METHODS))
    return f"{{\n  Class{cls} *object = [Class{cls} new];\n{sends}  [object release];\n}}\n"


def part_source(first: int) -> str:
    classes = range(first, first + CLASSES_PER_FILE)
    uses = "".join(use_source(cls) for cls in classes if cls % USE_EVERY == 0)
    return (PRELUDE + "".join(map(class_source, classes))
            + f"long part{first}(void) {{\nlong total = 0;\n{uses}return total;\n}}\n")


def main_source(firsts: range) -> str:
    expected = sum(cls * METHODS + method
                   for cls in range(0, CLASSES, USE_EVERY) for method in range(METHODS))
    declarations = "".join(f"long part{first}(void);\n" for first in firsts)
    total = " + ".join(f"part{first}()" for first in firsts)
    return f"""\
#include <pthread.h>
#include <stdio.h>
{declarations}
static void *idle(void *unused) {{ return unused; }}
int main(void) {{
  pthread_t thread;
  if (pthread_create(&thread, NULL, idle, NULL) != 0)
    return 1;
  long total = {total};
  if (total != {expected})
    fprintf(stderr, "wrong result: %ld, not {expected}\\n", total);
  return total != {expected};
}}
"""


def write_whole_run(directory: Path) -> list[Path]:
    """Leaves unchanged files alone, so that their objects stay up to date."""
    firsts = range(0, CLASSES, CLASSES_PER_FILE)
    sources = {directory / f"part{first}.m": part_source(first) for first in firsts}
    sources[directory / "whole-main.m"] = main_source(firsts)
    directory.mkdir(parents=True, exist_ok=True)
    for path, text in sources.items():
        if not path.exists() or path.read_text() != text:
            path.write_text(text)
    return list(sources)
