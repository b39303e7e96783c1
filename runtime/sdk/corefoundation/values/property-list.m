// Property lists, through NSPropertyListSerialization.

#import "bridge.h"

// Returns nil if the object is not a property list.
static id deepCopy(id object, CFOptionFlags mutability) {
  BOOL mutableContainers = mutability != kCFPropertyListImmutable;
  if ([object isKindOfClass:[NSArray class]]) {
    NSMutableArray *copy = [NSMutableArray array];
    for (id element in object) {
      id elementCopy = deepCopy(element, mutability);
      if (!elementCopy)
        return nil;
      [copy addObject:elementCopy];
    }
    return mutableContainers ? copy : [NSArray arrayWithArray:copy];
  }
  if ([object isKindOfClass:[NSDictionary class]]) {
    NSMutableDictionary *copy = [NSMutableDictionary dictionary];
    for (id key in object) {
      id valueCopy = deepCopy([object objectForKey:key], mutability);
      if (!valueCopy || ![key isKindOfClass:[NSString class]])
        return nil;
      [copy setObject:valueCopy forKey:key];
    }
    return mutableContainers ? copy : [NSDictionary dictionaryWithDictionary:copy];
  }
  if ([object isKindOfClass:[NSString class]] || [object isKindOfClass:[NSData class]]) {
    BOOL mutableLeaves = mutability == kCFPropertyListMutableContainersAndLeaves;
    return [mutableLeaves ? [object mutableCopy] : [object copy] autorelease];
  }
  return [object isKindOfClass:[NSNumber class]] || [object isKindOfClass:[NSDate class]] ? object
                                                                                          : nil;
}

CFPropertyListRef CFPropertyListCreateDeepCopy(CFAllocatorRef allocator, CFPropertyListRef list,
                                               CFOptionFlags mutability) {
  return OWNED(deepCopy((id)list, mutability));
}

Boolean CFPropertyListIsValid(CFPropertyListRef list, CFPropertyListFormat format) {
  return POOLED(deepCopy((id)list, kCFPropertyListMutableContainers) != nil);
}

static void report(CFErrorRef *error, CFIndex code, NSString *description) {
  if (error)
    *error = CFErrorCreate(NULL, kCFErrorDomainCocoa, code,
                           (CFDictionaryRef) @{NSLocalizedDescriptionKey : description});
}

CFPropertyListRef CFPropertyListCreateWithData(CFAllocatorRef allocator, CFDataRef data,
                                               CFOptionFlags mutability,
                                               CFPropertyListFormat *format, CFErrorRef *error) {
  @autoreleasepool {
    NSError *problem = nil;
    NSPropertyListFormat found = NSPropertyListOpenStepFormat;
    id list = [NSPropertyListSerialization propertyListWithData:(NSData *)data
                                                        options:mutability
                                                         format:&found
                                                          error:&problem];
    if (!list)
      report(error, kCFPropertyListReadCorruptError,
             [problem localizedDescription] ?: @"The data is not a property list.");
    else if (format)
      *format = (CFPropertyListFormat)found;
    return [list retain];
  }
}

CFDataRef CFPropertyListCreateData(CFAllocatorRef allocator, CFPropertyListRef list,
                                   CFPropertyListFormat format, CFOptionFlags options,
                                   CFErrorRef *error) {
  @autoreleasepool {
    NSData *data = nil;
    if (CFPropertyListIsValid(list, format))
      data = [NSPropertyListSerialization dataWithPropertyList:(id)list
                                                        format:(NSPropertyListFormat)format
                                                       options:0
                                                         error:NULL];
    if (!data)
      report(error, kCFPropertyListWriteStreamError, @"The object is not a property list.");
    return (CFDataRef)[data retain];
  }
}
