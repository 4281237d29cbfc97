/* A position is laid out before its turn begins, so what then happens by itself is taken back. The
 * rules begin it again, and it stands only if they reach the table that it was made from. */
#include "rules/capture.h"

#include <string.h>

#include "rules/chance.h"
#include "rules/game.h"
#include "rules/hidden.h"

static unsigned count_markers(const sr_pile *pile, unsigned newest) {
    unsigned count = 0;
    for (unsigned i = 0; i < pile->count; i++) {
        count += sr_is_hidden(pile->cards[i]) && sr_marker_generation(pile->cards[i]) <= newest;
    }
    return count;
}

/* Where a pile's markers need every unseen card that is open to them, it holds just those. */
static void count_out(sr_pile *pile, sr_pile *unseen, unsigned newest) {
    unsigned open = 0;
    for (unsigned i = 0; i < unseen->count; i++) {
        open += sr_unseen_generation(unseen->cards[i]) <= newest;
    }
    if (open != count_markers(pile, newest)) {
        return;
    }
    unsigned place = 0;
    for (unsigned i = unseen->count; i-- > 0;) {
        if (sr_unseen_generation(unseen->cards[i]) > newest) {
            continue;
        }
        while (!sr_is_hidden(pile->cards[place]) ||
               sr_marker_generation(pile->cards[place]) > newest) {
            place++;
        }
        pile->cards[place] = sr_unseen_card(SR_REMOVE_AT(*unseen, i));
    }
}

static void drop_generations(sr_pile *pile) {
    for (unsigned i = 0; i < pile->count; i++) {
        pile->cards[i] = sr_is_hidden(pile->cards[i]) ? SR_HIDDEN : sr_unseen_card(pile->cards[i]);
    }
}

/* A position cannot say which shuffle a card went into, so what follows from that is said first. */
static void merge_generations(sr_position_side *side) {
    for (unsigned newest = 0; newest < SR_GENERATION_LIMIT && side->unseen.count > 0; newest++) {
        count_out(&side->hand, &side->unseen, newest);
        count_out(&side->discard, &side->unseen, newest);
    }
    drop_generations(&side->hand);
    drop_generations(&side->deck);
    drop_generations(&side->discard);
    drop_generations(&side->unseen);
}

static void add_cards(sr_pile *pile, sr_view cards) {
    memcpy(pile->cards + pile->count, cards.cards, cards.count * sizeof(sr_card));
    pile->count = (uint16_t)(pile->count + cards.count);
}

static void capture_side(sr_position_side *to, const sr_state *state, unsigned side) {
    const sr_side *own = &state->sides[side];
    *to = (sr_position_side){own->authority, own->hand, own->deck, own->discard};
    if (!state->seeded) {
        to->unseen = own->unseen;
        merge_generations(to);
    }
    for (unsigned i = 0; i < own->play_count; i++) {
        if (own->play[i].card != state->variant) {
            SR_PUSH(to->play, own->play[i].card);
        }
    }
    add_cards(&to->secrets, SR_VIEW(own->gambits));
    add_cards(&to->secrets, SR_VIEW(own->missions));
}

/* With a seed, the rest of the shuffle is worked out. */
static void capture_trade_deck(sr_pile *to, const sr_state *state) {
    if (!state->seeded) {
        *to = state->stacked;
        return;
    }
    sr_card cards[SR_TRADE_DECK_LIMIT];
    unsigned count = state->trade_deck_count;
    memcpy(cards, state->trade_deck, count * sizeof *cards);
    if (state->shuffles_as_dealt) {
        sr_stream stream = state->trade_stream;
        sr_shuffle(cards, count, &stream, state->seed);
    }
    unsigned kept = count < SR_PILE_LIMIT ? count : SR_PILE_LIMIT;
    add_cards(to, (sr_view){cards + count - kept, kept});
}

static void put_on_top(sr_pile *deck, sr_card card) {
    if (deck->count == SR_PILE_LIMIT) {
        memmove(deck->cards, deck->cards + 1, --deck->count * sizeof card);
    }
    SR_PUSH(*deck, card);
}

static bool row_slides(const sr_state *state) {
    return sr_cards[state->variant].changes->switches & SR_ROW_SLIDES;
}

/* Hidden cards are left out, since a short row is filled up. */
static void capture_row(sr_position *position, const sr_turn_start *start) {
    const sr_state *state = &start->state;
    sr_card places[SR_ROW_LIMIT] = {};
    for (unsigned i = 0; i < state->row.count; i++) {
        places[state->row_is_marked ? state->marks[i].place : i] = state->row.cards[i];
    }
    if (row_slides(state)) {
        unsigned nearest = state->row_size - 1U - state->row_is_wide;
        if (places[nearest] && position->has_trade_deck) {
            put_on_top(&position->trade_deck, places[nearest]);
        }
        memmove(places + 1, places, nearest * sizeof *places);
        places[0] = start->slid;
    }
    for (unsigned i = 0; i < SR_ROW_LIMIT; i++) {
        if (places[i] && !sr_is_hidden(places[i])) {
            SR_PUSH(position->row, places[i]);
        }
    }
}

/* Any card of the hand will do, as it is drawn again at once. A hidden one claims the least. */
static void take_back_draw(sr_position_side *side) {
    unsigned index = sr_find(SR_VIEW(side->hand), SR_HIDDEN);
    sr_card card =
        SR_REMOVE_AT(side->hand, index < side->hand.count ? index : side->hand.count - 1U);
    SR_PUSH(side->deck, card);
}

/* Leaves in `begun` the state that the position now begins with. */
static sr_rule take_back_start(sr_position *position, const sr_setup *setup, const sr_state *state,
                               sr_state *begun) {
    sr_position_side *side = &position->sides[state->active];
    const sr_side *wanted = &state->sides[state->active];
    const sr_side *reached = &begun->sides[state->active];
    sr_rule rule = sr_begin(begun, setup, nullptr);
    while (rule == SR_OK && reached->hand.count > wanted->hand.count && side->hand.count > 0) {
        take_back_draw(side);
        rule = sr_begin(begun, setup, nullptr);
    }
    side->authority -= rule == SR_OK ? reached->authority - wanted->authority : 0;
    return sr_begin(begun, setup, nullptr);
}

static const char *find_secret_obstacle(const sr_state *state, unsigned side, sr_view secrets) {
    for (unsigned i = 0; i < secrets.count; i++) {
        if (sr_is_hidden(secrets.cards[i])) {
            return "a face-down gambit or mission that the log never names";
        }
        if (sr_has_lapsed(state, side, secrets.cards[i])) {
            return "a face-down gambit or mission whose moment has passed";
        }
    }
    return nullptr;
}

static const char *find_obstacle(const sr_state *state, unsigned side, sr_view secrets) {
    if (state->sides[side].aside.count > 0) {
        return "a card that is set aside";
    }
    if (state->sides[side].owed_events.count > 0) {
        return "an event that waits for the other player's turn";
    }
    return find_secret_obstacle(state, side, secrets);
}

/* What tells one card of the row from another, as a number. */
static uint64_t row_key(const sr_state *state, unsigned index) {
    uint64_t key = state->row.cards[index];
    if (state->row_is_marked) {
        sr_row_mark mark = state->marks[index];
        bool is_added = state->row_is_wide && mark.place == state->row_size - 1;
        key = key << 8 | (row_slides(state) ? mark.place : is_added);
        key = (key << 8 | mark.counters) << 8 | mark.unsure;
    }
    return key;
}

static unsigned count_in_row(const sr_state *state, uint64_t key) {
    unsigned count = 0;
    for (unsigned i = 0; i < state->row.count; i++) {
        count += row_key(state, i) == key;
    }
    return count;
}

static const char *compare_rows(const sr_state *state, const sr_state *begun) {
    bool is_same = state->row.count == begun->row.count && state->row_size == begun->row_size;
    for (unsigned i = 0; i < state->row.count; i++) {
        if (state->row_is_marked && (state->marks[i].counters || state->marks[i].unsure)) {
            return "counters on the trade row";
        }
        is_same &= count_in_row(state, row_key(state, i)) == count_in_row(begun, row_key(state, i));
    }
    return is_same ? nullptr : "the places of this trade row";
}

static const char under_way[] = "what an event or a draft has already done in this turn";

static const char *compare_sides(const sr_side *own, const sr_side *begun) {
    if (own->loyalties != begun->loyalties) {
        return "the faction that a player is loyal to";
    }
    bool is_same =
        own->authority == begun->authority && own->hand.count == begun->hand.count &&
        own->deck.count == begun->deck.count && own->discard.count == begun->discard.count &&
        own->play_count == begun->play_count && own->missions_done == begun->missions_done &&
        own->owed_discards == begun->owed_discards;
    for (unsigned i = 0; is_same && i < own->play_count; i++) {
        if (own->play[i].factions != begun->play[i].factions) {
            return "the faction that was chosen for a base";
        }
        is_same = memcmp(&own->play[i], &begun->play[i], sizeof own->play[i]) == 0;
    }
    return is_same && own->allies == begun->allies ? nullptr : under_way;
}

static const char *compare(const sr_state *state, const sr_state *begun) {
    const char *cause = compare_rows(state, begun);
    for (unsigned side = 0; !cause && side < 2; side++) {
        cause = compare_sides(&state->sides[side], &begun->sides[side]);
    }
    bool is_same = !begun->task_count && state->explorers == begun->explorers &&
                   memcmp(&state->now, &begun->now, offsetof(sr_turn, next)) == 0;
    return cause || is_same ? cause : under_way;
}

const char *sr_capture(const sr_turn_start *start, sr_setup *setup, sr_position *position) {
    const sr_state *state = &start->state;
    *position = (sr_position){.turn = state->turn, .has_trade_deck = sr_knows_trade_deck(state)};
    setup->position = position;
    for (unsigned side = 0; side < 2; side++) {
        setup->commanders[side] = sr_starts[state->sides[side].start].commander;
        capture_side(&position->sides[side], state, side);
        const char *cause = find_obstacle(state, side, SR_VIEW(position->sides[side].secrets));
        if (cause) {
            return cause;
        }
    }
    if (position->has_trade_deck) {
        capture_trade_deck(&position->trade_deck, state);
    }
    capture_row(position, start);
    sr_state begun;
    sr_rule rule = take_back_start(position, setup, state, &begun);
    if (rule != SR_OK) {
        return rule == SR_RULE_LIMIT ? "so many cards" : under_way;
    }
    for (sr_position_side *side = position->sides; side < position->sides + 2; side++) {
        sr_sort_cards(side->hand.cards, side->hand.count);
        sr_sort_cards(side->discard.cards, side->discard.count);
        sr_sort_cards(side->unseen.cards, side->unseen.count);
    }
    return compare(state, &begun);
}
