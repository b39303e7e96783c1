"""The `objc` command of gdb and lldb. Each module imports only from those above it.

debugger   what the rest needs from a debugger; herald_gdb.py and herald_lldb.py implement it
runtime    classes, methods, caches and selectors, read from the process's memory
values     an ivar's value, by its type encoding
reports    objc object, objc class and objc cache
breaking   objc break
stepping   objc step
command    the command line
"""
