// Errors.

// EXTENDS: NSError.h
FOUNDATION_EXPORT NSString *const NSDebugDescriptionErrorKey,
    *const NSHelpAnchorErrorKey, *const NSLocalizedFailureErrorKey,
                                     *const NSMultipleUnderlyingErrorsKey;

@interface NSError ()
@property(readonly) NSDictionary<NSString *, id> *userInfo;
@property(readonly) NSArray<NSString *> *localizedRecoveryOptions;
@end

@interface NSError (HeraldProviders)
+ (void)setUserInfoValueProviderForDomain:(NSErrorDomain)domain
                                 provider:(id (^)(NSError *, NSString *))provider;
+ (id (^)(NSError *, NSString *))userInfoValueProviderForDomain:(NSErrorDomain)domain;
@property(readonly) NSString *localizedDescription;
@property(readonly) NSString *localizedFailureReason;
@property(readonly) NSString *localizedRecoverySuggestion;
@property(readonly) NSString *helpAnchor;
@property(readonly) NSArray<NSError *> *underlyingErrors;
@end
