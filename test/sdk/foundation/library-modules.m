// As on a Mac, these libraries are modules, for a program that has their headers on the include
// path. One line stands in for SQLite's header.
// RUN: mkdir -p %t.include && echo 'int sqlite3_libversion_number(void);' > %t.include/sqlite3.h
// RUN: rm -rf %t.cache && %foundation_cc -fmodules -fmodules-cache-path=%t.cache -fsyntax-only %s \
// RUN:   -I/usr/include/libxml2 -I%foundation/lib/herald/debian/usr/include/libxml2 \
// RUN:   -I%foundation/lib/herald/debian/usr/include -I%t.include

@import libxml2.HTMLparser;
@import libxml2.xpath;
@import SQLite3;
@import zlib;

int versions(void) { return sqlite3_libversion_number() + *zlibVersion(); }

xmlXPathContextPtr parse(void) { return xmlXPathNewContext(htmlReadMemory("<p>", 3, "", NULL, 0)); }
