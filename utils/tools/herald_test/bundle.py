"""The folder of the program and its resources, which is the program's main bundle."""

import os
import shutil
from pathlib import Path

PROGRAM = Path("Tests.xctest/tests")


def files_below(folder: Path) -> dict[Path, Path]:
    """Returns each file by its path from the folder."""
    return {Path(parent, name).relative_to(folder): Path(parent, name)
            for parent, _, names in os.walk(folder, followlinks=True) for name in names}


def is_copy(copy: Path, original: Path) -> bool:
    a, b = copy.stat(), original.stat()
    return (a.st_size, a.st_mtime_ns) == (b.st_size, b.st_mtime_ns)


def copy_resources(resources: list[Path], build_folder: Path) -> None:
    """They are copied and not linked, so that a test which changes one harms no original."""
    wanted: dict[Path, Path] = {}
    for path in resources:
        wanted |= files_below(path) if path.is_dir() else {Path(path.name): path}
    wanted = {name: path for name, path in wanted.items()
              if path.is_file() and not path.is_relative_to(build_folder)}

    folder = build_folder / PROGRAM.parent / "Resources"
    folder.mkdir(parents=True, exist_ok=True)
    for name, copy in files_below(folder).items():
        if name in wanted and is_copy(copy, wanted[name]):
            del wanted[name]
        else:
            copy.unlink()
    # A folder that has gone must not stay in the bundle, where a file may need its name.
    for parent, _, _ in os.walk(folder, topdown=False):
        if Path(parent) != folder and not os.listdir(parent):
            os.rmdir(parent)
    for name, original in wanted.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(original, folder / name)
    # Without this file, Foundation does not take the folder for a bundle.
    info = folder / "Info.plist"
    if not info.exists():
        info.write_text("{ CFBundleExecutable = tests; CFBundleName = Tests; }\n")
