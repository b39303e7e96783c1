"""Makes a program load the intended libobjc, and proves that it does."""

import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from . import BenchError


@dataclass(frozen=True)
class Runtime:
    library: Path
    search_directory: Path

    def check_loaded_by(self, executable: Path) -> None:
        """The loader falls back on the system's libobjc in silence, which would spoil a ratio."""
        environment = os.environ | {"LD_LIBRARY_PATH": str(self.search_directory),
                                    "LD_TRACE_LOADED_OBJECTS": "1"}
        trace = subprocess.run([executable], env=environment, capture_output=True, text=True)
        found = re.search(r"libobjc\.so\S* => (.*) \(", trace.stdout)
        if not found or Path(found[1]).resolve() != self.library.resolve():
            raise BenchError(f"{executable} would not run on {self.library}, "
                             f"but on {found[1] if found else 'no libobjc'}")


def find_runtime(library: Path) -> Runtime:
    if not library.is_file():
        raise BenchError(f"there is no {library}")
    return Runtime(library, library.parent)


def isolate_runtime(library: Path, directory: Path) -> Runtime:
    """Links the library into a directory of its own, lest a Foundation beside it be loaded too."""
    find_runtime(library)
    directory.mkdir(parents=True, exist_ok=True)
    link = directory / library.name
    link.unlink(missing_ok=True)
    link.symlink_to(library)
    return Runtime(library, directory)
