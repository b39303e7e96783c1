// As on a Mac, @catch (id) lets a C++ exception pass, and does not get it in a box.
// EXTENDS: CXXException.m
// REPLACES: +[CXXException load]
