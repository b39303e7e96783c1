"""Usage: depfile.py FILE

Ninja cuts the names in a compiler's list of dependencies at characters such as ' and &, and then
builds again every time. This rewrites such a list, with a plainly named link for each odd name.
"""

import hashlib
import os
import re
import sys

ODD_CHARACTER = re.compile(r"[^\w +,/.~()={}%@!\[\]\x80-\U0010ffff-]")


def plain_name(path: str) -> str:
    if not ODD_CHARACTER.search(path):
        return path.replace(" ", "\\ ")
    link = "links/" + hashlib.sha256(os.fsencode(path)).hexdigest()[:24]
    os.makedirs("links", exist_ok=True)
    try:
        os.symlink(os.path.abspath(path), link)
    except FileExistsError:
        pass
    return link


def rewrite(file: str) -> None:
    with open(file, "rb") as stream:
        target, _, names = os.fsdecode(stream.read()).replace("\\\n", "").partition(": ")
    paths = [re.sub(r"\\([ #])|\$(\$)", r"\1\2", name)
             for name in re.findall(r"(?:\\ |[^ \n])+", names)]
    with open(file, "wb") as stream:
        stream.write(os.fsencode(f"{target}: {' '.join(map(plain_name, paths))}\n"))


if __name__ == "__main__":
    rewrite(sys.argv[1])
