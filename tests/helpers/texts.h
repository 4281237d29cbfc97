/* For helpers that change a log's text: its lines, and the verdicts on a text. */
#ifndef SR_TESTS_TEXTS_H
#define SR_TESTS_TEXTS_H

#include <stdio.h>

#include "cli/tool.h"
#include "input/stream.h"
#include "log/pack.h"
#include "replay/replay.h"
#include "rules/chance.h"

typedef struct {
    unsigned games;
    enum sr_verdict worst; /* an accusation, if there is any */
    sr_judgement last;
    char id[SR_ID_SIZE], message[sizeof(sr_fault)];
} verdicts;

static inline bool accuses(enum sr_verdict verdict) {
    return verdict == SR_ILLEGAL || verdict == SR_DIVERGED;
}

static inline void judge_record(void *context, const sr_record *record) {
    verdicts *v = context;
    sr_replay(record, nullptr, &v->last);
    sr_record_id(v->id, record);
    v->games++;
    if (v->last.verdict != SR_LEGAL && !accuses(v->worst)) {
        v->worst = v->last.verdict;
        snprintf(v->message, sizeof v->message, "line %u: %s", v->last.fault.line,
                 v->last.fault.message);
    }
}

/* The text goes the way of a file, so that its form is told as the tools tell it. */
static inline verdicts judge_text(const char *text, size_t length) {
    verdicts v = {};
    sr_log_stream stream = {.file = fmemopen((void *)text, length, "rb")};
    sr_batch batch = {};
    while (sr_next_batch(&stream, &batch)) {
        sr_read_batch(&batch, (sr_sink){judge_record, &v});
    }
    fclose(stream.file);
    sr_buf_free(&stream.held);
    sr_buf_free(&batch.bytes);
    return v;
}

/* The offset of the line after the one at `at`. */
static inline size_t after_line(const sr_buf *text, size_t at) {
    const char *end = memchr(text->data + at, '\n', text->length - at);
    return end ? (size_t)(end + 1 - text->data) : text->length;
}

static inline unsigned roll(unsigned bound) {
    static sr_stream dice;
    static const uint8_t seed[SR_SEED_BYTES];
    return sr_stream_below(&dice, seed, bound < UINT16_MAX ? bound : UINT16_MAX);
}

#endif
