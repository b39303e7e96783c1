// A small image to load. The benchmark makes copies of it, with a number in place of NNNN.

__attribute__((objc_root_class))
@interface PluginNNNN {
  Class isa;
}
@end

@implementation PluginNNNN
+ (void)initialize {
}

+ (long)step0:(long)total {
  return total + 1;
}
@end
