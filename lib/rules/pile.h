/* Piles of either size. */
#ifndef SR_RULES_PILE_H
#define SR_RULES_PILE_H

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "rules/state.h"

typedef struct {
    const sr_card *cards;
    unsigned count;
} sr_view;
#define SR_VIEW(pile) ((sr_view){(pile).cards, (pile).count})

/* The index of the first such card, or the pile's count or more if there is none. */
static inline unsigned sr_find(sr_view pile, sr_card card) {
    unsigned found = 0;
#ifdef __SSE2__
    /* Most piles searched are hands and the row. Eight cards at once leave no branch to
     * mispredict, and every pile has room for that many. */
    for (unsigned first = 0;; first = found + 8 < pile.count ? found : pile.count - 8) {
        __m128i eight = _mm_loadu_si128((const void *)(pile.cards + first));
        int hits = _mm_movemask_epi8(_mm_cmpeq_epi16(eight, _mm_set1_epi16((short)card)));
        found = first + (unsigned)__builtin_ctz((unsigned)hits | 1U << 16) / 2;
        if (__builtin_expect(hits || found >= pile.count, 1)) {
            return found;
        }
    }
#else
    while (found < pile.count && pile.cards[found] != card) {
        found++;
    }
    return found;
#endif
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

/* Removes one copy. False if there is none. */
static inline bool sr_remove_if_there(sr_short_pile *pile, sr_card card) {
    unsigned index = sr_find(SR_VIEW(*pile), card);
    return index < pile->count && SR_REMOVE_AT(*pile, index);
}

#endif
