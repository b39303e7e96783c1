"""Usage: compare.py ORIGINAL'S-ANSWERS HERALD'S-ANSWERS DIFFERENCES

Fails unless the two runtimes' answers differ exactly where the list of differences says so. That
list has paragraphs: a reason in lines that start with #, and then Herald's answers.
"""

import sys
from pathlib import Path

# A program that stopped early must not pass for one that agrees.
FEWEST_QUESTIONS = 400


def read_answers(lines: list[str]) -> dict[str, str]:
    answers: dict[str, str] = {}
    for line in lines:
        question, arrow, answer = line.partition(" =>")
        if not arrow or question in answers:
            sys.exit(f"this line is no answer, or repeats a question: {line}")
        answers[question] = answer.strip()
    return answers


def read_differences(text: str) -> dict[str, str]:
    lines = []
    for paragraph in text.strip().split("\n\n"):
        if not paragraph.startswith("#"):
            sys.exit(f"these differences have no reason:\n{paragraph}")
        lines += [line for line in paragraph.splitlines() if not line.startswith("#")]
    return read_answers(lines)


def fault_in(theirs: str | None, ours: str | None, listed: str | None) -> str | None:
    if theirs is None or ours is None:
        return "not both runtimes were asked"
    if listed is None:
        return None if ours == theirs else f"the original gives {theirs}"
    if ours == theirs:
        return "listed, but the original gives the same"
    return None if ours == listed else f"listed as {listed}"


def main() -> int:
    original, herald, differences = (Path(name).read_text() for name in sys.argv[1:])
    theirs, ours = read_answers(original.splitlines()), read_answers(herald.splitlines())
    listed = read_differences(differences)
    faults = 0
    for question in theirs | ours | listed:
        if fault := fault_in(theirs.get(question), ours.get(question), listed.get(question)):
            print(f"{question} => {ours.get(question)}\n    {fault}")
            faults += 1
    print(f"{len(theirs)} questions, {len(listed)} listed differences, {faults} faults")
    return int(faults > 0 or len(theirs) < FEWEST_QUESTIONS)


sys.exit(main())
