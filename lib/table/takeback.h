/* Which of a person's entries may be taken back: those since the last that showed something new. */
#ifndef SR_TABLE_TAKEBACK_H
#define SR_TABLE_TAKEBACK_H

#include "replay/replay.h"

/* Zero it first, and free `entries` at the end. */
typedef struct {
    sr_buf entries;      /* of unsigned: how many actions each took */
    bool is_under_way;   /* the next action belongs to the last entry */
    const char *barrier; /* why there are no earlier ones, or NULL */
} sr_takebacks;

/* What the step showed to `side`, or settled, for good: "a card was drawn". NULL if nothing. */
const char *sr_point_of_no_return(const sr_step *step, unsigned side);

void sr_note_step(sr_takebacks *takebacks, const sr_step *step, unsigned side);

/* Drops the last entry, and returns how many actions it took. 0 if there is none. */
unsigned sr_take_back_entry(sr_takebacks *takebacks);

#endif
