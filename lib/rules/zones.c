/* Finding a card in a zone, taking it out and putting it in. Cards in play are in_play.c's. */
#include <string.h>

#include "rules/game.h"
#include "rules/hidden.h"

typedef struct {
    sr_card *cards;
    uint16_t *count;
} pile_ref;
#define PILE_REF(pile) ((pile_ref){(pile).cards, &(pile).count})

static inline pile_ref zone_pile(sr_state *state, unsigned side, unsigned zone) {
    switch (zone) {
    case SR_ZONE_HAND:
        return PILE_REF(state->sides[side].hand);
    case SR_ZONE_DISCARD:
        return PILE_REF(state->sides[side].discard);
    case SR_ZONE_THEIR_DISCARD:
        return PILE_REF(state->sides[!side].discard);
    case SR_ZONE_ROW:
        return PILE_REF(state->row);
    case SR_ZONE_LOOK:
        return PILE_REF(state->look);
    case SR_ZONE_ASIDE:
        return PILE_REF(state->sides[side].aside);
    default:
        return PILE_REF(state->sides[side].deck);
    }
}

sr_view sr_zone_view(const sr_state *state, unsigned side, unsigned zone) {
    pile_ref pile = zone_pile((sr_state *)state, side, zone);
    return (sr_view){pile.cards, *pile.count};
}

static bool is_from_trade_deck(unsigned zone) {
    return zone == SR_ZONE_ROW || zone == SR_ZONE_ASIDE;
}

static unsigned owner(unsigned side, unsigned zone) {
    return zone == SR_ZONE_THEIR_DISCARD ? !side : side;
}

static SR_RARE bool may_hold_unseen(const sr_state *state, unsigned side, unsigned zone,
                                    sr_card card) {
    sr_view pile = sr_zone_view(state, side, zone);
    if (card == SR_HIDDEN) {
        return pile.count > 0;
    }
    if (is_from_trade_deck(zone)) {
        return sr_contains(pile, SR_HIDDEN) && sr_may_be_in_row(state, card);
    }
    return sr_may_hide(state, owner(side, zone), pile, card);
}

/* True if the card is there, or without a seed could be. SR_HIDDEN is then any card. */
bool sr_holds(const sr_state *state, unsigned side, unsigned zone, sr_card card) {
    if (zone == SR_ZONE_EXPLORERS) {
        return card == sr_explorer &&
               (state->explorers > 0 || sr_is_on(state, SR_ENDLESS_EXPLORERS));
    }
    if (zone == SR_ZONE_HEAP) {
        return card != SR_HIDDEN && (state->heap[card] > 0 || (state->heap[SR_NO_CARD] > 0 &&
                                                               sr_may_be_in_row(state, card)));
    }
    return sr_contains(sr_zone_view(state, side, zone), card) ||
           (!state->seeded && may_hold_unseen(state, side, zone, card));
}

static unsigned guess_any_card(sr_game game, sr_view pile) {
    uint8_t distinct[SR_PILE_LIMIT] = {};
    unsigned count = 0;
    for (unsigned i = 0; i < pile.count; i++) {
        if (sr_find(pile, pile.cards[i]) == i) {
            distinct[count++] = (uint8_t)i;
        }
    }
    return distinct[sr_fork(game, count)];
}

/* A known copy is taken before a hidden one: the marker that stays can still be that card. */
static SR_RARE sr_card take_without_seed(sr_game game, unsigned side, unsigned zone, sr_card card) {
    pile_ref pile = zone_pile(game.state, side, zone);
    sr_view view = {pile.cards, *pile.count};
    if (card == SR_HIDDEN) {
        return sr_remove_at(pile.cards, pile.count, guess_any_card(game, view));
    }
    unsigned index = sr_find(view, card);
    if (index >= view.count && is_from_trade_deck(zone)) {
        game.state->unseen[card]--;
        index = sr_find(view, SR_HIDDEN);
    } else if (index >= view.count) {
        index = sr_unhide(game, owner(side, zone), view, card);
    }
    sr_remove_at(pile.cards, pile.count, index);
    return card;
}

/* A card may have been scrapped from the row unseen. */
static void take_from_heap(sr_state *state, sr_card card) {
    if (state->heap[card] > 0) {
        state->heap[card]--;
    } else {
        state->heap[SR_NO_CARD]--;
        state->unseen[card]--;
    }
}

/* Takes out a card that the zone holds. Returns it, which for SR_HIDDEN may be a marker. */
sr_card sr_take(sr_game game, unsigned side, unsigned zone, sr_card card) {
    if (zone == SR_ZONE_EXPLORERS) {
        game.state->explorers--;
    } else if (zone == SR_ZONE_HEAP) {
        take_from_heap(game.state, card);
    } else if (zone == SR_ZONE_ROW && game.state->row_is_marked) {
        return sr_take_marked(game, card);
    } else if (game.state->seeded) {
        pile_ref pile = zone_pile(game.state, side, zone);
        sr_remove_at(pile.cards, pile.count, sr_find((sr_view){pile.cards, *pile.count}, card));
        if (zone == SR_ZONE_HAND) {
            sr_remove_if_there(&game.state->sides[side].foreseen, card);
        }
    } else {
        return take_without_seed(game, side, zone, card);
    }
    return card;
}

static void place_on_heap(sr_state *state, sr_card card) {
    if (card == sr_explorer) {
        state->explorers++;
        return;
    }
    uint8_t *copies = &state->heap[sr_is_hidden(card) ? SR_NO_CARD : card];
    *copies = (uint8_t)(*copies + (*copies < UINT8_MAX));
}

void sr_place(sr_game game, unsigned side, unsigned zone, sr_card card) {
    sr_side *own = &game.state->sides[side];
    if (zone == SR_ZONE_PLAY) {
        sr_enter_play(game, side, card);
    } else if (!sr_is_hidden(card) && (sr_cards[card].traits & SR_TOKEN)) {
        return;
    } else if (zone == SR_ZONE_HEAP) {
        place_on_heap(game.state, card);
    } else if (zone == SR_ZONE_ASIDE) {
        sr_push_short(game.state, &own->aside, card);
    } else {
        pile_ref pile = zone_pile(game.state, side, zone);
        pile.cards[(*pile.count)++] = card;
        own->on_top = (uint8_t)(own->on_top + (zone == SR_ZONE_DECK));
        if (zone == SR_ZONE_SHUFFLED) {
            sr_shuffle_deck(game, side);
        }
    }
}

/* True if the side can own one more card, with room left for tokens and gambits. While it can,
 * none of its piles can overflow. */
bool sr_has_room(const sr_state *state, unsigned side) {
    const sr_side *own = &state->sides[side];
    int owned = own->hand.count + own->deck.count + own->discard.count + own->play_count;
    return owned + state->look.count < SR_OWNED_LIMIT;
}

static void count_known(sr_view pile, uint8_t copies[SR_CARD_LIMIT]) {
    for (unsigned i = 0; i < pile.count; i++) {
        if (!sr_is_hidden(pile.cards[i])) {
            copies[sr_unseen_card(pile.cards[i])]++;
        }
    }
}

void sr_owned_cards(const sr_state *state, unsigned side, uint8_t copies[SR_CARD_LIMIT]) {
    const sr_side *own = &state->sides[side];
    memset(copies, 0, sr_card_count);
    count_known(SR_VIEW(own->hand), copies);
    count_known(SR_VIEW(own->deck), copies);
    count_known(SR_VIEW(own->discard), copies);
    if (state->look_side == side) {
        count_known(SR_VIEW(state->look), copies);
    }
    if (!state->seeded) {
        count_known(SR_VIEW(own->unseen), copies);
    }
    for (unsigned i = 0; i < own->play_count; i++) {
        copies[own->play[i].card]++;
    }
    for (unsigned i = 0; i < state->task_count; i++) {
        const sr_task *task = &state->tasks[i];
        if (task->kind == SR_TASK_DESTINATION && task->side == side) {
            copies[task->picked]++;
        }
    }
}
