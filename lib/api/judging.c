/* Verifying, showing and reviewing a game that was read. */
#include "api/shelf.h"
#include "render/verdict.h"
#include "review/reviewer.h"
#include "text/escape.h"

typedef struct {
    enum { JUDGE, VERIFY, SHOW, REVIEW } task;
    const starlog_log *log;
    size_t index;
    const char *format;
    int seat;
    sr_judgement judgement;
} inquiry;

static bool find_format(const char *name, enum sr_format *format, sr_buf *why) {
    static const char *const names[] = {SR_FORMAT_NAMES, nullptr};
    for (*format = SR_TEXT; name && names[*format]; ++*format) {
        if (strcmp(name, names[*format]) == 0) {
            return true;
        }
    }
    sr_add(why, "the format is one of");
    for (size_t i = 0; names[i]; i++) {
        sr_add_format(why, "%s %s", i ? "," : "", names[i]);
    }
    return false;
}

static enum starlog_status inquire(void *request, sr_buf *out) {
    inquiry *q = request;
    enum sr_format format;
    if (!sr_check_handle(q->log, out) ||
        !sr_check_index(q->index, SR_ITEM_COUNT(q->log->games, sr_source), "game", out) ||
        !find_format(q->format, &format, out) || !sr_check_seat(q->seat, out)) {
        return STARLOG_BAD_ARGUMENT;
    }
    const sr_source *game = &SR_ITEMS(q->log->games, sr_source)[q->index];
    const sr_lens lens = {.seat = (unsigned)q->seat, .first = 1, .last = UINT64_MAX};
    if (q->task == SHOW) {
        sr_add_shown_game(out, game, format, &lens, &q->judgement);
    } else if (q->task == REVIEW) {
        sr_add_reviewed_game(out, game, format, &lens, &(sr_reviewer){}, &q->judgement);
    } else {
        sr_replay(game->record, nullptr, &q->judgement);
    }
    if (q->task == VERIFY) {
        sr_add_json(out, sr_verdict_json(game, &q->judgement));
        sr_add_char(out, '\n');
    }
    sr_check_memory();
    return STARLOG_OK;
}

/* The thread is the caller's, and may end at any time, so nothing is kept in it. */
static char *answer(inquiry *q) {
    char *text = sr_call_for_text(inquire, q);
    sr_replay_release();
    return text;
}

static bool judge(inquiry *q) {
    starlog_free(answer(q));
    return starlog_last_status() == STARLOG_OK;
}

const char *starlog_verdict(const starlog_log *log, size_t index) {
    inquiry q = {JUDGE, log, index, "json"};
    return judge(&q) ? sr_verdict_name(q.judgement.verdict) : nullptr;
}

int starlog_winner(const starlog_log *log, size_t index) {
    inquiry q = {JUDGE, log, index, "json"};
    return judge(&q) ? q.judgement.winner : -1;
}

char *starlog_verify(const starlog_log *log, size_t index) {
    return answer(&(inquiry){VERIFY, log, index, "json"});
}

char *starlog_show(const starlog_log *log, size_t index, const char *format, int seat) {
    return answer(&(inquiry){SHOW, log, index, format, seat});
}

char *starlog_review(const starlog_log *log, size_t index, const char *format, int seat) {
    return answer(&(inquiry){REVIEW, log, index, format, seat});
}
