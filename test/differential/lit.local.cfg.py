# These tests choose their own compilers, and compare Herald with a runtime of this machine.

config.varies_by = ["preset"]

common = "ask subjects classes methods objects protocols types".split()
config.substitutions = [
    ("%questions", " ".join(f"%S/Inputs/{name}.m" for name in common)),
    ("%compare", "python3 %S/Inputs/compare.py"),
]
