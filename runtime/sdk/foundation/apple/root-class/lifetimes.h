// Sends the allocation, autorelease and end of every NSObject through Foundation from now on, for
// its debugging aids to see. Until then the runtime does them without a message.
__attribute__((visibility("hidden"))) void HeraldWatchLifetimes(void);
