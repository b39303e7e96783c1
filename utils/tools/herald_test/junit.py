"""The JUnit report."""

from collections import defaultdict
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from .console import describe, printable
from .results import Result, count


def is_error(result: Result) -> bool:
    return any(issue.is_fatal for issue in result.issues)


def totals(results: list[Result]) -> dict[str, str]:
    errors = sum(map(is_error, results))
    return {
        "tests": str(len(results)),
        "failures": str(count(results, "failed") - errors),
        "errors": str(errors),
        "skipped": str(count(results, "skipped")),
        "time": f"{sum(result.seconds for result in results):.3f}",
    }


def add_case(suite: Element, result: Result) -> None:
    test_class, _, method = printable(result.name).partition("/")
    case = SubElement(suite, "testcase", classname=test_class, name=method or test_class,
                      time=f"{result.seconds:.3f}")
    if result.issues:
        texts = [printable(describe(issue)) for issue in result.issues]
        kind = "error" if is_error(result) else "failure"
        SubElement(case, kind, message=texts[0].partition("\n")[0]).text = "\n".join(texts)
    elif result.skip_reason is not None:
        SubElement(case, "skipped", message=printable(result.skip_reason))
    if output := result.output + "".join(f"{note}\n" for note in result.notes):
        SubElement(case, "system-out").text = printable(output)


def write(file: Path, results: list[Result]) -> None:
    by_class = defaultdict(list)
    for result in results:
        by_class[result.name.partition("/")[0]].append(result)
    root = Element("testsuites", totals(results))
    for name, members in by_class.items():
        suite = SubElement(root, "testsuite", {"name": printable(name), **totals(members)})
        for result in members:
            add_case(suite, result)
    indent(root)
    file.parent.mkdir(parents=True, exist_ok=True)
    ElementTree(root).write(file, encoding="utf-8", xml_declaration=True)
