// Darwin's forms of the xattr functions take any name, and keep it in Linux's user namespace.
// RUN: %build_with_foundation
// RUN: rm -f %t.file %t.link && touch %t.file && ln -s %t.file %t.link
// RUN: %run %t %t.file %t.link | %check

#include <assert.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/xattr.h>

int main(int argc, char **argv) {
  const char *file = argv[1], *link = argv[2], *name = "com.example.key";
  char text[32];
  assert(setxattr(file, name, "old", 4, 0, XATTR_REPLACE) == -1 && errno == ENOATTR);
  assert(setxattr(link, name, "value", 6, 0, XATTR_CREATE) == 0);
  assert(getxattr(link, name, text, sizeof text, 0, XATTR_NOFOLLOW) == -1);
  assert(getxattr(file, name, NULL, 1, 0, 0) == 6);
  assert(getxattr(file, "user.com.example.key", text, sizeof text) == 6);
  puts(text); // CHECK: value

  assert(listxattr(file, NULL, 0, 0) == 16 && listxattr(file, text, 15, 0) == -1 &&
         errno == ERANGE);
  int descriptor = open(file, O_RDONLY);
  assert(flistxattr(descriptor, text, 16, 0) == 16);
  puts(text); // CHECK: com.example.key

  assert(fsetxattr(descriptor, "other", "x", 1, 0, 0) == 0);
  assert(fgetxattr(descriptor, "other", text, 1, 0, 0) == 1 && text[0] == 'x');
  assert(fremovexattr(descriptor, "other", 0) == 0 && removexattr(file, name, 0) == 0);
  assert(listxattr(file, NULL, 0, 0) == 0);
}
