// This is in a static library, so a program's own main takes its place.

int XCTestMain(int argc, char **argv);

int main(int argc, char **argv) { return XCTestMain(argc, argv); }
