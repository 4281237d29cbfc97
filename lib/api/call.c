#include "api/call.h"

#include <errno.h>
#include <pthread.h>
#include <setjmp.h>
#include <sodium.h>
#include <stdlib.h>

#include "text/escape.h"
#include "text/version.h"

static const char no_handle[] = "the handle is NULL";

static thread_local struct {
    jmp_buf rescue;
    enum starlog_status status;
    char error[1024];
} this_thread;

const char *starlog_version(void) {
    return SR_VERSION;
}

void starlog_free(char *text) {
    free(text);
}

enum starlog_status starlog_last_status(void) {
    return this_thread.status;
}

const char *starlog_last_error(void) {
    return this_thread.error;
}

static bool note(enum starlog_status status, const char *error) {
    this_thread.status = status;
    sr_copy_fitting(this_thread.error, sizeof this_thread.error, error);
    return status == STARLOG_OK;
}

/* Takes the place of text/no_memory.c. The working memory of the functions that it leaves is lost.
 */
void sr_out_of_memory(void) {
    longjmp(this_thread.rescue, 1);
}

void sr_check_memory(void) {
    if (errno == ENOMEM) {
        sr_out_of_memory();
    }
}

static bool is_started;

static void start(void) {
    is_started = sodium_init() >= 0;
    json_object_seed(0);
}

/* The words may quote the caller's input, which need not be UTF-8. */
static bool note_failure(enum starlog_status status, sr_buf *why) {
    sr_buf plain = {};
    sr_add_plain(&plain, sr_buf_text(why));
    note(status, sr_buf_text(&plain));
    sr_buf_free(&plain);
    return false;
}

static bool attempt(sr_work *work, void *request, sr_buf *out) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start);
    if (!is_started) {
        return note(STARLOG_REFUSED, "cannot start libsodium");
    }
    if (setjmp(this_thread.rescue)) {
        return note(STARLOG_NO_MEMORY, "out of memory");
    }
    sr_buf_reserve(out, 0); /* so that closing the text cannot fail */
    errno = 0;
    enum starlog_status status = work(request, out);
    return status == STARLOG_OK ? note(status, "") : note_failure(status, out);
}

char *sr_call_for_text(sr_work *work, void *request) {
    sr_buf out = {};
    if (attempt(work, request, &out)) {
        return sr_buf_text(&out);
    }
    sr_buf_free(&out);
    return nullptr;
}

bool sr_call(sr_work *work, void *request) {
    free(sr_call_for_text(work, request));
    return this_thread.status == STARLOG_OK;
}

bool sr_has_handle(const void *handle) {
    return handle ? note(STARLOG_OK, "") : note(STARLOG_BAD_ARGUMENT, no_handle);
}

bool sr_check_handle(const void *handle, sr_buf *why) {
    sr_add(why, handle ? "" : no_handle);
    return handle != nullptr;
}

bool sr_check_index(size_t index, size_t count, const char *of, sr_buf *why) {
    if (index >= count) {
        sr_add_format(why, "no %s has the index %zu: the count is %zu", of, index, count);
    }
    return index < count;
}

bool sr_check_seat(int seat, sr_buf *why) {
    bool is_seat = seat >= 0 && seat <= 2;
    if (!is_seat) {
        sr_add_format(why, "the seat is 1, 2 or 0, not %d", seat);
    }
    return is_seat;
}
