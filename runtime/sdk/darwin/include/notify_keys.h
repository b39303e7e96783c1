/* The one notification that <notify.h> delivers: a message was added to the log of <asl.h>. */
#define kNotifyASLDBUpdate "com.apple.system.logger.message"
