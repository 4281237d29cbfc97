/* A player's deck: drawing and shuffling. */
#include <string.h>

#include "rules/chance.h"
#include "rules/game.h"

SR_APART void sr_shuffle_deck(sr_game game, unsigned side) {
    sr_side *own = &game.state->sides[side];
    own->on_top = 0;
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

static SR_APART void report_draws(sr_game game, unsigned side, sr_view drawn, unsigned to,
                                  sr_card source) {
    for (unsigned i = 0; i < drawn.count; i++) {
        SR_EMIT(game, SR_EV_DRAW, side, .card = drawn.cards[i], .source = source,
                .from = SR_ZONE_DECK, .to = (uint8_t)to);
    }
}

/* Takes as many as the deck has off its top, and returns how many. */
static inline unsigned draw_from_deck(sr_game game, unsigned side, unsigned wanted, unsigned to,
                                      sr_card source) {
    sr_side *own = &game.state->sides[side];
    unsigned left = own->deck.count;
    unsigned count = wanted < left ? wanted : left;
    uint16_t *held = to == SR_ZONE_HAND ? &own->hand.count : &game.state->look.count;
    sr_card *place = (to == SR_ZONE_HAND ? own->hand.cards : game.state->look.cards) + *held;
    *held = (uint16_t)(*held + count);
    own->deck.count = (uint16_t)(left - count);
    own->on_top = (uint8_t)(own->on_top > count ? own->on_top - count : 0);
    for (unsigned i = 0; i < count; i++) {
        place[i] = own->deck.cards[left - 1 - i];
    }
    if (game.trace) {
        report_draws(game, side, (sr_view){place, count}, to, source);
    }
    return count;
}

/* Draws to the hand, or lifts cards to look at. With no cards left the rest of a draw is lost. */
void sr_draw(sr_game game, unsigned side, int count, unsigned to, sr_card source) {
    if (to != SR_ZONE_HAND && game.state->look.count + count > SR_SHORT_LIMIT) {
        game.state->overflowed = SR_TOO_MANY_WAITING;
        return;
    }
    game.state->look_side = to == SR_ZONE_HAND ? game.state->look_side : (uint8_t)side;
    game.state->sides[side].has_looked |= to != SR_ZONE_HAND;
    unsigned wanted = count > 0 ? (unsigned)count : 0;
    wanted -= draw_from_deck(game, side, wanted, to, source);
    if (wanted > 0 && game.state->sides[side].discard.count > 0) {
        sr_reshuffle(game, side);
        draw_from_deck(game, side, wanted, to, source);
    }
}

/* Once the old hand has been shown, what is left of the deck can be counted out. */
static void foresee(sr_side *own, unsigned count) {
    unsigned known = own->deck.count <= count ? own->deck.count
                     : own->has_looked        ? 0U
                                              : own->on_top;
    own->foreseen.count = (uint16_t)(known < count ? known : count);
    for (unsigned i = 0; i < own->foreseen.count; i++) {
        own->foreseen.cards[i] = own->deck.cards[own->deck.count - 1 - i];
    }
}

void sr_draw_new_hand(sr_game game, int count) {
    sr_side *own = sr_active(game.state);
    foresee(own, game.state->seeded && own->hand.count == 0 ? (unsigned)count : 0);
    sr_draw(game, game.state->active, count, SR_ZONE_HAND, SR_NO_CARD);
    own->has_looked &= own->on_top > 0;
}
