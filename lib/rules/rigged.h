/* A fresh deal of the hidden cards, in which a turn that has been played in part can go the same
 * way again. */
#ifndef SR_RULES_RIGGED_H
#define SR_RULES_RIGGED_H

#include "rules/capture.h"

/* The cards that are to come first, in order. SR_HIDDEN is any card but an event. */
typedef struct {
    unsigned side;
    sr_pile drawn; /* from that side's deck */
    sr_pile dealt; /* from the trade deck */
} sr_rigging;

/* As sr_redeal() for that side. A card of the rigging that is not in its deck is passed over. */
void sr_deal_rigged(sr_turn_start *dealt, const sr_turn_start *known, const sr_rigging *rigging,
                    sr_set_mask sets, const uint8_t seed[SR_SEED_BYTES]);

#endif
