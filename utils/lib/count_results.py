"""Prints how many tests passed, failed and were skipped, from the report of lit's --output."""

import argparse
import json
import sys
from pathlib import Path

PASSED = {"PASS", "XFAIL"}
# A skipped test does not apply to its configuration. An excluded one was not asked for.
SKIPPED = "UNSUPPORTED"
EXCLUDED = "EXCLUDED"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", type=Path)
    tests = json.loads(parser.parse_args().report.read_text())["tests"]
    codes = [test["code"] for test in tests if test["code"] != EXCLUDED]
    passed = sum(code in PASSED for code in codes)
    skipped = codes.count(SKIPPED)
    failed = len(codes) - passed - skipped
    if not passed and not failed:
        print("None of these tests applies to the chosen configurations.")
    print(f"{passed} passed, {failed} failed, {skipped} skipped")
    return 0 if passed and not failed else 1


if __name__ == "__main__":
    sys.exit(main())
