// A bundle's language, the URLs of its resources, and the error from loading its code.
#import "file-errors.h"

#import <Foundation/NSArray.h>
#import <Foundation/NSBundle.h>
#import <Foundation/NSURL.h>

@implementation NSBundle (HeraldResources)

- (NSString *)developmentLocalization {
  return [self objectForInfoDictionaryKey:@"CFBundleDevelopmentRegion"];
}

- (BOOL)loadAndReturnError:(NSError **)error {
  return
      [self load] ||
      HeraldFailWithCode(error, self.executablePath ? NSExecutableLoadError : NSFileNoSuchFileError,
                         self.bundlePath, @"The bundle's code could not be loaded");
}

- (NSArray<NSURL *> *)URLsForResourcesWithExtension:(NSString *)extension
                                       subdirectory:(NSString *)folder {
  NSMutableArray *urls = [NSMutableArray array];
  for (NSString *path in [self pathsForResourcesOfType:extension inDirectory:folder])
    [urls addObject:[NSURL fileURLWithPath:path]];
  return urls;
}

@end
