// A keyed archive holds C strings, selectors and classes, and what follows them.
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"

int main(void) {
  @autoreleasepool {
    const char *texts[] = {"text", "not UTF-8: \xff", NULL}, *read[3];
    SEL sel = @selector(count);
    Class cls = NSArray.class;
    int last = 7;
    NSMutableData *data = [NSMutableData data];
    NSKeyedArchiver *archiver = [[NSKeyedArchiver alloc] initForWritingWithMutableData:data];
    [archiver encodeValuesOfObjCTypes:"[3*]:#i", texts, &sel, &cls, &last];
    [archiver finishEncoding];

    sel = NULL, cls = Nil, last = 0;
    NSKeyedUnarchiver *unarchiver = [[NSKeyedUnarchiver alloc] initForReadingWithData:data];
    [unarchiver decodeValuesOfObjCTypes:"[3*]:#i", read, &sel, &cls, &last];
    print(@"%s %d %d", read[0], strcmp(read[1], texts[1]), read[2] == NULL); // CHECK: text 0 1
    print(@"%s %d %d", sel_getName(sel), cls == NSArray.class, last); // CHECK: count 1 7
  }
}
