// Comparisons and searches that ignore accents or width; see folded-searches.m.
#pragma once

#import <Foundation/NSString.h>

// NSDiacriticInsensitiveSearch and NSWidthInsensitiveSearch.
enum { kFoldingOptions = 128 | 256 };

@interface NSString (HeraldFoldedSearches)
- (NSComparisonResult)herald_compareFolded:(NSString *)other
                                   options:(NSUInteger)options
                                     range:(NSRange)range
                                    locale:(id)locale;
- (NSRange)herald_findFolded:(NSString *)other
                     options:(NSUInteger)options
                       range:(NSRange)range
                      locale:(NSLocale *)locale;
@end
