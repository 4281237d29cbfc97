#include "render/table_json.h"

#include "rules/chance.h"

enum { TURNS_IN_HINDSIGHT = 200 /* a history has a whole state for each action */ };

static bool has_missions(sr_set_mask sets) {
    bool found = false;
    for (sr_card card = 1; card < sr_card_count; card++) {
        found |= sr_cards[card].type == SR_MISSION && (sets >> sr_cards[card].set & 1);
    }
    return found;
}

void sr_open_tables(sr_tables *tables, const sr_record *record, const sr_lens *lens) {
    sr_judgement judgement = {.sets = record->setup.sets};
    *tables = (sr_tables){lens};
    if (!record->setup.seeded) {
        sr_recall(&tables->history, record, lens->first, lens->first + TURNS_IN_HINDSIGHT,
                  &judgement);
    }
    tables->has_missions = has_missions(judgement.sets);
}

void sr_close_tables(sr_tables *tables) {
    sr_free_history(&tables->history);
}

void sr_note_for_table(sr_tables *tables, const sr_event *event) {
    bool names_event = (event->kind == SR_EV_REVEAL || event->kind == SR_EV_ABILITY) &&
                       sr_cards[event->card].type == SR_EVENT;
    if (names_event && !sr_contains(SR_VIEW(tables->events), event->card) &&
        tables->events.count < SR_SHORT_LIMIT) {
        SR_PUSH(tables->events, event->card);
    }
}

json_t *sr_name_json(sr_card card) {
    return card && !sr_is_hidden(card) ? json_string_nocheck(sr_cards[card].name) : json_null();
}

static sr_pile sorted(sr_view pile) {
    sr_pile cards = {(uint16_t)pile.count};
    memcpy(cards.cards, pile.cards, pile.count * sizeof(sr_card));
    sr_sort_cards(cards.cards, cards.count);
    return cards;
}

json_t *sr_pile_json(sr_view pile) {
    sr_pile cards = sorted(pile);
    json_t *names = json_array();
    for (unsigned i = 0; i < cards.count; i++) {
        json_array_append_new(names, sr_name_json(cards.cards[i]));
    }
    return names;
}

json_t *sr_hand_json(const sr_lens *lens, const sr_state *state, unsigned side) {
    return sr_sees_hand(lens, state, side) ? sr_pile_json(SR_VIEW(state->sides[side].hand))
                                           : json_null();
}

/* Without a seed, even their number is a guess. */
static json_t *secrets_json(const sr_lens *lens, const sr_state *state, unsigned side) {
    const sr_side *own = &state->sides[side];
    sr_pile secrets = {};
    for (unsigned i = 0; state->seeded && i < sr_secret_count(own); i++) {
        sr_card card = i < own->gambits.count ? own->gambits.cards[i]
                                              : own->missions.cards[i - own->gambits.count];
        SR_PUSH(secrets, sr_sees_hand(lens, state, side) ? card : SR_HIDDEN);
    }
    return sr_pile_json(SR_VIEW(secrets));
}

static json_t *side_json(const sr_tables *tables, const sr_state *state, unsigned side) {
    const sr_side *own = &state->sides[side];
    json_t *play = json_array();
    for (unsigned i = 0; i < own->play_count; i++) {
        json_array_append_new(play, sr_name_json(own->play[i].card));
    }
    json_t *missions = tables->has_missions
                           ? json_pack("[ii]", own->missions_done, SR_MISSIONS_TO_WIN)
                           : json_null();
    return json_pack("{si so so so so si si si so}", "authority", (int)own->authority, "play", play,
                     "hand", sr_hand_json(tables->lens, state, side), "secrets",
                     secrets_json(tables->lens, state, side), "aside",
                     sr_pile_json(SR_VIEW(own->aside)), "hand_size", own->hand.count, "deck_size",
                     own->deck.count, "discard_size", own->discard.count, "missions", missions);
}

static sr_pile row_in_hindsight(const sr_history *history, const sr_state *state,
                                uint32_t actions) {
    const sr_past_step *steps = SR_ITEMS(history->steps, sr_past_step);
    size_t count = SR_ITEM_COUNT(history->steps, sr_past_step);
    if (count == 0 || actions - steps->number >= count) {
        return sorted(SR_VIEW(state->row));
    }
    sr_state seen;
    sr_copy_state(&seen, state);
    sr_name_sure_cards(&seen, history, &steps[actions - steps->number], state->active, SR_ZONE_ROW);
    return sorted(SR_VIEW(seen.row));
}

json_t *sr_table_json(const sr_tables *tables, const sr_state *state, uint32_t actions) {
    sr_pile row = row_in_hindsight(&tables->history, state, actions);
    json_t *prices = json_array();
    for (unsigned i = 0; i < row.count; i++) {
        sr_card card = row.cards[i];
        json_array_append_new(prices, sr_is_hidden(card)
                                          ? json_null()
                                          : json_integer(state->seeded ? sr_price(state, card)
                                                                       : sr_cards[card].cost));
    }
    return json_pack("{si si si so so so s[oo]}", "seat", state->active + 1, "trade",
                     (int)state->now.trade, "combat", (int)state->now.combat, "row",
                     sr_pile_json(SR_VIEW(row)), "prices", prices, "events",
                     sr_pile_json(SR_VIEW(tables->events)), "sides", side_json(tables, state, 0),
                     side_json(tables, state, 1));
}
