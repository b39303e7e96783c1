// The Apple System Log. A client, a message and a query are each a list of keys and values.

#include "log.h"
#include <Block.h>
#include <asl.h>
#include <os/lock.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

struct Field {
  char *key, *value;
  uint32_t operation;
};

struct __asl_object_s {
  struct Field *fields;
  size_t count;
  // For a client, the levels that it sends.
  int levels;
  // A response heads a list of messages, and remembers the last that it gave out.
  aslmsg next, current;
};

struct Observer {
  void (^block)(int);
  int token;
  struct Observer *next;
};

enum { capacity = 256, usualLevels = ASL_FILTER_MASK_UPTO(ASL_LEVEL_NOTICE) };

static struct __asl_object_s sharedClient = {.levels = usualLevels};

// The lock guards these. The newest message is at `(sentCount - 1) % capacity`.
static os_unfair_lock lock;
static aslmsg kept[capacity];
static size_t sentCount;
static struct Observer *observers;
static int lastToken;

aslmsg asl_new(uint32_t type) { return calloc(1, sizeof(struct __asl_object_s)); }

void asl_release(asl_object_t object) {
  for (asl_object_t next; object; object = next) {
    next = object->next;
    for (size_t i = 0; i < object->count; i++) {
      free(object->fields[i].key);
      free(object->fields[i].value);
    }
    free(object->fields);
    free(object);
  }
}

static struct Field *findField(aslmsg message, const char *key) {
  for (size_t i = 0; message && key && i < message->count; i++)
    if (strcmp(message->fields[i].key, key) == 0)
      return &message->fields[i];
  return NULL;
}

const char *asl_get(aslmsg message, const char *key) {
  struct Field *field = findField(message, key);
  return field ? field->value : NULL;
}

const char *asl_key(aslmsg message, uint32_t index) {
  return message && index < message->count ? message->fields[index].key : NULL;
}

// A query may test one key several times, so this always adds a field.
int asl_set_query(aslmsg query, const char *key, const char *value, uint32_t operation) {
  if (!query || !key)
    return -1;
  struct Field field = {strdup(key), strdup(value ?: ""), operation};
  struct Field *fields =
      field.key && field.value ? reallocarray(query->fields, query->count + 1, sizeof field) : NULL;
  if (!fields) {
    free(field.key);
    free(field.value);
    return -1;
  }
  query->fields = fields;
  fields[query->count++] = field;
  return 0;
}

int asl_set(aslmsg message, const char *key, const char *value) {
  struct Field *field = findField(message, key);
  if (!field)
    return asl_set_query(message, key, value, ASL_QUERY_OP_EQUAL);
  char *copy = strdup(value ?: "");
  if (!copy)
    return -1;
  free(field->value);
  field->value = copy;
  return 0;
}

static void setNumber(aslmsg message, const char *key, long number) {
  char text[24];
  snprintf(text, sizeof text, "%ld", number);
  asl_set(message, key, text);
}

// Sets in `message` each of the fields of `source`, which may be NULL.
static aslmsg merge(aslmsg message, aslmsg source) {
  for (size_t i = 0; source && i < source->count; i++)
    asl_set(message, source->fields[i].key, source->fields[i].value);
  return message;
}

aslclient asl_open(const char *sender, const char *facility, uint32_t options) {
  aslclient client = asl_new(ASL_TYPE_MSG);
  if (client)
    client->levels = usualLevels;
  if (sender)
    asl_set(client, ASL_KEY_SENDER, sender);
  if (facility)
    asl_set(client, ASL_KEY_FACILITY, facility);
  return client;
}

int asl_set_filter(aslclient client, int levels) {
  return __atomic_exchange_n(&(client ?: &sharedClient)->levels, levels, __ATOMIC_RELAXED);
}

static void keep(aslmsg message) {
  os_unfair_lock_lock(&lock);
  asl_release(kept[sentCount % capacity]);
  kept[sentCount++ % capacity] = message;
  setNumber(message, ASL_KEY_MSG_ID, sentCount);
  // An observer only puts its handler on a queue, so no user code runs here.
  for (struct Observer *observer = observers; observer; observer = observer->next)
    observer->block(observer->token);
  os_unfair_lock_unlock(&lock);
}

// A message gives its level as a digit or as a name.
static const char *const levelNames[] = {"emergency", "alert",  "critical", "error",
                                         "warning",   "notice", "info",     "debug"};

static int levelOf(aslmsg message) {
  const char *text = asl_get(message, ASL_KEY_LEVEL) ?: "";
  for (int level = ASL_LEVEL_EMERG; level <= ASL_LEVEL_DEBUG; level++)
    if (text[0] == '0' + level || strcasecmp(text, levelNames[level]) == 0)
      return level;
  return ASL_LEVEL_NOTICE;
}

int asl_send(aslclient client, aslmsg message) {
  client = client ?: &sharedClient;
  int level = levelOf(message);
  if (!(__atomic_load_n(&client->levels, __ATOMIC_RELAXED) & ASL_FILTER_MASK(level)))
    return 0;
  aslmsg full = asl_new(ASL_TYPE_MSG);
  if (!full)
    return -1;
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  setNumber(full, ASL_KEY_TIME, now.tv_sec);
  setNumber(full, ASL_KEY_TIME_NSEC, now.tv_nsec);
  setNumber(full, ASL_KEY_PID, getpid());
  asl_set(full, ASL_KEY_SENDER, getprogname());
  setNumber(merge(merge(full, client), message), ASL_KEY_LEVEL, level);
  writeLogLine(asl_get(full, ASL_KEY_SENDER) ?: "", levelNames[level],
               asl_get(full, ASL_KEY_FACILITY), asl_get(full, ASL_KEY_MSG) ?: "");
  keep(full);
  return 0;
}

int asl_vlog(aslclient client, aslmsg message, int level, const char *format, va_list values) {
  char *text;
  if (vasprintf(&text, format, values) < 0)
    return -1;
  aslmsg copy = merge(asl_new(ASL_TYPE_MSG), message);
  setNumber(copy, ASL_KEY_LEVEL, level);
  int result = asl_set(copy, ASL_KEY_MSG, text) ?: asl_send(client, copy);
  asl_release(copy);
  free(text);
  return result;
}

int asl_log(aslclient client, aslmsg message, int level, const char *format, ...) {
  va_list values;
  va_start(values, format);
  int result = asl_vlog(client, message, level, format, values);
  va_end(values);
  return result;
}

static bool passes(const char *value, const struct Field *test) {
  uint32_t comparison = test->operation & ASL_QUERY_OP_TRUE;
  if (!value)
    return comparison == ASL_QUERY_OP_NOT_EQUAL;
  int order =
      test->operation & ASL_QUERY_OP_NUMERIC
          ? (atoll(value) > atoll(test->value)) - (atoll(value) < atoll(test->value))
          : (test->operation & ASL_QUERY_OP_CASEFOLD ? strcasecmp : strcmp)(value, test->value);
  // A comparison has one bit for each order that it accepts.
  return comparison & (order == 0  ? ASL_QUERY_OP_EQUAL
                       : order > 0 ? ASL_QUERY_OP_GREATER
                                   : ASL_QUERY_OP_LESS);
}

static bool matches(aslmsg message, aslmsg query) {
  for (size_t i = 0; query && i < query->count; i++)
    if (!passes(asl_get(message, query->fields[i].key), &query->fields[i]))
      return false;
  return true;
}

aslresponse asl_search(aslclient client, aslmsg query) {
  aslresponse response = asl_new(ASL_TYPE_MSG), last = response;
  os_unfair_lock_lock(&lock);
  for (size_t i = sentCount > capacity ? sentCount - capacity : 0; last && i < sentCount; i++)
    if (matches(kept[i % capacity], query))
      last = last->next = merge(asl_new(ASL_TYPE_MSG), kept[i % capacity]);
  os_unfair_lock_unlock(&lock);
  return response;
}

aslmsg asl_next(aslresponse response) {
  aslmsg next = response ? (response->current ?: response)->next : NULL;
  if (next)
    response->current = next;
  return next;
}

int _asl_observe(void (^block)(int)) {
  struct Observer *observer = malloc(sizeof *observer);
  if (!observer)
    return -1;
  observer->block = Block_copy(block);
  os_unfair_lock_lock(&lock);
  int token = observer->token = ++lastToken;
  observer->next = observers;
  observers = observer;
  os_unfair_lock_unlock(&lock);
  return token;
}

int _asl_cancel_observer(int token) {
  os_unfair_lock_lock(&lock);
  struct Observer **link = &observers;
  while (*link && (*link)->token != token)
    link = &(*link)->next;
  struct Observer *observer = *link;
  if (observer)
    *link = observer->next;
  os_unfair_lock_unlock(&lock);
  if (!observer)
    return -1;
  Block_release(observer->block);
  free(observer);
  return 0;
}
