// An error's texts may come from a block that is registered for its domain.
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSError.h>
#import <Foundation/NSString.h>

NSString *const NSDebugDescriptionErrorKey = @"NSDebugDescription";
NSString *const NSHelpAnchorErrorKey = @"NSHelpAnchor";
NSString *const NSLocalizedFailureErrorKey = @"NSLocalizedFailure";
NSString *const NSMultipleUnderlyingErrorsKey = @"NSMultipleUnderlyingErrorsKey";

typedef id (^Provider)(NSError *, NSString *);

// The class's lock guards this.
static NSMutableDictionary<NSErrorDomain, Provider> *providers;

static id valueOf(NSError *error, NSString *key) {
  id value = error.userInfo[key];
  Provider provider = value ? nil : [NSError userInfoValueProviderForDomain:error.domain];
  return provider ? provider(error, key) : value;
}

@implementation NSError (HeraldProviders)

+ (void)setUserInfoValueProviderForDomain:(NSErrorDomain)domain provider:(Provider)provider {
  @synchronized([NSError class]) {
    providers = providers ?: [NSMutableDictionary dictionary];
    providers[domain] = provider;
  }
}

+ (Provider)userInfoValueProviderForDomain:(NSErrorDomain)domain {
  @synchronized([NSError class]) {
    return providers[domain];
  }
}

- (NSString *)localizedDescription {
  NSString *description = valueOf(self, NSLocalizedDescriptionKey);
  if (description)
    return description;
  NSString *failure = valueOf(self, NSLocalizedFailureErrorKey);
  NSString *reason = self.localizedFailureReason;
  if (reason)
    return [NSString stringWithFormat:@"%@ %@", failure ?: @"Operation failed", reason];
  return failure ?: [NSString stringWithFormat:@"Error Domain=%@ Code=%ld", self.domain, self.code];
}

- (NSString *)localizedFailureReason {
  return valueOf(self, NSLocalizedFailureReasonErrorKey);
}

- (NSString *)localizedRecoverySuggestion {
  return valueOf(self, NSLocalizedRecoverySuggestionErrorKey);
}

- (NSString *)helpAnchor {
  return valueOf(self, NSHelpAnchorErrorKey);
}

- (NSArray<NSError *> *)underlyingErrors {
  NSArray *single = [NSArray arrayWithObjects:self.userInfo[NSUnderlyingErrorKey], nil];
  return [single arrayByAddingObjectsFromArray:self.userInfo[NSMultipleUnderlyingErrorsKey]];
}

@end
