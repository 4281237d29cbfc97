/* The bounds within which a game can be judged. */
#ifndef SR_RULES_LIMIT_H
#define SR_RULES_LIMIT_H

#include "rules/event.h"
#include "rules/state.h"

/* Read out, it is "the limit of 120 cards that one player owns". */
typedef struct {
    unsigned value;
    const char *of;
} sr_limit;

/* For a state's `overflowed`. */
enum sr_overflow {
    SR_WITHIN_LIMITS,
    SR_TOO_MANY_TURNS,
    SR_TOO_MANY_OWNED,
    SR_TOO_MANY_IN_PLAY,
    SR_TOO_MANY_STAYING,
    SR_TOO_MANY_WAITING,
    SR_TOO_MANY_TASKS,
    SR_TOO_MANY_REDIRECTS,
    SR_TOO_MANY_EVENTS,
    SR_TOO_MANY_GUESSES,
    SR_TOO_MANY_GENERATIONS,
};

enum {
    SR_PLAYED_LIMIT = SR_PLAY_LIMIT - 8, /* some room is kept for tokens, gambits and missions */
    SR_STAYING_LIMIT = SR_PLAY_LIMIT / 2,
};

/* The limit that the state has passed, or else the one for which it refuses the action. */
const sr_limit *sr_limit_met(const sr_state *state, sr_action action);

#endif
