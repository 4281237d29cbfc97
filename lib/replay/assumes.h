/* What a verdict takes on trust, because no log could disprove it. */
#ifndef SR_REPLAY_ASSUMES_H
#define SR_REPLAY_ASSUMES_H

#include "log/record.h"

enum sr_assumption {
    SR_ASSUMES_UNSEEDED,
    SR_ASSUMES_POSITION,
    SR_ASSUMES_VARIANT,
    SR_ASSUMES_COMMANDERS,
    SR_ASSUMES_GAMBITS,
    SR_ASSUMES_MISSIONS,
    SR_ASSUMES_EVENTS,
    SR_ASSUMES_CHECKPOINTS,
    SR_ASSUMES_CONCEDED,
    SR_ASSUMES_AWARDED,
    SR_ASSUMPTION_COUNT,
};

typedef struct {
    const char *word;
    const char *phrase; /* follows "taken on trust:" */
} sr_assumption_def;
extern const sr_assumption_def sr_assumption_defs[SR_ASSUMPTION_COUNT];

/* As bits. `state` is the last one that the replay reached. */
unsigned sr_assumptions(const sr_record *record, const sr_state *state, enum sr_ending ending);

#endif
