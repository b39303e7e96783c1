// NSURLCredentialStorage, in memory alone.

#import "../locking.h"
#import "internal.h"

@implementation NSURLCredentialStorage {
  pthread_mutex_t _lock;
  NSMutableDictionary<NSURLProtectionSpace *, NSDictionary *> *_byUser;
  NSMutableDictionary<NSURLProtectionSpace *, NSString *> *_defaultUsers;
}

+ (NSURLCredentialStorage *)sharedCredentialStorage {
  static NSURLCredentialStorage *shared;
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    shared = [NSURLCredentialStorage new];
  });
  return shared;
}

- (instancetype)init {
  if (!(self = [super init]))
    return nil;
  _byUser = [NSMutableDictionary new];
  _defaultUsers = [NSMutableDictionary new];
  return self;
}

- (NSDictionary *)allCredentials {
  HOLD(_lock);
  return [_byUser copy];
}

- (NSDictionary *)credentialsForProtectionSpace:(NSURLProtectionSpace *)space {
  HOLD(_lock);
  return _byUser[space];
}

- (NSURLCredential *)defaultCredentialForProtectionSpace:(NSURLProtectionSpace *)space {
  HOLD(_lock);
  return _byUser[space][_defaultUsers[space]];
}

// Gives the user that credential, or with nil none.
static void change(NSURLCredentialStorage *self, NSURLProtectionSpace *space, NSString *user,
                   NSURLCredential *credential, BOOL becomesDefault) {
  if (!user || !space)
    [NSException raise:NSInvalidArgumentException
                format:@"NSURLCredentialStorage needs a credential and a protection space"];
  {
    HOLD(self->_lock);
    NSMutableDictionary *users = [self->_byUser[space] mutableCopy] ?: [NSMutableDictionary new];
    users[user] = credential;
    self->_byUser[space] = users.count > 0 ? [users copy] : nil;
    if (becomesDefault)
      self->_defaultUsers[space] = user;
    else if (!credential && [self->_defaultUsers[space] isEqual:user])
      self->_defaultUsers[space] = nil;
  }
  [NSNotificationCenter.defaultCenter postNotificationName:NSURLCredentialStorageChangedNotification
                                                    object:self];
}

- (void)setCredential:(NSURLCredential *)credential
    forProtectionSpace:(NSURLProtectionSpace *)space {
  change(self, space, credential.user, credential, NO);
}

- (void)setDefaultCredential:(NSURLCredential *)credential
          forProtectionSpace:(NSURLProtectionSpace *)space {
  change(self, space, credential.user, credential, YES);
}

- (void)removeCredential:(NSURLCredential *)credential
      forProtectionSpace:(NSURLProtectionSpace *)space {
  change(self, space, credential.user, nil, NO);
}

@end
