/* Judging a position by playing it out, greedy against greedy, over samples of the hidden cards. */
#ifndef SR_BOTS_PLAYOUT_H
#define SR_BOTS_PLAYOUT_H

#include "bots/bots.h"

typedef struct {
    const sr_state *state;
    unsigned seat;    /* whose hand and secrets are known, or 0 */
    sr_set_mask sets; /* in the trade deck, if the state does not say */
    bool row_unknown; /* nothing more is bought from the row this turn */
} sr_viewpoint;

/* A logged action may name its seat where a listed one does not, so the seat is left out. */
static inline bool sr_same_option(sr_action a, sr_action b) {
    return a.verb == b.verb && a.card == b.card && a.which == b.which && a.amount == b.amount;
}

/* The sample of that number. It depends on nothing that the seat cannot see. */
void sr_sample(sr_state *dealt, const sr_viewpoint *view, unsigned number);

/* Plays on to the end, and returns the winner's seat. A stalled game goes to the higher Authority.
 */
unsigned sr_play_out(sr_state *state, bool row_unknown);

/* Plays each action out on the same samples, from `first` on, and sets bit i of wins[sample] if
 * action i wins for the player who decides. */
enum { SR_OPTION_LIMIT = 32 };
void sr_try_actions(const sr_viewpoint *view, const sr_action *actions, size_t count,
                    unsigned first, unsigned samples, uint32_t *wins);

#endif
