// On a Mac this is Foundation, AppKit and Core Data. Here it is Foundation, which is all that much
// of the code that imports it uses.
#import <Foundation/Foundation.h>
