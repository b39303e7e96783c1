// A session keeps a credential that a server has accepted, until it is removed.
// RUN: %build_with_foundation && python3 %S/Inputs/serve.py %run %t | %check

#import "loopback.h"

// It gives its password once, and leaves the other challenges to the session.
@interface Delegate : NSObject <NSURLSessionTaskDelegate>
@property NSString *password;
@end

@implementation Delegate
- (void)URLSession:(NSURLSession *)session
                   task:(NSURLSessionTask *)task
    didReceiveChallenge:(NSURLAuthenticationChallenge *)challenge
      completionHandler:(void (^)(NSURLSessionAuthChallengeDisposition, NSURLCredential *))answer {
  NSString *password = self.password;
  self.password = nil;
  answer(password ? NSURLSessionAuthChallengeUseCredential
                  : NSURLSessionAuthChallengePerformDefaultHandling,
         [NSURLCredential credentialWithUser:@"user"
                                    password:password
                                 persistence:NSURLCredentialPersistenceForSession]);
}
@end

static void ask(NSURLSession *session, NSString *password) {
  ((Delegate *)session.delegate).password = password;
  run([session dataTaskWithURL:page(@"secret")
             completionHandler:^(NSData *data, NSURLResponse *response, NSError *error) {
               printf("%s, %d stored\n", textOf(data).UTF8String,
                      (int)session.configuration.URLCredentialStorage.allCredentials.count);
               finish();
             }]);
}

static NSURLSession *newSession(void) {
  return
      [NSURLSession sessionWithConfiguration:NSURLSessionConfiguration.ephemeralSessionConfiguration
                                    delegate:[Delegate new]
                               delegateQueue:nil];
}

static NSURLProtectionSpace *spaceWithNoRealm(void) {
  return [[NSURLProtectionSpace alloc] initWithHost:@"localhost"
                                               port:80
                                           protocol:@"http"
                                              realm:nil
                               authenticationMethod:NSURLAuthenticationMethodNTLM];
}

int main(int argc, char **argv) {
  @autoreleasepool {
    setUp(argc, argv);
    NSURLSession *session = newSession();
    ask(session, @"wrong"); // CHECK: refused, 0 stored
    ask(session, @"right"); // CHECK: secret, 1 stored
    ask(session, nil); // CHECK: secret, 1 stored
    ask(newSession(), nil); // CHECK: refused, 0 stored
    [session resetWithCompletionHandler:^{
      finish();
    }];
    run(nil);
    ask(session, nil); // CHECK: refused, 0 stored

    NSURLCredentialStorage *shared = NSURLCredentialStorage.sharedCredentialStorage;
    NSURLCredential *credential =
        [NSURLCredential credentialWithUser:@"user"
                                   password:@"word"
                                persistence:NSURLCredentialPersistenceForSession];
    [shared setDefaultCredential:credential forProtectionSpace:spaceWithNoRealm()];
    // CHECK: word
    puts([shared defaultCredentialForProtectionSpace:spaceWithNoRealm()].password.UTF8String);
    [shared removeCredential:credential forProtectionSpace:spaceWithNoRealm()];
    // CHECK: removed: 1
    printf("removed: %d\n", ![shared defaultCredentialForProtectionSpace:spaceWithNoRealm()]);
  }
}
