/* The table at the start of a turn, as a position. */
#ifndef SR_RULES_CAPTURE_H
#define SR_RULES_CAPTURE_H

#include "rules/state.h"

/* A turn at its first decision of the main phase. */
typedef struct {
    sr_state state;
    sr_card slid; /* what a variant scrapped from the row as the turn began, if anything */
} sr_turn_start;

/* Fills in the position, and makes `setup`, which was the game's, begin with it at the same table.
 * Returns NULL, or else what is on that table that no position can hold.
 *
 * A position has no scrap heap, and only the top SR_PILE_LIMIT cards of a trade deck. Its unseen
 * cards may be any of its hidden ones, and its seed's streams start anew. */
const char *sr_capture(const sr_turn_start *start, sr_setup *setup, sr_position *position);

/* True if the state holds the order of its trade deck, or a seed that gives it. */
static inline bool sr_knows_trade_deck(const sr_state *state) {
    return state->seeded || (!state->open_sets && state->trade_deck_count == state->stacked.count);
}

#endif
