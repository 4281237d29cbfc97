/* Which abilities a set of logs exercises, and which rules it is rejected under. */
#ifndef SR_REPLAY_COVERAGE_H
#define SR_REPLAY_COVERAGE_H

#include <stdatomic.h>

#include "replay/replay.h"

/* Zero it to start. Any number of threads may add to one. */
typedef struct {
    atomic_bool cards[SR_CARD_LIMIT];
    atomic_bool abilities[SR_CARD_LIMIT][SR_SLOT_COUNT];
    atomic_bool rules[SR_RULE_COUNT];
} sr_coverage;

/* Like sr_replay(). */
void sr_replay_covering(const sr_record *record, sr_coverage *coverage, sr_judgement *judgement);

/* Adds a line for each thing of those sets that was left out, and returns how many. */
unsigned sr_add_uncovered(sr_buf *out, const sr_coverage *coverage, sr_set_mask sets);

#endif
