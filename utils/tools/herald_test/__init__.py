"""`herald test`. Each module imports only from those above it.

errors     the one kind of error that the user sees
options    the command line and the project's file of options
project    the sources and headers that those name
headers    header maps and module maps, by which clang finds headers as it does in Xcode
depfile    dependencies whose names Ninja cannot read
results    what happened to each test
console    progress, failures and the summary
junit      the JUnit report
bundle     the folder of the program and its resources
build      compiling and linking, through Ninja
process    one run of the program
session    running the program, again after each crash
command    all of that in order
"""
