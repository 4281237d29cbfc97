/* A bot waits for each of these, so they are written straight out. No name in them needs escaping.
 */
#include "render/view.h"

#include <stdlib.h>

#include "cards/names.h"
#include "explain/phrase.h"
#include "log/words.h"
#include "rules/chance.h"

static void add_key(sr_buf *out, const char *key) {
    sr_add(out, out->data[out->length - 1] == '{' ? "\"" : ",\"");
    sr_add(out, key);
    sr_add(out, "\":");
}

static void add_count(sr_buf *out, const char *key, int64_t number) {
    add_key(out, key);
    sr_add_number(out, number);
}

static void open_item(sr_buf *out, const char *opening) {
    sr_add(out, out->data[out->length - 1] == '[' ? "" : ",");
    sr_add(out, opening);
}

static void add_word(sr_buf *out, const char *word) {
    open_item(out, "\"");
    sr_add(out, word);
    sr_add_char(out, '"');
}

static void add_name(sr_buf *out, const char *key, sr_card card) {
    add_key(out, key);
    sr_add(out, card ? "\"" : "null");
    sr_add(out, sr_cards[card].name);
    sr_add(out, card ? "\"" : "");
}

static void add_words(sr_buf *out, const char *key, unsigned bits, const char *const *words) {
    add_key(out, key);
    sr_add_char(out, '[');
    for (; bits; bits &= bits - 1) {
        add_word(out, words[__builtin_ctz(bits)]);
    }
    sr_add_char(out, ']');
}

static void add_cards(sr_buf *out, const char *key, const sr_card *cards, size_t count) {
    add_key(out, key);
    sr_add_char(out, '[');
    for (size_t i = 0; i < count; i++) {
        add_word(out, sr_cards[cards[i]].name);
    }
    sr_add_char(out, ']');
}

static void gather(sr_pile *pile, const sr_card *cards, size_t count) {
    memcpy(pile->cards + pile->count, cards, count * sizeof *cards);
    pile->count = (uint16_t)(pile->count + count);
}

static void add_sorted(sr_buf *out, const char *key, const sr_card *cards, size_t count) {
    sr_pile pile = {};
    gather(&pile, cards, count);
    sr_sort_cards(pile.cards, count);
    add_cards(out, key, pile.cards, count);
}
#define ADD_PILE(out, key, pile) add_sorted(out, key, (pile).cards, (pile).count)

static void add_play(sr_buf *out, const sr_state *state, unsigned side) {
    const sr_side *own = &state->sides[side];
    add_key(out, "play");
    sr_add_char(out, '[');
    for (const sr_in_play *card = own->play; card < own->play + own->play_count; card++) {
        open_item(out, "{");
        add_name(out, "card", card->card);
        if (card->as != card->card) {
            add_name(out, "as", card->as);
        }
        if (card->factions != sr_cards[card->card].factions) {
            add_words(out, "factions", card->factions, sr_faction_names);
        }
        if (sr_facts[card->card].is_base) {
            add_count(out, "defense", sr_defense(state, side, card->card));
        }
        add_words(out, "used", card->used & sr_facts[card->as].slots, sr_slot_names);
        sr_add_char(out, '}');
    }
    sr_add_char(out, ']');
}

/* Every card was seen as it was acquired, so all can tell which cards are out of sight. */
static void add_unseen(sr_buf *out, const sr_state *state, unsigned side, bool sees_hand) {
    const sr_side *own = &state->sides[side];
    sr_pile unseen = own->deck;
    gather(&unseen, own->hand.cards, sees_hand ? 0 : own->hand.count);
    gather(&unseen, state->look.cards,
           sees_hand || state->look_side != side ? 0 : state->look.count);
    ADD_PILE(out, "unseen", unseen);
}

static void add_side(sr_buf *out, const sr_seat_view *view, unsigned side) {
    const sr_state *state = view->behind;
    const sr_side *own = &state->sides[side];
    bool is_own = !view->seat || view->seat == side + 1;
    open_item(out, "{");
    add_count(out, "authority", own->authority);
    add_name(out, "commander", sr_starts[own->start].commander);
    add_count(out, "hand_size", own->hand.count);
    add_count(out, "deck_size", own->deck.count);
    add_count(out, "face_down", sr_secret_count(own));
    add_count(out, "owed_discards", own->owed_discards);
    add_play(out, state, side);
    ADD_PILE(out, "discard", own->discard);
    ADD_PILE(out, "aside", own->aside);
    if (own->loyalties) {
        add_words(out, "loyal_to", own->loyalties, sr_faction_names);
    }
    if (is_own) {
        ADD_PILE(out, "hand", own->hand);
        ADD_PILE(out, "gambits", own->gambits);
        ADD_PILE(out, "missions", own->missions);
        add_sorted(out, "look", state->look.cards,
                   state->look_side == side ? state->look.count : 0);
    }
    if (view->seat) {
        add_unseen(out, state, side, is_own);
    } else {
        add_cards(out, "deck", own->deck.cards, own->deck.count);
    }
    sr_add_char(out, '}');
}

static void add_row(sr_buf *out, const sr_state *state) {
    sr_pile row = {};
    gather(&row, state->row.cards, state->row.count);
    sr_sort_cards(row.cards, row.count);
    add_cards(out, "row", row.cards, row.count);
    add_key(out, "prices");
    sr_add_char(out, '[');
    for (unsigned i = 0; i < row.count; i++) {
        open_item(out, "");
        sr_add_number(out, sr_price(state, row.cards[i]));
    }
    sr_add_char(out, ']');
}

static void add_row_order(sr_buf *out, const sr_state *state) {
    add_key(out, "row_order");
    sr_add_char(out, '[');
    for (unsigned place = 0; place < SR_ROW_LIMIT; place++) {
        for (unsigned i = 0; i < state->row.count; i++) {
            if (state->marks[i].place == place) {
                add_word(out, sr_cards[state->row.cards[i]].name);
            }
        }
    }
    sr_add_char(out, ']');
}

static void add_heap(sr_buf *out, const sr_state *state) {
    add_key(out, "heap");
    sr_add_char(out, '[');
    for (sr_card card = 1; card < sr_card_count; card++) {
        for (unsigned i = 0; i < state->heap[card]; i++) {
            add_word(out, sr_cards[card].name);
        }
    }
    sr_add_char(out, ']');
}

void sr_add_view(sr_buf *out, const sr_seat_view *view) {
    const sr_state *state = view->behind;
    sr_add_char(out, '{');
    add_count(out, "turn", state->turn);
    add_count(out, "on_turn", state->active + 1);
    add_count(out, "trade", state->now.trade);
    add_count(out, "combat", state->now.combat);
    add_key(out, "question");
    sr_add(out, state->task_count ? "\"" : "null");
    if (state->task_count) {
        sr_phrase_question(out, state);
        sr_add_char(out, '"');
    }
    add_row(out, state);
    if (state->row_is_marked) {
        add_row_order(out, state);
    }
    add_count(out, "explorers", state->explorers > 0 ? state->explorers : 0);
    add_count(out, "trade_deck_size", state->trade_deck_count);
    add_heap(out, state);
    add_key(out, "players");
    sr_add_char(out, '[');
    add_side(out, view, 0);
    add_side(out, view, 1);
    sr_add(out, "]}");
}

static int compare_actions(const void *first, const void *second) {
    const sr_action *a = first;
    const sr_action *b = second;
    return a->verb != b->verb   ? a->verb - b->verb
           : a->card != b->card ? a->card - b->card
                                : a->which - b->which;
}

size_t sr_sorted_options(const sr_seat_view *view, sr_action actions[SR_ACTION_LIMIT]) {
    size_t count = sr_options(view, actions);
    qsort(actions, count, sizeof *actions, compare_actions);
    return count;
}

void sr_add_options(sr_buf *out, const sr_seat_view *view) {
    sr_action actions[SR_ACTION_LIMIT];
    size_t count = sr_sorted_options(view, actions);
    sr_add_char(out, '[');
    for (size_t i = 0; i < count; i++) {
        open_item(out, "\"");
        sr_add_action(out, actions[i]);
        sr_add_char(out, '"');
    }
    sr_add_char(out, ']');
}
