"""Reads preprocessed headers, and prints each method and symbol that they offer as a line of C."""
import re
import sys

sys.path.insert(0, sys.argv[1])
from interfaces import interfaces_of  # noqa: E402

text = sys.stdin.buffer.read().decode("latin-1")
text = re.sub(r'__attribute__\(\(unavailable\b[^;@]*?\)\)(?=[\s;])', "IS_ABSENT", text)
text = re.sub(r"__attribute__\s*\(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\)", "", text)
absent = re.findall(r"IS_ABSENT\s*@interface\s+(\w+)", text)
for interface in interfaces_of(text):
    # NSObject's categories are often informal protocols, whose methods a delegate may have.
    if interface.name.startswith("NS") and interface.name not in ["NSObject", *absent]:
        for member in interface.members:
            if "IS_ABSENT" not in text[member.start:member.end]:
                for selector in member.selectors:
                    print(f'method("{interface.name}", "{selector}");')
for declaration in re.findall(r"\bextern [^;{@]*;", text):
    if "IS_ABSENT" not in declaration:
        for name in re.findall(r"\b(NS\w+)\s*[,;(]", re.sub(r"\(.*", "(", declaration, flags=re.S)):
            print(f'symbol("{name}");')
