/* A judgement, in each form that the tools print. */
#ifndef SR_RENDER_VERDICT_H
#define SR_RENDER_VERDICT_H

#include <jansson.h>

#include "replay/replay.h"

/* "North beats South by defeat in 26 turns, authority 21 to -4", safe for a terminal. */
void sr_add_result(sr_buf *out, const sr_record *record, const sr_judgement *judgement);

/* "the hidden cards and the concession", and the same as a list of words. */
void sr_add_assumptions(sr_buf *out, unsigned assumes);
json_t *sr_assumptions_json(unsigned assumes);

/* "file:line: game 1: illegal (rule): why", or the result of a legal game. */
void sr_add_verdict_line(sr_buf *out, const sr_source *game, const sr_judgement *judgement,
                         bool colour);

/* As schema/verify.json describes it. */
json_t *sr_verdict_json(const sr_source *game, const sr_judgement *judgement);

/* With a seat, a seeded game has no id: a guess at the seed could be tested on it. */
json_t *sr_verdict_json_for_seat(const sr_source *game, const sr_judgement *judgement,
                                 unsigned seat);

/* One test of TAP. It fails unless `passed`. */
void sr_add_tap(sr_buf *out, const sr_source *game, const sr_judgement *judgement, bool passed);

#endif
