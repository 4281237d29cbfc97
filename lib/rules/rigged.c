#include "rules/rigged.h"

#include <string.h>

#include "rules/chance.h"
#include "rules/game.h"

typedef struct {
    sr_state *state;
    sr_stream dice;
} rigger;

static bool fits(sr_card card, sr_card wanted) {
    return wanted == SR_HIDDEN ? sr_cards[card].type != SR_EVENT : card == wanted;
}

/* Any copy is as likely to be the one, so that the cards below still lie at random. */
static void raise_card(rigger *r, sr_card *cards, unsigned count, sr_card wanted) {
    sr_card top = cards[count - 1];
    unsigned chosen = count - 1;
    for (unsigned i = 0, copies = 0; i < count && !fits(top, wanted); i++) {
        if (fits(cards[i], wanted) && sr_stream_below(&r->dice, r->state->seed, ++copies) == 0) {
            chosen = i;
        }
    }
    cards[count - 1] = cards[chosen];
    cards[chosen] = top;
}

static void stack(rigger *r, sr_card *cards, unsigned count, const sr_pile *first) {
    for (unsigned i = 0; i < first->count && i < count; i++) {
        raise_card(r, cards, count - i, first->cards[i]);
    }
}

/* A trade deck that a position states without a seed is not hidden. */
static void settle_trade_deck(sr_state *state, const sr_state *known) {
    if (state->shuffles_as_dealt) {
        sr_shuffle(state->trade_deck, state->trade_deck_count, &state->trade_stream, state->seed);
        state->shuffles_as_dealt = false;
    } else if (sr_knows_trade_deck(known)) {
        state->trade_deck_count = known->stacked.count;
        memcpy(state->trade_deck, known->stacked.cards, known->stacked.count * sizeof(sr_card));
    }
}

void sr_deal_rigged(sr_turn_start *dealt, const sr_turn_start *known, const sr_rigging *rigging,
                    sr_set_mask sets, const uint8_t seed[SR_SEED_BYTES]) {
    sr_state *state = &dealt->state;
    rigger r = {state};
    sr_stream_open(&r.dice, SR_STREAM_TOSS);
    sr_redeal(state, &known->state, rigging->side + 1, sets, seed);
    settle_trade_deck(state, &known->state);
    dealt->slid = known->slid;
    if (dealt->slid == SR_HIDDEN && state->trade_deck_count > 0) {
        raise_card(&r, state->trade_deck, state->trade_deck_count, SR_HIDDEN);
        dealt->slid = state->trade_deck[--state->trade_deck_count];
    }
    sr_pile *deck = &state->sides[rigging->side].deck;
    stack(&r, deck->cards, deck->count, &rigging->drawn);
    stack(&r, state->trade_deck, state->trade_deck_count, &rigging->dealt);
}
