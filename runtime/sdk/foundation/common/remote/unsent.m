// A message that cannot be encoded gives back its coder and its place among the awaited replies.
// EXTENDS: NSConnection.m

@implementation NSConnection (HeraldUnsent)

- (BOOL)herald_encode:(NSInvocation *)invocation
                 with:(NSPortCoder *)coder
             sequence:(unsigned)sequence {
  @try {
    return [invocation encodeWithDistantCoder:coder passPointers:NO];
  } @catch (id refusal) {
    GS_M_LOCK(IrefGate);
    GSIMapRemoveKey(IreplyMap, (GSIMapKey)(NSUInteger)sequence);
    GSM_UNLOCK(IrefGate);
    [coder release];
    @throw;
  }
}

@end
