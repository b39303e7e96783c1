"""What the scripts that change Base's source and its headers share."""
import re
import subprocess
from pathlib import Path

COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.S)
METHOD_OR_FUNCTION = re.compile(r"[-+]\[[^]]*\]|\w+")


class MendError(Exception):
    pass


def read(path: Path) -> str:
    """Some of Base's files are not UTF-8, and Latin-1 passes any byte through."""
    return path.read_text("latin-1")


def without_comments(text: str) -> str:
    """Keeps every other character at its offset."""
    return COMMENT.sub(lambda comment: re.sub(r"[^\n]", " ", comment[0]), text)


def selector_of(head: str) -> str:
    while (shorter := re.sub(r"\([^()]*\)", " ", head)) != head:
        head = shorter
    return "".join(re.findall(r"(?<=:)\s*\w+|(\w*\s*:)", head)).replace(" ", "") or head.split()[0]


def write_if_changed(path: Path, content: bytes) -> None:
    if not path.is_file() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def apply_patch(patch: Path, tree: Path) -> None:
    command = ["patch", "--strip=1", "--force", "--fuzz=0", "--no-backup-if-mismatch"]
    done = subprocess.run([*command, "--input", patch], cwd=tree, capture_output=True, text=True)
    if done.returncode:
        raise MendError(f"it does not apply:\n{done.stdout}{done.stderr}")
