"""Prints how many tests passed and failed, from the report that lit writes with --output."""

import argparse
import json
import sys
from pathlib import Path

PASSED = {"PASS", "XFAIL"}
NOT_RUN = {"UNSUPPORTED", "EXCLUDED"}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", type=Path)
    tests = json.loads(parser.parse_args().report.read_text())["tests"]
    codes = [test["code"] for test in tests if test["code"] not in NOT_RUN]
    passed = sum(code in PASSED for code in codes)
    failed = len(codes) - passed
    if not codes:
        print("None of these tests applies to the chosen configurations.")
    print(f"{passed} passed, {failed} failed")
    return 0 if passed and not failed else 1


if __name__ == "__main__":
    sys.exit(main())
