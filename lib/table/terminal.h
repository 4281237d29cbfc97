/* A game with a person at the keyboard. */
#ifndef SR_TABLE_TERMINAL_H
#define SR_TABLE_TERMINAL_H

#include "table/match.h"

typedef struct {
    const sr_match_plan *plan;
    sr_scribe *scribe; /* dealt, and perhaps under way */
    enum sr_player seats[2];
    void (*save)(void *context, const sr_record *so_far); /* called before each prompt */
    void *context;
    bool colour;
} sr_sitting;

/* False if the people left before the game was over. */
bool sr_play_at_terminal(const sr_sitting *sitting);

#endif
