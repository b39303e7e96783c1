// A server must have a certificate that is trusted, and that is for the name in the URL.
// RUN: %build_with_foundation
// RUN: openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost \
// RUN:   -keyout %t.key -out %t.certificate && cat %t.certificate >>%t.key
// RUN: env SERVER_KEY=%t.key python3 %S/Inputs/serve.py sh -c '\
// RUN:   %run %t localhost $0; export SSL_CERT_FILE=%t.certificate; \
// RUN:   %run %t localhost $0; %run %t 127.0.0.1 $0' | %check

// CHECK: error -1202 <>
// CHECK: error 0 <hello>
// CHECK: error -1202 <>

#import "loopback.h"

int main(int argc, char **argv) {
  @autoreleasepool {
    setUp(argc, argv);
    NSString *address = [NSString stringWithFormat:@"https://%s:%s/hello", argv[1], port];
    run([NSURLSession.sharedSession
          dataTaskWithURL:[NSURL URLWithString:address]
        completionHandler:^(NSData *data, NSURLResponse *response, NSError *error) {
          printf("error %ld <%s>\n", (long)error.code, textOf(data ?: [NSData data]).UTF8String);
          finish();
        }]);
  }
}
