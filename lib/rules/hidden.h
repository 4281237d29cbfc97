/* Cards that nobody has seen, in a game without a seed.
 *
 * A hand, deck or discard pile holds a marker for each such card, and the side's `unseen` pile
 * lists what those cards are, in no order. Each shuffle starts a generation: the deck's markers
 * take its number, and so do the known cards that go into `unseen`. A marker can stand for a card
 * of its own generation or an older one. Any way of dealing `unseen` onto the markers within that
 * rule is a possible game, so one state stands for every order of the hidden cards.
 *
 * Markers in the trade row and among face-down gambits and missions are plain SR_HIDDEN. They
 * stand for any card of the right type that the state's own `unseen` still counts. */
#ifndef SR_RULES_HIDDEN_H
#define SR_RULES_HIDDEN_H

#include "rules/action.h"

enum { SR_CARD_BITS = 10, SR_GENERATION_LIMIT = 32 };
static_assert(SR_CARD_LIMIT <= 1 << SR_CARD_BITS, "a card's number fits beside its generation");

static inline unsigned sr_marker_generation(sr_card marker) {
    return marker & (SR_GENERATION_LIMIT - 1U);
}

static inline sr_card sr_unseen_card(sr_card unseen) {
    return unseen & ((1U << SR_CARD_BITS) - 1);
}

static inline unsigned sr_unseen_generation(sr_card unseen) {
    return unseen >> SR_CARD_BITS;
}

#endif
