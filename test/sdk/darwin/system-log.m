// The Apple System Log writes the levels that its client allows, finds the last messages again, and
// tells of each new one.
// RUN: %build_with_foundation
// RUN: %run %t 2>&1 | grep -v filler | sed -E 's/^[0-9: .-]+ ([^ ]+)\[[0-9:]+\]/\1/' | %check

#include <asl.h>
#include <assert.h>
#include <notify.h>
#include <stdio.h>

static void showFound(aslmsg query) {
  aslresponse response = asl_search(NULL, query);
  fputs("found:", stderr);
  for (aslmsg message; (message = asl_next(response));)
    fprintf(stderr, " %s", asl_get(message, ASL_KEY_MSG));
  fputs("\n", stderr);
  asl_release(response);
}

int main(void) {
  int token;
  dispatch_semaphore_t told = dispatch_semaphore_create(0);
  notify_register_dispatch(kNotifyASLDBUpdate, &token, dispatch_get_global_queue(0, 0), ^(int own) {
    dispatch_semaphore_signal(told);
  });

  aslclient client = asl_open("sender", "facility", 0);
  asl_log(client, NULL, ASL_LEVEL_ERR, "number%d", 1); // CHECK: sender error: [facility] number1
  dispatch_semaphore_wait(told, DISPATCH_TIME_FOREVER);
  assert(notify_cancel(token) == NOTIFY_STATUS_OK && notify_cancel(token) != NOTIFY_STATUS_OK);

  asl_log(client, NULL, ASL_LEVEL_DEBUG, "dropped");
  asl_set_filter(client, ASL_FILTER_MASK_UPTO(ASL_LEVEL_DEBUG));
  asl_log(client, NULL, ASL_LEVEL_DEBUG, "detail"); // CHECK: sender debug: [facility] detail
  aslmsg message = asl_new(ASL_TYPE_MSG);
  asl_set(message, ASL_KEY_MSG, "marked");
  asl_set(message, "Mark", "1");
  asl_send(client, message); // CHECK: sender notice: [facility] marked

  aslmsg query = asl_new(ASL_TYPE_QUERY);
  asl_set_query(query, ASL_KEY_LEVEL, "5", ASL_QUERY_OP_LESS_EQUAL | ASL_QUERY_OP_NUMERIC);
  showFound(query); // CHECK: found: number1 marked
  asl_set_query(query, "Mark", "1", ASL_QUERY_OP_NOT_EQUAL);
  showFound(query); // CHECK: found: number1
  for (int i = 0; i < 256; i++)
    asl_log(client, NULL, ASL_LEVEL_DEBUG, "filler");
  showFound(query); // CHECK: found:
}
