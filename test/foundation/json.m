// JSON is read from each of Unicode's encodings and written as on a Mac, and an error says where.
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"

// Only the headers for Apple's ABI name these.
enum { SortedKeys = 1 << 1, WithoutEscapingSlashes = 1 << 3 };

static id parsed(const char *text, NSJSONReadingOptions options) {
  NSError *error;
  NSData *data = [NSData dataWithBytes:text length:strlen(text)];
  return [NSJSONSerialization JSONObjectWithData:data options:options error:&error] ?: error;
}

static void show(id object, NSJSONWritingOptions options) {
  NSError *error = [object isKindOfClass:[NSError class]] ? object : nil;
  NSData *data =
      error ? nil : [NSJSONSerialization dataWithJSONObject:object options:options error:&error];
  if (data)
    printf("%.*s\n", (int)data.length, (const char *)data.bytes);
  else
    print(@"%ld: %@", (long)error.code, error.localizedDescription);
}

int main(void) {
  @autoreleasepool {
    const char *text = "\xef\xbb\xbf{\"b\": [1, -2.5e1, null, false, {},],\r\n \"a\": 0, \"\": [],"
                       "\"a\": \"\\\"\\\\\\/\\b\\f\\n\\r\\t\\u0000\\u00e9é\\u20AC\\ud83d\\ude00\"}";
    NSDictionary *record = parsed(text, 0);
    show(record, SortedKeys);
    // CHECK: {"":[],"a":"\"\\\/\b\f\n\r\t\u0000éé€😀","b":[1,-25,null,false,{}]}
    show(@{@"path" : @[ @"a/b" ]}, NSJSONWritingPrettyPrinted | WithoutEscapingSlashes);
    // CHECK-NEXT: {
    // CHECK-NEXT: {{^  }}"path" : [
    // CHECK-NEXT: {{^    }}"a/b"
    // CHECK-NEXT: {{^  }}]
    // CHECK-NEXT: }

    NSData *utf8 = [NSJSONSerialization dataWithJSONObject:record options:0 error:NULL];
    NSString *string = [[NSString alloc] initWithData:utf8 encoding:NSUTF8StringEncoding];
    for (NSNumber *encoding in @[
           @(NSUTF16StringEncoding), @(NSUTF16LittleEndianStringEncoding),
           @(NSUTF16BigEndianStringEncoding), @(NSUTF32StringEncoding),
           @(NSUTF32LittleEndianStringEncoding), @(NSUTF32BigEndianStringEncoding)
         ]) {
      NSData *data = [string dataUsingEncoding:encoding.unsignedIntegerValue];
      id again = [NSJSONSerialization JSONObjectWithStream:[NSInputStream inputStreamWithData:data]
                                                   options:0
                                                     error:NULL];
      print(@"same: %d", [again isEqual:record]); // CHECK-COUNT-6: same: 1
    }

    // These two keys take the same place among those that the reader remembers.
    show(parsed("[{\"a long key 1x\": 1}, {\"a long key 2x\": 2}, {\"a long key 1x\": 3}]", 0), 0);
    // CHECK: [{"a long key 1x":1},{"a long key 2x":2},{"a long key 1x":3}]

    // A string may start like a byte order mark.
    NSArray *odd =
        parsed("[\"\\ufeffa\", \"\\ufffe\", \"\xef\xbb\xbf\"]", NSJSONReadingMutableLeaves);
    NSData *written = [NSJSONSerialization dataWithJSONObject:odd options:0 error:NULL];
    for (NSString *text in [NSJSONSerialization JSONObjectWithData:written options:0 error:NULL])
      print(@"%lu %x", text.length, [text characterAtIndex:0]);
    // CHECK-NEXT: 2 feff
    // CHECK-NEXT: 1 fffe
    // CHECK-NEXT: 1 feff
    show(parsed("[\"\\ud83d\"]", 0), 0);
    // APPLE-NEXT: ["\ud83d"]
    // GNUSTEP-NEXT: 3840: The JSON has a bad escape at byte 8.

    NSMutableArray *list =
        parsed("[{}, \"a\"]", NSJSONReadingMutableContainers | NSJSONReadingMutableLeaves);
    list[0][@"key"] = @1;
    [list[1] appendString:@"b"];
    [list addObject:@2];
    show(list, 0); // CHECK-NEXT: [{"key":1},"ab",2]

    const char *faulty[] = {"",       "[1,",          "{\"a\" 1}",  "{1: 2}",
                            "[\"a\\", "[\"\\ud80\"]", "[\"\xff\"]", "[tru]"};
    for (int index = 0; index < sizeof faulty / sizeof *faulty; ++index)
      show(parsed(faulty[index], 0), 0);
    // CHECK-NEXT: 3840: The JSON data is empty, or is not Unicode text.
    // CHECK-NEXT: 3840: The JSON has its end in place of a value at byte 3.
    // CHECK-NEXT: 3840: The JSON has something else in place of a colon at byte 5.
    // CHECK-NEXT: 3840: The JSON has something else in place of a string at byte 1.
    // CHECK-NEXT: 3840: The JSON has a string with no end at byte 2.
    // CHECK-NEXT: 3840: The JSON has a bad escape at byte 7.
    // CHECK-NEXT: 3840: The JSON has a string that is not UTF-8 at byte 3.
    // CHECK-NEXT: 3840: The JSON has something else in place of a value at byte 1.

    show(parsed("[1 2]", 0), 0);
    show(parsed("[1] [2]", 0), 0);
    show(parsed("[\"\\x\"]", 0), 0);
    id huge = parsed("1e999", 0);
    show([huge isKindOfClass:[NSError class]]
             ? huge
             : [NSNumber numberWithBool:[huge doubleValue] == INFINITY],
         0);
    // APPLE-NEXT: 3840: The JSON has something else in place of a comma at byte 3.
    // APPLE-NEXT: 3840: The JSON has text after its value at byte 4.
    // APPLE-NEXT: 3840: The JSON has a bad escape at byte 4.
    // APPLE-NEXT: 3840: The JSON has a number that is too large at byte 5.
    // GNUSTEP-NEXT: [1,2]
    // GNUSTEP-NEXT: [1]
    // GNUSTEP-NEXT: ["x"]
    // GNUSTEP-NEXT: true

    uint8_t small[4];
    NSOutputStream *stream = [NSOutputStream outputStreamToBuffer:small capacity:sizeof small];
    NSError *error;
    [stream open];
    NSInteger count = [NSJSONSerialization writeJSONObject:record
                                                  toStream:stream
                                                   options:0
                                                     error:&error];
    print(@"%ld written, error: %d", (long)count, error != nil); // CHECK-NEXT: 0 written, error: 1
  }
}
