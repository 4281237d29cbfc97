/* Samples of the cards that a seat cannot see, on which its options are compared. */
#ifndef SR_BOTS_SAMPLE_H
#define SR_BOTS_SAMPLE_H

#include "bots/bots.h"

enum { SR_OPTION_LIMIT = 32 };

typedef struct {
    const sr_state *state;
    unsigned seat;    /* whose hand and secrets are known, or 0 */
    sr_set_mask sets; /* in the trade deck, if the state does not say */
} sr_viewpoint;

/* A logged action may name its seat where a listed one does not, so the seat is left out. */
static inline bool sr_same_option(sr_action a, sr_action b) {
    return a.verb == b.verb && a.card == b.card && a.which == b.which && a.amount == b.amount;
}

/* The sample of that number. It depends on nothing that the seat cannot see. */
void sr_sample(sr_state *dealt, const sr_viewpoint *view, unsigned number);

#endif
