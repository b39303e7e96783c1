"""Usage: python3 PREFIX/share/herald/herald_test [ARGUMENT...]"""

import sys
from pathlib import Path

if __name__ == "__main__":
    package = Path(__file__).resolve().parent
    sys.path[0] = str(package.parent)
    from herald_test.command import main

    sys.exit(main(package.parents[2], sys.argv[1:]))
