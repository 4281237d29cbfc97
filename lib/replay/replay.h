/* From a record to its steps and a verdict. Safe on many threads at once. */
#ifndef SR_REPLAY_REPLAY_H
#define SR_REPLAY_REPLAY_H

#include "explain/explain.h"
#include "fit/step.h"
#include "replay/assumes.h"

enum sr_verdict { SR_LEGAL, SR_ILLEGAL, SR_DIVERGED, SR_UNSUPPORTED, SR_UNREADABLE };
enum { SR_VERDICT_COUNT = SR_UNREADABLE + 1 };

/* A record, and where it came from. */
typedef struct {
    const char *file;
    uint64_t number; /* in the file, from 1 */
    const sr_record *record;
} sr_source;

/* The facts stand as of the fault, if there is one. */
typedef struct {
    enum sr_verdict verdict;
    uint8_t ending; /* enum sr_ending */
    uint8_t winner; /* seat, or 0 */
    uint16_t turns;
    uint32_t actions;
    int32_t authority[2];
    sr_set_mask sets; /* as stated, or else those of the cards that the log names */
    unsigned assumes; /* bit per enum sr_assumption */
    sr_fault fault;
} sr_judgement;

/* Replays a record up to its end or its fault. `observer` may be NULL, which is fastest. */
void sr_replay(const sr_record *record, const sr_observer *observer, sr_judgement *judgement);

/* Frees what this thread has kept from one replay for the next. */
void sr_replay_release(void);

const char *sr_verdict_name(enum sr_verdict verdict);

#endif
