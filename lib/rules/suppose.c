#include "rules/suppose.h"

#include "rules/chance.h"
#include "rules/game.h"

static bool name_from_supply(sr_state *state, sr_short_pile *pile, sr_card card) {
    unsigned index = sr_find(SR_VIEW(*pile), SR_HIDDEN);
    if (index >= pile->count || state->unseen[card] == 0) {
        return false;
    }
    pile->cards[index] = card;
    state->unseen[card]--;
    return true;
}

bool sr_unveil(sr_state *state, unsigned side, unsigned zone, sr_card card) {
    sr_side *own = &state->sides[side];
    if (state->seeded) {
        return false;
    }
    if (zone == SR_ZONE_ROW) {
        return sr_may_be_in_row(state, card) && name_from_supply(state, &state->row, card);
    }
    if (zone == SR_ZONE_SECRET) {
        bool is_gambit = sr_cards[card].type == SR_GAMBIT;
        return name_from_supply(state, is_gambit ? &own->gambits : &own->missions, card);
    }
    if (!sr_may_hide(state, side, SR_VIEW(own->hand), card)) {
        return false;
    }
    own->hand.cards[sr_unhide((sr_game){state, nullptr}, side, SR_VIEW(own->hand), card)] = card;
    return true;
}

void sr_forgo_secrets(sr_state *state, unsigned side) {
    while (sr_remove_if_there(&state->sides[side].gambits, SR_HIDDEN) ||
           sr_remove_if_there(&state->sides[side].missions, SR_HIDDEN)) {
    }
}

void sr_forgo_hidden_hand(sr_state *state, unsigned side) {
    sr_side *own = &state->sides[side];
    for (unsigned i = own->hand.count; i-- > 0;) {
        if (sr_is_hidden(own->hand.cards[i])) {
            sr_card marker = SR_REMOVE_AT(own->hand, i);
            SR_PUSH(own->discard, marker);
        }
    }
}

static void add_named(sr_pile *pool, const sr_pile *pile) {
    for (unsigned i = 0; i < pile->count && pool->count < SR_PILE_LIMIT; i++) {
        if (!sr_is_hidden(pile->cards[i])) {
            SR_PUSH(*pool, pile->cards[i]);
        }
    }
}

static unsigned copies_in(const sr_card *cards, unsigned count, sr_card card) {
    unsigned copies = 0;
    for (unsigned i = 0; i < count; i++) {
        copies += cards[i] == card;
    }
    return copies;
}

/* A position may hold more of a card than its set has, and those were never for sale. */
void sr_restock_hand(sr_state *state, unsigned side) {
    const sr_pile *hand = &state->sides[side].hand;
    uint8_t owned[2][SR_CARD_LIMIT];
    sr_owned_cards(state, 0, owned[0]);
    sr_owned_cards(state, 1, owned[1]);
    for (const sr_card *card = hand->cards; card < hand->cards + hand->count; card++) {
        if (sr_is_hidden(*card) || !(sr_cards[*card].type & SR_TRADE_DECK_TYPES)) {
            continue;
        }
        unsigned out = (unsigned)owned[0][*card] + owned[1][*card] + state->heap[*card] +
                       copies_in(state->row.cards, state->row.count, *card);
        owned[side][*card]--;
        if (out <= sr_cards[*card].copies && state->seeded) {
            sr_stack_trade_deck(state, *card);
        } else if (out <= sr_cards[*card].copies) {
            state->unseen[*card]++;
        }
    }
}

void sr_forget_hand(sr_state *state, unsigned side) {
    sr_side *own = &state->sides[side];
    sr_pile pool = {};
    add_named(&pool, &own->deck);
    add_named(&pool, &own->discard);
    if (pool.count == 0) {
        SR_PUSH(pool, sr_starts[own->start].deck[0]);
    }
    sr_sort_cards(pool.cards, pool.count);
    for (unsigned i = 0; i < own->hand.count; i++) {
        if (!sr_is_hidden(own->hand.cards[i])) {
            own->hand.cards[i] = pool.cards[(2 * i + 1) * pool.count / (2U * own->hand.count)];
        }
    }
}

void sr_stack_trade_deck(sr_state *state, sr_card card) {
    if (state->trade_deck_count < SR_TRADE_DECK_LIMIT) {
        state->trade_deck[state->trade_deck_count++] = card;
    }
}

void sr_exchange_offer(sr_state *state, unsigned in_row, unsigned in_deck) {
    sr_card offered = state->row.cards[in_row];
    state->row.cards[in_row] = state->trade_deck[in_deck];
    state->trade_deck[in_deck] = offered;
}

void sr_delay_events(sr_state *state, unsigned cards) {
    sr_card *deck = state->trade_deck;
    unsigned low = 0;
    for (unsigned at = state->trade_deck_count; at > low && cards > 0; at--, cards--) {
        for (; low < at - 1 && sr_cards[deck[at - 1]].type == SR_EVENT; low++) {
            sr_card event = deck[at - 1];
            deck[at - 1] = deck[low];
            deck[low] = event;
        }
    }
}

void sr_prolong(sr_state *state, int32_t authority) {
    for (sr_side *own = state->sides; own < state->sides + 2; own++) {
        own->authority += own->authority < authority / 3 ? 3 * own->authority : authority;
    }
}
