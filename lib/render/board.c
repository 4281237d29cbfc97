#include "render/board.h"

#include "cards/describe.h"
#include "cards/names.h"
#include "explain/phrase.h"
#include "rules/chance.h"
#include "text/escape.h"

void sr_add_card_name(sr_buf *out, sr_card card, bool colour) {
    static const char *const colours[SR_FACTION_COUNT] = {"\033[32m", "\033[94m", "\033[31m",
                                                          "\033[33m"};
    unsigned factions = colour && !sr_is_hidden(card) ? sr_cards[card].factions : 0;
    if (factions) {
        sr_add_format(out, "%s%s\033[0m", colours[__builtin_ctz(factions)], sr_cards[card].name);
    } else {
        sr_add(out, sr_card_name(card));
    }
}

void sr_add_card_list(sr_buf *out, const sr_card *cards, size_t count, bool colour) {
    sr_card sorted[SR_PILE_LIMIT];
    memcpy(sorted, cards, count * sizeof *cards);
    sr_sort_cards(sorted, count);
    sr_add(out, count ? "" : "none");
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && sorted[end] == sorted[first]) {
            end++;
        }
        sr_add(out, first ? ", " : "");
        if (end - first > 1) {
            sr_add_number(out, (int64_t)(end - first));
            sr_add_char(out, ' ');
        }
        sr_add_card_name(out, sorted[first], colour);
    }
}

void sr_add_card_entry(sr_buf *out, sr_card card, bool colour) {
    const sr_card_def *def = &sr_cards[card];
    sr_add_card_name(out, card, colour);
    sr_add(out, ": ");
    sr_add_factions(out, def->factions, "/");
    sr_add_format(out, " %s", sr_kind_name(card));
    if (def->cost) {
        sr_add_format(out, ", cost %d", def->cost);
    }
    if (def->defense) {
        sr_add_format(out, ", defense %d", def->defense);
    }
    sr_add_format(out, " (%s", sr_sets[def->set].key);
    if (def->copies) {
        sr_add_format(out, " x%d", def->copies);
    }
    sr_add(out, def->traits & SR_UNCONFIRMED ? ", unconfirmed)\n    " : ")\n    ");
    sr_describe_card(out, card, "\n    ");
    sr_add_char(out, '\n');
}

json_t *sr_card_json(sr_card card) {
    const sr_card_def *def = &sr_cards[card];
    json_t *factions = json_array();
    for (unsigned left = def->factions; left; left &= left - 1) {
        json_array_append_new(factions, json_string(sr_faction_names[__builtin_ctz(left)]));
    }
    sr_buf text = {};
    sr_describe_card(&text, card, "\n");
    json_t *json =
        json_pack("{si ss ss ss so si si si sb ss}", "number", card, "name", def->name, "set",
                  sr_sets[def->set].key, "kind", sr_kind_name(card), "factions", factions, "cost",
                  def->cost, "defense", def->defense, "copies", def->copies, "unconfirmed",
                  (def->traits & SR_UNCONFIRMED) != 0, "text", sr_buf_text(&text));
    sr_buf_free(&text);
    return json;
}

static void add_pile(sr_buf *out, const char *label, const sr_card *cards, size_t count,
                     bool colour) {
    if (count > 0) {
        sr_add_format(out, "  %s: ", label);
        sr_add_card_list(out, cards, count, colour);
        sr_add_char(out, '\n');
    }
}

static void add_side(sr_buf *out, const sr_state *state, unsigned side, const char *name,
                     bool colour) {
    const sr_side *own = &state->sides[side];
    sr_add_plain(out, name);
    sr_add_format(out, ": %d Authority, %d in hand, %d in deck, %d discarded", (int)own->authority,
                  own->hand.count, own->deck.count, own->discard.count);
    if (sr_secret_count(own) > 0) {
        sr_add_format(out, ", %u face down", sr_secret_count(own));
    }
    if (own->missions.count + own->missions_done > 0) {
        sr_add_format(out, ", %d of %d missions done", own->missions_done, SR_MISSIONS_TO_WIN);
    }
    sr_add_char(out, '\n');
    for (unsigned i = 0; i < own->play_count; i++) {
        sr_card card = own->play[i].card;
        sr_add(out, i ? ", " : "  in play: ");
        sr_add_card_name(out, card, colour);
        if (sr_facts[card].is_base) {
            sr_add_format(out, " (%s %d)", sr_kind_name(card), sr_defense(state, side, card));
        }
    }
    sr_add(out, own->play_count ? "\n" : "");
    if (own->loyalties) {
        sr_add(out, "  loyal to: ");
        sr_add_factions(out, own->loyalties, " or ");
        sr_add_char(out, '\n');
    }
    add_pile(out, state->drafting ? "on offer" : "set aside", own->aside.cards, own->aside.count,
             colour);
}

/* "Blob base, defense 5" */
static void add_nature(sr_buf *out, sr_card card) {
    sr_add_factions(out, sr_cards[card].factions, "/");
    sr_add_format(out, " %s", sr_kind_name(card));
    if (sr_cards[card].defense) {
        sr_add_format(out, ", defense %d", sr_cards[card].defense);
    }
}

/* Discounts are those of the player on turn. */
static void add_for_sale(sr_buf *out, const sr_state *state, sr_card card, const char *remark,
                         bool colour) {
    bool is_on_turn = sr_decider(state) == state->active;
    sr_add_format(out, "  %d ", is_on_turn ? sr_price(state, card) : sr_cards[card].cost);
    sr_add_card_name(out, card, colour);
    sr_add(out, " (");
    add_nature(out, card);
    sr_add_format(out, "%s): ", remark);
    sr_describe_card(out, card, " ");
    sr_add_char(out, '\n');
}

void sr_add_offer(sr_buf *out, const sr_state *state, unsigned index, bool colour) {
    bool goes_next = (sr_cards[state->variant].changes->switches & SR_ROW_SLIDES) &&
                     state->marks[index].place == 0;
    add_for_sale(out, state, state->row.cards[index], goes_next ? ", scrapped next" : "", colour);
}

static void add_secrets(sr_buf *out, const sr_short_pile *secrets) {
    for (unsigned i = 0; i < secrets->count; i++) {
        sr_card card = secrets->cards[i];
        sr_add_format(out, "  %s %s: ", sr_kind_name(card), sr_cards[card].name);
        sr_describe_card(out, card, " ");
        sr_add_char(out, '\n');
    }
}

void sr_add_hand(sr_buf *out, const sr_state *state, bool colour) {
    unsigned side = sr_decider(state);
    const sr_pile *hand = &state->sides[side].hand;
    add_pile(out, "looking at", state->look.cards, state->look_side == side ? state->look.count : 0,
             colour);
    add_pile(out, "hand", hand->cards, hand->count, colour);
}

void sr_add_board(sr_buf *out, const sr_state *state, const char *const players[2], bool colour) {
    unsigned side = sr_decider(state);
    const sr_side *own = &state->sides[side];
    sr_add_format(out, "\nTurn %d: ", state->turn);
    sr_add_plain(out, sr_player_name(players, state->active));
    sr_add_char(out, '\n');
    if (state->variant) {
        sr_add_format(out, "%s: ", sr_cards[state->variant].name);
        sr_describe_card(out, state->variant, " ");
        sr_add_char(out, '\n');
    }
    add_side(out, state, !side, sr_player_name(players, !side), colour);
    sr_add(out, "Trade row:\n");
    for (unsigned i = 0; i < state->row.count; i++) {
        sr_add_offer(out, state, i, colour);
    }
    if (state->explorers > 0) {
        add_for_sale(out, state, sr_explorer, "", colour);
    }
    add_side(out, state, side, sr_player_name(players, side), colour);
    add_pile(out, "discard pile", own->discard.cards, own->discard.count, colour);
    add_secrets(out, &own->gambits);
    add_secrets(out, &own->missions);
    sr_add_hand(out, state, colour);
}
