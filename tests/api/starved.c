/* starved LOG: whichever allocation fails, a call gives its usual result or says that memory ran
 * out. It stands in for glibc's allocator, so it cannot run under a sanitizer. */
#include <errno.h>

#include "support.h"

void *real_malloc(size_t size) __asm__("__libc_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *real_realloc(void *old, size_t size) __asm__("__libc_realloc");

static unsigned countdown;

static bool is_refused(void) {
    bool refuses = countdown > 0 && --countdown == 0;
    errno = refuses ? ENOMEM : errno;
    return refuses;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved */
void *malloc(size_t size) {
    return is_refused() ? nullptr : real_malloc(size);
}

void *calloc(size_t count, size_t size) {
    return is_refused() ? nullptr : real_calloc(count, size);
}

void *realloc(void *old, size_t size) {
    return is_refused() ? nullptr : real_realloc(old, size);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static const char *text;

static char *verify(void) {
    starlog_log *log = read_text(text);
    char *result = log ? starlog_verify(log, 0) : nullptr;
    starlog_log_free(log);
    return result;
}

static char *show(void) {
    starlog_log *log = read_text(text);
    char *result = log ? starlog_show(log, 0, "html", 0) : nullptr;
    starlog_log_free(log);
    return result;
}

static char *play(void) {
    starlog_game *game = starlog_start("starved", nullptr, nullptr);
    char *result =
        game && starlog_apply(game, "end") == 0 ? starlog_record(game, nullptr, nullptr) : nullptr;
    starlog_game_free(game);
    return result;
}

static char *review(void) {
    char *record = play();
    starlog_log *log = record ? read_text(record) : nullptr;
    char *result = log ? starlog_review(log, 0, "text", 0) : nullptr;
    starlog_log_free(log);
    starlog_free(record);
    return result;
}

/* Fails each of the first allocations in turn, and then ever fewer of them. */
static void starve(char *(*job)(void)) {
    char *usual = job();
    unsigned errors = 0;
    for (unsigned nth = 1, left = 0; left == 0; nth += 1 + nth / 100) {
        countdown = nth;
        char *result = job();
        left = countdown;
        countdown = 0;
        errors += !result;
        EXPECT(result ? is_text(result, usual) : starlog_last_status() == STARLOG_NO_MEMORY);
    }
    EXPECT(errors > 0);
    starlog_free(usual);
}

int main(int argc, char **argv) {
    EXPECT(argc == 2);
    text = text_of(argv[1]);
    starve(verify);
    starve(show);
    starve(play);
    starve(review);
    return 0;
}
