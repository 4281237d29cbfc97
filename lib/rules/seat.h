/* One seat's view of a game. Whoever decides is handed this, and never the state or the seed. */
#ifndef SR_RULES_SEAT_H
#define SR_RULES_SEAT_H

#include "rules/rules.h"

/* A view copies nothing, so that it costs nothing. The few files that show or sample one read
 * `behind`, and tests/layers.sh lists them. */
typedef struct {
    const sr_state *behind;
    unsigned seat;   /* 1 or 2; or 0 for an onlooker who sees every card */
    sr_stream *dice; /* for sr_roll(), or NULL */
} sr_seat_view;

bool sr_is_to_decide(const sr_seat_view *view);

/* The seat's legal actions; none unless the decision is its own. */
size_t sr_options(const sr_seat_view *view, sr_action actions[SR_ACTION_LIMIT]);

/* A number below the bound, from a stream of the seed that the rules do not use. */
unsigned sr_roll(const sr_seat_view *view, unsigned bound);

/* The action as the other player sees it, in the state before it: a card that only its owner has
 * looked at goes unnamed. */
sr_action sr_action_in_public(const sr_state *state, sr_action action);

#endif
