// This process, its settings, and others that it starts.

// EXTENDS: NSObjCRuntime.h
/// This is the Foundation of macOS 10.15, which is also the version that Darwin's headers name.
FOUNDATION_EXPORT double NSFoundationVersionNumber;
#define NSFoundationVersionNumber10_5 677.00
#define NSFoundationVersionNumber10_6 751.00
#define NSFoundationVersionNumber10_7 833.10
#define NSFoundationVersionNumber10_8 945.00
#define NSFoundationVersionNumber10_9 1056
#define NSFoundationVersionNumber10_10 1151.16
#define NSFoundationVersionNumber10_10_Max 1199
#define NSFoundationVersionNumber10_11 1252
#define NSFoundationVersionNumber10_11_Max 1299

// EXTENDS: NSProcessInfo.h
typedef struct {
  NSInteger majorVersion;
  NSInteger minorVersion;
  NSInteger patchVersion;
} NSOperatingSystemVersion;

@interface NSProcessInfo ()
@property(readonly) NSArray<NSString *> *arguments;
@property(readonly) NSDictionary<NSString *, NSString *> *environment;
@end

@interface NSProcessInfo (HeraldSystem)
@property(readonly) NSTimeInterval systemUptime;
@property(readonly) NSString *userName;
@property(readonly) NSString *fullUserName;
/// This is 10.15, so that a program picks the calls that the SDK has. It is not Linux's version.
@property(readonly) NSOperatingSystemVersion operatingSystemVersion;
- (BOOL)isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion)version;
/// Linux neither puts an idle process to sleep nor ends it, so an activity needs no protection.
- (id<NSObject>)beginActivityWithOptions:(NSActivityOptions)options reason:(NSString *)reason;
- (void)performActivityWithOptions:(NSActivityOptions)options
                            reason:(NSString *)reason
                        usingBlock:(void (^)(void))block;
- (void)performExpiringActivityWithReason:(NSString *)reason usingBlock:(void (^)(BOOL))block;
@end

// EXTENDS: NSBackgroundActivityScheduler.h
@interface NSBackgroundActivityScheduler (HeraldScheduling)
- (void)scheduleWithBlock:(void (^)(NSBackgroundActivityCompletionHandler))block;
- (void)invalidate;
@end

// EXTENDS: NSTask.h
#ifdef __cplusplus
typedef void (^HeraldTaskHandler)(NSTask *);
#else
// This also takes a block without the argument, which is what Base asks for.
typedef void (^HeraldTaskHandler)();
#endif

@interface NSTask ()
+ (NSTask *)launchedTaskWithExecutableURL:(NSURL *)url
                                arguments:(NSArray<NSString *> *)arguments
                                    error:(out NSError **)error
                       terminationHandler:(HeraldTaskHandler)handler;
@property(copy) NSURL *executableURL;
@property(copy) NSURL *currentDirectoryURL;
@property(copy) void (^terminationHandler)(NSTask *);
@end

// EXTENDS: NSUserDefaults.h
@interface NSUserDefaults (HeraldSuites)
- (instancetype)initWithSuiteName:(NSString *)name;
- (NSURL *)URLForKey:(NSString *)key;
- (void)setURL:(NSURL *)url forKey:(NSString *)key;
@end

// EXTENDS: NSBundle.h
#define NSLocalizedStringWithDefaultValue(key, tableName, bundle, fallback, comment)               \
  [bundle localizedStringForKey:(key) value:(fallback)table:(tableName)]

@interface NSBundle ()
@property(readonly) NSDictionary<NSString *, id> *infoDictionary;
@property(readonly) NSArray<NSString *> *preferredLocalizations;
- (NSArray<NSString *> *)pathsForResourcesOfType:(NSString *)type inDirectory:(NSString *)folder;
@end

@interface NSBundle (HeraldResources)
@property(readonly) NSString *developmentLocalization;
- (BOOL)loadAndReturnError:(NSError **)error;
- (NSArray<NSURL *> *)URLsForResourcesWithExtension:(NSString *)extension
                                       subdirectory:(NSString *)folder;
@end
