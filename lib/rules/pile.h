/* Piles of either size. */
#ifndef SR_RULES_PILE_H
#define SR_RULES_PILE_H

#include "rules/state.h"

typedef struct {
    const sr_card *cards;
    unsigned count;
} sr_view;
#define SR_VIEW(pile) ((sr_view){(pile).cards, (pile).count})

/* The index of the first such card, or the pile's count or more if there is none. */
static inline unsigned sr_find(sr_view pile, sr_card card) {
    /* Most piles searched are hands and the row. A scan of fixed length has no branch to
     * mispredict, and every pile has room for this many. */
    enum { SCAN = 6 };
    unsigned found = SCAN;
#pragma GCC unroll 6
    for (unsigned i = SCAN; i-- > 0;) {
        found = pile.cards[i] == card ? i : found;
    }
    if (found < SCAN) {
        return found;
    }
    while (found < pile.count && pile.cards[found] != card) {
        found++;
    }
    return found;
}

static inline bool sr_contains(sr_view pile, sr_card card) {
    return sr_find(pile, card) < pile.count;
}

#define SR_PUSH(pile, card) ((pile).cards[(pile).count++] = (card))
#define SR_POP(pile) ((pile).cards[--(pile).count])

/* For piles that have no order. */
static inline sr_card sr_remove_at(sr_card *cards, uint16_t *count, unsigned index) {
    sr_card card = cards[index];
    cards[index] = cards[--*count];
    return card;
}
#define SR_REMOVE_AT(pile, index) sr_remove_at((pile).cards, &(pile).count, index)

#endif
