/* Games that go on from where another stands. A log can only start at the start of a turn, so each
 * starts from a position, and repeats what has been played since. */
#ifndef SR_TABLE_SEQUEL_H
#define SR_TABLE_SEQUEL_H

#include "rules/rigged.h"
#include "table/excerpt.h"
#include "table/scribe.h"

/* Zero it first. Once it is prepared, any number of threads may deal from it. */
typedef struct {
    sr_setup setup;
    sr_history history;
    const sr_past_step *first, *last; /* the position's step, and the one at the log's end */
    sr_turn_start start;
    sr_rigging rigging;
} sr_origin;

/* Replays the game. Its sets in the judgement are then at least those of every card in sight. */
void sr_recall_origin(sr_origin *origin, const sr_record *game, sr_judgement *judgement);

/* For a legal game that is not over. False, with the cause, if it cannot be played on. */
bool sr_prepare_origin(sr_origin *origin, sr_set_mask sets, sr_buf *why);

/* Deals the hidden cards from the seed, and brings the scribe's game to where the origin stands.
 * Its record points to `position`. */
void sr_begin_sequel(sr_scribe *scribe, sr_position *position, const sr_origin *origin,
                     const uint8_t seed[SR_SEED_BYTES]);

#endif
