import os

# A debugger takes a while to start, so these run for one CPU and level only.
config.varies_by = ["preset", "abi"]
config.abis = ["apple", "gnustep"]

drive = f"timeout 300 '{os.path.dirname(__file__)}/Inputs/drive'"
check = "FileCheck %s --allow-unused-prefixes --implicit-check-not=Traceback --check-prefixes=CHECK"
config.substitutions = [
    ("%build_shapes", "%clang -O0 -g %S/Inputs/shapes.m %support %link -lobjc -o %t"),
    ("%gdb", f"{drive} gdb %s"),
    ("%lldb", f"{drive} lldb %s"),
    ("%check_gdb", f"{check},GDB"),
    ("%check_lldb", f"{check},LLDB"),
]
