// User defaults in a named suite, and URLs among them.
#import <Foundation/NSDictionary.h>
#import <Foundation/NSKeyValueObserving.h>
#import <Foundation/NSNotification.h>
#import <Foundation/NSURL.h>
#import <Foundation/NSUserDefaults.h>

// A suite is a persistent domain of the standard defaults. Base's typed accessors, such as
// -boolForKey:, go through the methods here.
@interface HeraldDefaultsSuite : NSUserDefaults
@end

@implementation HeraldDefaultsSuite {
@public
  NSString *_suite;
}

#define STORE NSUserDefaults.standardUserDefaults

- (NSDictionary *)dictionaryRepresentation {
  NSMutableDictionary *all = [NSMutableDictionary dictionary];
  [all addEntriesFromDictionary:[STORE volatileDomainForName:NSRegistrationDomain]];
  [all addEntriesFromDictionary:[STORE persistentDomainForName:NSGlobalDomain]];
  [all addEntriesFromDictionary:[STORE persistentDomainForName:_suite]];
  [all addEntriesFromDictionary:[STORE volatileDomainForName:NSArgumentDomain]];
  return all;
}

- (id)objectForKey:(NSString *)key {
  return self.dictionaryRepresentation[key];
}

- (id)valueForKey:(NSString *)key {
  return [self objectForKey:key];
}

- (void)setObject:(id)object forKey:(NSString *)key {
  @synchronized([HeraldDefaultsSuite class]) {
    NSMutableDictionary *domain =
        [NSMutableDictionary dictionaryWithDictionary:[STORE persistentDomainForName:_suite]];
    domain[key] = [object copy];
    [self willChangeValueForKey:key];
    [STORE setPersistentDomain:domain forName:_suite];
    [self didChangeValueForKey:key];
  }
  [NSNotificationCenter.defaultCenter postNotificationName:NSUserDefaultsDidChangeNotification
                                                    object:self];
}

- (void)setValue:(id)value forKey:(NSString *)key {
  [self setObject:value forKey:key];
}

- (void)removeObjectForKey:(NSString *)key {
  [self setObject:nil forKey:key];
}

- (void)registerDefaults:(NSDictionary *)defaults {
  [STORE registerDefaults:defaults];
}

- (BOOL)synchronize {
  return [STORE synchronize];
}

- (NSDictionary *)persistentDomainForName:(NSString *)name {
  return [STORE persistentDomainForName:name];
}

- (void)setPersistentDomain:(NSDictionary *)domain forName:(NSString *)name {
  [STORE setPersistentDomain:domain forName:name];
}

- (void)removePersistentDomainForName:(NSString *)name {
  [STORE removePersistentDomainForName:name];
}

@end

@implementation NSUserDefaults (HeraldSuites)

- (instancetype)initWithSuiteName:(NSString *)name {
  if (!name)
    return STORE;
  HeraldDefaultsSuite *suite = [HeraldDefaultsSuite alloc];
  suite->_suite = [name copy];
  return suite;
}

- (NSURL *)URLForKey:(NSString *)key {
  NSString *text = [self stringForKey:key];
  if ([text hasPrefix:@"/"] || [text hasPrefix:@"~"])
    return [NSURL fileURLWithPath:text.stringByExpandingTildeInPath];
  return text ? [NSURL URLWithString:text] : nil;
}

- (void)setURL:(NSURL *)url forKey:(NSString *)key {
  [self setObject:url.fileURL ? url.path : url.absoluteString forKey:key];
}

@end
