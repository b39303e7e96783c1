/* The Apple System Log, which came before <os/log.h>. Messages go to standard error. A search sees
   the last 256 that this process sent, and no other process's. */
#ifndef HERALD_ASL_H
#define HERALD_ASL_H
#pragma clang system_header

#include <Availability.h>
#include <stdarg.h>
#include <stdint.h>
#include <sys/cdefs.h>

typedef struct __asl_object_s *asl_object_t;
typedef asl_object_t aslclient, aslmsg, aslresponse;

#define ASL_LEVEL_EMERG 0
#define ASL_LEVEL_ALERT 1
#define ASL_LEVEL_CRIT 2
#define ASL_LEVEL_ERR 3
#define ASL_LEVEL_WARNING 4
#define ASL_LEVEL_NOTICE 5
#define ASL_LEVEL_INFO 6
#define ASL_LEVEL_DEBUG 7
#define ASL_FILTER_MASK(level) (1 << (level))
#define ASL_FILTER_MASK_UPTO(level) ((1 << ((level) + 1)) - 1)

#define ASL_KEY_TIME "Time"
#define ASL_KEY_TIME_NSEC "TimeNanoSec"
#define ASL_KEY_SENDER "Sender"
#define ASL_KEY_FACILITY "Facility"
#define ASL_KEY_PID "PID"
#define ASL_KEY_LEVEL "Level"
#define ASL_KEY_MSG "Message"
#define ASL_KEY_MSG_ID "ASLMessageID"
#define ASL_KEY_READ_UID "ReadUID"

#define ASL_TYPE_MSG 0
#define ASL_TYPE_QUERY 1

/* Every client behaves as if it had these options. */
#define ASL_OPT_STDERR 1
#define ASL_OPT_NO_DELAY 2
#define ASL_OPT_NO_REMOTE 4

/* A query takes one of the comparisons, and any of the modifiers after them. */
#define ASL_QUERY_OP_EQUAL 1
#define ASL_QUERY_OP_GREATER 2
#define ASL_QUERY_OP_GREATER_EQUAL 3
#define ASL_QUERY_OP_LESS 4
#define ASL_QUERY_OP_LESS_EQUAL 5
#define ASL_QUERY_OP_NOT_EQUAL 6
#define ASL_QUERY_OP_TRUE 7
#define ASL_QUERY_OP_CASEFOLD 0x10
#define ASL_QUERY_OP_NUMERIC 0x80

__BEGIN_DECLS

/* Wherever a client is wanted, NULL means a shared one. Functions that return int give 0 for
   success, except asl_set_filter. */
aslclient asl_open(const char *sender, const char *facility, uint32_t options);
/* Chooses the levels that are sent, at first those up to a notice, and returns the old choice. */
int asl_set_filter(aslclient client, int levels);

aslmsg asl_new(uint32_t type);
int asl_set(aslmsg message, const char *key, const char *value);
const char *asl_get(aslmsg message, const char *key);
/* The message's key at an index, or NULL past the last. */
const char *asl_key(aslmsg message, uint32_t index);

int asl_send(aslclient client, aslmsg message);
/* These send a copy of the message, which may be NULL, with a level and a text. */
int asl_log(aslclient client, aslmsg message, int level, const char *format, ...)
    __printflike(4, 5);
int asl_vlog(aslclient client, aslmsg message, int level, const char *format, va_list values)
    __printflike(4, 0);

int asl_set_query(aslmsg query, const char *key, const char *value, uint32_t operation);
aslresponse asl_search(aslclient client, aslmsg query);
/* The next message found, which belongs to the response, or NULL. */
aslmsg asl_next(aslresponse response);

void asl_release(asl_object_t object);

/* Calls the block after each message is kept, until the token that it returns is cancelled.
   This serves <notify.h>. */
#ifdef __BLOCKS__
int _asl_observe(void (^observer)(int token));
#endif
int _asl_cancel_observer(int token);

__END_DECLS

#define asl_close asl_release
#define asl_free asl_release
#define aslresponse_free asl_release
#define aslresponse_next asl_next

#endif
