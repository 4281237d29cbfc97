/* One way in which the cards that a player cannot see might lie. Every pile is put in canonical
 * order before it is dealt, so the result does not depend on how they really lie. */
#include <string.h>

#include "rules/chance.h"
#include "rules/game.h"
#include "rules/hidden.h"

typedef struct {
    sr_state *state;
    sr_stream stream;
    sr_set_mask sets;
    uint8_t supply[SR_CARD_LIMIT]; /* cards that may be anywhere out of sight, by card */
} dealer;

static unsigned below(dealer *d, unsigned bound) {
    return sr_stream_below(&d->stream, d->state->seed, bound);
}

static void name_markers(dealer *d, sr_pile *unseen, sr_card *cards, unsigned count,
                         unsigned generation) {
    for (unsigned i = 0; i < count; i++) {
        unsigned open = 0;
        while (cards[i] == (SR_HIDDEN | generation) && open < unseen->count &&
               sr_unseen_generation(unseen->cards[open]) <= generation) {
            open++;
        }
        if (open > 0) {
            sr_card *chosen = unseen->cards + below(d, open);
            cards[i] = sr_unseen_card(*chosen);
            memmove(chosen, chosen + 1,
                    (size_t)(unseen->cards + --unseen->count - chosen) * sizeof *chosen);
        }
    }
}

/* The oldest markers go first, as they have the fewest cards open to them. */
static void name_hidden_cards(dealer *d, unsigned side) {
    sr_state *state = d->state;
    sr_side *own = &state->sides[side];
    sr_pile unseen = own->unseen;
    sr_sort_cards(unseen.cards, unseen.count);
    for (unsigned generation = 0; unseen.count > 0 && generation < SR_GENERATION_LIMIT;
         generation++) {
        name_markers(d, &unseen, own->hand.cards, own->hand.count, generation);
        name_markers(d, &unseen, own->deck.cards, own->deck.count, generation);
        name_markers(d, &unseen, own->discard.cards, own->discard.count, generation);
        name_markers(d, &unseen, state->look.cards,
                     state->look_side == side ? state->look.count : 0U, generation);
    }
}

/* Cards that are known to be on top of the deck or in the hand stay there. */
static void mix_own_cards(sr_side *own, bool is_seen, sr_stream *stream, const uint8_t *seed) {
    if (own->has_looked && !is_seen) {
        own->on_top = 0;
    }
    unsigned buried = own->deck.count - own->on_top;
    unsigned count = buried;
    sr_pile unknown = own->deck;
    sr_short_pile foreseen = own->foreseen;
    for (unsigned i = 0; !is_seen && i < own->hand.count; i++) {
        if (!sr_remove_if_there(&foreseen, own->hand.cards[i])) {
            unknown.cards[count++] = own->hand.cards[i];
        }
    }
    sr_sort_cards(unknown.cards, count);
    sr_shuffle(unknown.cards, count, stream, seed);
    memcpy(own->deck.cards, unknown.cards, buried * sizeof(sr_card));
    if (!is_seen) {
        memcpy(own->hand.cards, unknown.cards + buried, (count - buried) * sizeof(sr_card));
        memcpy(own->hand.cards + count - buried, own->foreseen.cards,
               own->foreseen.count * sizeof(sr_card));
        sr_sort_cards(own->hand.cards, own->hand.count);
    }
}

static uint16_t shuffle_supply(dealer *d, unsigned types, sr_card *cards) {
    uint16_t count = 0;
    for (sr_card card = 1; card < sr_card_count; card++) {
        const sr_card_def *def = &sr_cards[card];
        unsigned copies = (def->type & types) && (d->sets >> def->set & 1) ? d->supply[card] : 0;
        for (; copies > 0 && count < SR_TRADE_DECK_LIMIT; copies--) {
            cards[count++] = card;
        }
    }
    if (!(types & SR_SHIP) || !d->state->seeded) { /* else it is shuffled as it is dealt */
        sr_shuffle(cards, count, &d->stream, d->state->seed);
    }
    return count;
}

/* Gives each marker the topmost card of the stock that is no event, or else drops the marker. */
static void name_from_stock(sr_short_pile *pile, sr_card *stock, uint16_t *count) {
    for (unsigned i = pile->count; i-- > 0;) {
        unsigned top = sr_is_hidden(pile->cards[i]) ? *count : 0U;
        while (top > 0 && sr_cards[stock[top - 1]].type == SR_EVENT) {
            top--;
        }
        if (top > 0) {
            pile->cards[i] = sr_remove_at(stock, count, top - 1);
        } else if (sr_is_hidden(pile->cards[i])) {
            SR_REMOVE_AT(*pile, i);
        }
    }
}

/* With a seed, any secret that is not in sight may be anywhere, even if it was used up. */
static void hide_secrets(dealer *d, unsigned seat) {
    for (sr_card card = 1; card < sr_card_count; card++) {
        if ((sr_cards[card].type & (SR_GAMBIT | SR_MISSION)) &&
            !(sr_cards[card].traits & SR_PRINT_ONLY)) {
            unsigned used = d->state->heap[card];
            d->supply[card] =
                (uint8_t)(sr_cards[card].copies > used ? sr_cards[card].copies - used : 0);
        }
    }
    for (unsigned side = 0; side < 2; side++) {
        sr_side *own = &d->state->sides[side];
        for (unsigned i = 0; i < own->play_count; i++) {
            uint8_t *copies = &d->supply[own->play[i].card];
            *copies = (uint8_t)(*copies - (*copies && (sr_cards[own->play[i].card].type &
                                                       (SR_GAMBIT | SR_MISSION))));
        }
        sr_short_pile *piles[] = {&own->gambits, &own->missions};
        for (unsigned p = 0; p < 2; p++) {
            for (unsigned i = 0; i < piles[p]->count; i++) {
                uint8_t *copies = &d->supply[piles[p]->cards[i]];
                *copies = (uint8_t)(*copies - (*copies && seat == side + 1));
                piles[p]->cards[i] = seat == side + 1 ? piles[p]->cards[i] : SR_HIDDEN;
            }
        }
    }
}

static void deal_secrets(dealer *d) {
    sr_side *sides = d->state->sides;
    sr_card stock[SR_TRADE_DECK_LIMIT];
    uint16_t count = shuffle_supply(d, SR_GAMBIT, stock);
    name_from_stock(&sides[0].gambits, stock, &count);
    name_from_stock(&sides[1].gambits, stock, &count);
    count = shuffle_supply(d, SR_MISSION, stock);
    name_from_stock(&sides[0].missions, stock, &count);
    name_from_stock(&sides[1].missions, stock, &count);
}

static void gather_supply(dealer *d, const sr_state *known, unsigned seat) {
    if (!known->seeded) {
        memcpy(d->supply, known->unseen, sr_card_count);
        return;
    }
    memset(d->supply, 0, sizeof d->supply);
    for (unsigned i = 0; i < known->trade_deck_count; i++) {
        d->supply[known->trade_deck[i]]++;
        d->sets |= (sr_set_mask)1 << sr_cards[known->trade_deck[i]].set;
    }
    if (known->has_secrets) {
        hide_secrets(d, seat);
    }
}

void sr_redeal(sr_state *dealt, const sr_state *known, unsigned seat, sr_set_mask sets,
               const uint8_t seed[SR_SEED_BYTES]) {
    sr_copy_state(dealt, known);
    dealer d = {.state = dealt, .sets = known->sets ? known->sets : sets};
    memcpy(dealt->seed, seed, SR_SEED_BYTES);
    sr_stream_open(&d.stream, SR_STREAM_TRADE_DECK);
    gather_supply(&d, known, seat);
    dealt->trade_deck_count = shuffle_supply(&d, SR_TRADE_DECK_TYPES, dealt->trade_deck);
    name_from_stock(&dealt->row, dealt->trade_deck, &dealt->trade_deck_count);
    for (unsigned side = 0; side < 2; side++) {
        sr_side *own = &dealt->sides[side];
        if (known->seeded) {
            mix_own_cards(own, seat == side + 1, &d.stream, seed);
        } else {
            name_hidden_cards(&d, side);
        }
        while (own->loyalties & (own->loyalties - 1)) {
            unsigned faction = 1U << below(&d, SR_FACTION_COUNT);
            own->loyalties = own->loyalties & faction ? (uint8_t)faction : own->loyalties;
        }
        name_from_stock(&own->aside, dealt->trade_deck, &dealt->trade_deck_count);
        sr_stream_open(&own->stream, side ? SR_STREAM_SEAT_2 : SR_STREAM_SEAT_1);
    }
    if (known->has_secrets) {
        deal_secrets(&d);
    }
    dealt->is_watching &= sr_secret_count(&dealt->sides[0]) + sr_secret_count(&dealt->sides[1]) > 0;
    dealt->seeded = true;
    dealt->shuffles_as_dealt = known->seeded;
    sr_stream_open(&dealt->trade_stream, SR_STREAM_EXTRAS);
    dealt->open_sets = false;
    dealt->fresh = 0;
}

static void turn_face_down(sr_short_pile *secrets) {
    for (unsigned i = 0; i < secrets->count; i++) {
        secrets->cards[i] = SR_HIDDEN;
    }
}

void sr_imagine(sr_state *imagined, const sr_state *known, const uint8_t seed[SR_SEED_BYTES]) {
    sr_copy_state(imagined, known);
    sr_side *own = sr_active(imagined);
    sr_side *other = &imagined->sides[!known->active];
    memcpy(imagined->seed, seed, SR_SEED_BYTES);
    imagined->trade_deck_count = 0;
    sr_stream_open(&own->stream, SR_STREAM_SEAT_1);
    sr_stream_open(&other->stream, SR_STREAM_SEAT_2);
    mix_own_cards(own, true, &own->stream, seed);
    mix_own_cards(other, false, &own->stream, seed);
    turn_face_down(&other->gambits);
    turn_face_down(&other->missions);
}
