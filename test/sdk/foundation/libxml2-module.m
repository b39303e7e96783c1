// libxml2 is a module, as on a Mac, for a program that has its headers on the include path.
// RUN: rm -rf %t.cache && %foundation_cc -fmodules -fmodules-cache-path=%t.cache -fsyntax-only %s \
// RUN:   -I/usr/include/libxml2 -I%foundation/lib/herald/debian/usr/include/libxml2 \
// RUN:   -I%foundation/lib/herald/debian/usr/include

@import libxml2.HTMLparser;
@import libxml2.xpath;

xmlXPathContextPtr parse(void) { return xmlXPathNewContext(htmlReadMemory("<p>", 3, "", NULL, 0)); }
