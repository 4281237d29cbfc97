/* A player's deck: drawing and shuffling. */
#include <string.h>

#include "rules/chance.h"
#include "rules/game.h"

SR_APART void sr_shuffle_deck(sr_game game, unsigned side) {
    sr_side *own = &game.state->sides[side];
    if (game.state->seeded) {
        sr_sort_cards(own->deck.cards, own->deck.count);
        sr_shuffle(own->deck.cards, own->deck.count, &own->stream, game.state->seed);
    } else {
        sr_hide_deck(game.state, side);
    }
}

/* Shuffles the discard pile into the deck. */
SR_APART void sr_reshuffle(sr_game game, unsigned side) {
    sr_side *own = &game.state->sides[side];
    if (own->discard.count > 0) {
        SR_EMIT(game, SR_EV_SHUFFLE, side, .amount = own->deck.count + own->discard.count);
    }
    memcpy(own->deck.cards + own->deck.count, own->discard.cards,
           own->discard.count * sizeof(sr_card));
    own->deck.count = (uint16_t)(own->deck.count + own->discard.count);
    own->discard.count = 0;
    sr_shuffle_deck(game, side);
}

/* Draws to the hand, or lifts cards to look at. With no cards left the rest of a draw is lost. */
void sr_draw(sr_game game, unsigned side, int count, unsigned to, sr_card source) {
    sr_side *own = &game.state->sides[side];
    for (; count > 0; count--) {
        if (own->deck.count == 0) {
            if (own->discard.count == 0) {
                return;
            }
            sr_reshuffle(game, side);
        }
        sr_card card = SR_POP(own->deck);
        if (to == SR_ZONE_HAND) {
            SR_PUSH(own->hand, card);
        } else {
            game.state->look_side = (uint8_t)side;
            sr_push_short(game.state, &game.state->look, card);
        }
        SR_EMIT(game, SR_EV_DRAW, side, .card = card, .source = source, .from = SR_ZONE_DECK,
                .to = (uint8_t)to);
    }
}
