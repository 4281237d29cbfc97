/* Setting the table. */
#include <string.h>

#include "rules/chance.h"
#include "rules/game.h"

enum {
    EXPLORERS = 10,
    GAMBITS_DEALT = 2,
    MISSIONS_DEALT = 3,
    MOST_COPIES = 3,
    STROKE = 4, /* no card has more copies */
};

typedef struct {
    uint16_t count;
    sr_card cards[SR_TRADE_DECK_LIMIT];
} stock;

/* The cards of the game's sets that have not been dealt, by card. */
typedef struct {
    uint8_t copies[SR_CARD_LIMIT];
    const sr_run *runs[SR_RUN_LIMIT]; /* in which they lie */
    size_t run_count;
    uint8_t types;
} supply;

static void gather(supply *box, const sr_setup *setup) {
    bool is_printed = !setup->seeded && setup->ruleset != SR_APP_RULES;
    memset(box->copies, 0, sr_card_count);
    box->run_count = box->types = 0;
    for (const sr_run *run = sr_contents.runs; run < sr_contents.runs + sr_contents.run_count;
         run++) {
        if ((!setup->sets || (setup->sets >> run->set & 1)) &&
            (is_printed || !run->is_print_only)) {
            memcpy(box->copies + run->first, sr_contents.copies + run->first,
                   (size_t)(run->end - run->first));
            box->runs[box->run_count++] = run;
            box->types |= run->types;
        }
    }
}

/* When the sets are unknown, nobody is held to a count of copies that is unconfirmed. */
static void allow_for_doubt(supply *box) {
    for (sr_card card = 1; card < sr_card_count; card++) {
        if (box->copies[card] > 0 && box->copies[card] < MOST_COPIES &&
            (sr_facts[card].traits & SR_UNCONFIRMED)) {
            box->copies[card] = MOST_COPIES;
        }
    }
}

/* Lists the cards in canonical order. */
static uint16_t list_supply(const supply *box, unsigned types, sr_card *cards) {
    size_t count = 0;
    for (size_t i = 0; i < box->run_count; i++) {
        const sr_run *run = box->runs[i];
        size_t most = STROKE * (size_t)(run->end - run->first);
        size_t end = run->types == types && count + most <= SR_TRADE_DECK_LIMIT ? run->end : 0;
        /* Writing the most that there can be spares a branch that cannot be predicted. */
        for (size_t card = run->first; card < end; card++) {
            uint64_t stroke = card * 0x0001000100010001U;
            memcpy(cards + count, &stroke, sizeof stroke);
            count += box->copies[card];
        }
    }
    return (uint16_t)count;
}

static void make_trade_deck(sr_state *state, const supply *box) {
    if (state->seeded) {
        sr_stream_open(&state->trade_stream, SR_STREAM_TRADE_DECK);
        state->trade_deck_count = list_supply(box, SR_TRADE_DECK_TYPES, state->trade_deck);
        state->shuffles_as_dealt = true;
    } else {
        stock deck;
        unsigned on_offer = state->sides[0].aside.count;
        state->trade_deck_count =
            (uint16_t)(list_supply(box, SR_TRADE_DECK_TYPES, deck.cards) - on_offer);
    }
}

static void deal_secrets(sr_state *state, const supply *box, unsigned type, sr_stream *stream) {
    if (!(box->types & type)) {
        return;
    }
    stock deck;
    deck.count = list_supply(box, type, deck.cards);
    for (unsigned i = 0; state->switches && i < deck.count; i++) {
        sr_watch_secret(state, deck.cards[i]);
    }
    if (state->seeded) {
        sr_shuffle(deck.cards, deck.count, stream, state->seed);
    }
    for (unsigned side = 0; side < 2; side++) {
        sr_side *own = &state->sides[side];
        sr_short_pile *secrets = type == SR_GAMBIT ? &own->gambits : &own->missions;
        unsigned wanted = type == SR_GAMBIT ? GAMBITS_DEALT : MISSIONS_DEALT;
        while (secrets->count < wanted && deck.count > 0) {
            sr_card card = SR_POP(deck);
            SR_PUSH(*secrets, state->seeded ? card : SR_HIDDEN);
        }
    }
    state->has_secrets = true;
}

static bool find_start(sr_card commander, uint8_t *start) {
    for (*start = 0; *start < sr_start_count; ++*start) {
        if (sr_starts[*start].commander == commander) {
            return true;
        }
    }
    return false;
}

/* With only one command deck in the game, both players use it. */
static void deal_commanders(sr_state *state, sr_stream *stream) {
    sr_card starts[SR_SET_LIMIT];
    unsigned count = 0;
    for (size_t start = 1; start < sr_start_count; start++) {
        if (state->sets >> sr_cards[sr_starts[start].commander].set & 1) {
            starts[count++] = (sr_card)start;
        }
    }
    if (count > 0) {
        sr_shuffle(starts, count, stream, state->seed);
        state->sides[0].start = (uint8_t)starts[count - 1];
        state->sides[1].start = (uint8_t)starts[count > 1 ? count - 2 : 0];
    }
}

void sr_deal_first_hand(sr_game game, unsigned side) {
    const sr_start *start = &sr_starts[game.state->sides[side].start];
    bool opens = side == 0 && game.state->opens_short;
    sr_shuffle_deck(game, side);
    sr_draw(game, side, opens ? start->first_hand : start->hand_size, SR_ZONE_HAND, SR_NO_CARD);
}

static void deal_starting_cards(sr_game game, unsigned side) {
    sr_side *own = &game.state->sides[side];
    const sr_start *start = &sr_starts[own->start];
    /* A position has the usual Authority unless it states another. */
    if (!own->authority || own->authority == sr_starts[0].authority) {
        own->authority = start->authority + sr_changes_for(game.state, side)->authority;
    }
    for (const sr_card *card = start->deck; *card != SR_NO_CARD; card++) {
        SR_PUSH(own->deck, *card);
    }
    for (unsigned i = 0; i < 2 && start->gambits[i] != SR_NO_CARD; i++) {
        sr_enter_play(game, side, start->gambits[i]);
    }
    sr_change_start(game.state, side);
    if (!game.state->drafting) {
        sr_deal_first_hand(game, side);
    }
}

static void deal_players(sr_game game, const sr_setup *setup, supply *box) {
    sr_state *state = game.state;
    sr_stream extras;
    sr_stream_open(&extras, SR_STREAM_EXTRAS);
    if (state->seeded && !setup->commanders[0] && !setup->commanders[1]) {
        deal_commanders(state, &extras);
    }
    deal_secrets(state, box, SR_GAMBIT, &extras);
    deal_secrets(state, box, SR_MISSION, &extras);
    if (sr_cards[state->variant].changes->draft_cost) {
        sr_offer_draft(state, box->copies);
    }
    state->opens_short = !setup->position || setup->position->turn == 1;
    deal_starting_cards(game, 0);
    deal_starting_cards(game, 1);
}

static sr_rule lay_out(sr_game game, const sr_setup *setup, supply *box) {
    const sr_position *position = setup->position;
    sr_rule rule = position ? sr_arrange(game, position, box->copies) : SR_OK;
    if (rule == SR_OK && (!position || sr_leaves_decks_alone(position))) {
        deal_players(game, setup, box);
    }
    if (rule == SR_OK && !(position && position->has_trade_deck)) {
        make_trade_deck(game.state, box);
    }
    return rule;
}

/* Both players have a commander or neither does, and its deck is among the sets. */
static bool seat_commanders(sr_state *state, const sr_setup *setup) {
    uint8_t starts[2];
    for (unsigned side = 0; side < 2; side++) {
        sr_card commander = setup->commanders[side];
        if (!find_start(commander, &starts[side]) || !commander != !setup->commanders[!side] ||
            (commander && setup->sets && !(setup->sets >> sr_cards[commander].set & 1))) {
            return false;
        }
    }
    state->sides[0].start = starts[0];
    state->sides[1].start = starts[1];
    return true;
}

/* Each command deck brings a ship to the trade deck, so two of a kind bring two. */
static void add_second_flagship(supply *box, const sr_setup *setup) {
    sr_card commander = setup->commanders[0];
    if (commander && commander == setup->commanders[1]) {
        for (sr_card card = 1; card < sr_card_count; card++) {
            box->copies[card] <<= sr_cards[card].set == sr_cards[commander].set;
        }
    }
}

static void clear_table(sr_state *state, const sr_setup *setup) {
    memset(state, 0, sizeof *state);
    state->turn = (uint16_t)(1 + setup->draft_turns);
    state->switches = sr_rulesets[setup->ruleset % SR_RULESET_COUNT].switches;
    state->is_stirred = true;
    state->seeded = setup->seeded;
    state->sets = setup->sets;
    state->open_sets = setup->sets == 0;
    state->explorers = EXPLORERS;
    if (setup->seeded) {
        memcpy(state->seed, setup->seed, SR_SEED_BYTES);
        sr_stream_open(&state->sides[0].stream, SR_STREAM_SEAT_1);
        sr_stream_open(&state->sides[1].stream, SR_STREAM_SEAT_2);
    }
}

sr_rule sr_begin(sr_state *state, const sr_setup *setup, sr_trace *trace) {
    sr_game game = {state, trace};
    if (trace) {
        trace->count = 0;
        trace->guess.count = trace->guess.told = 0;
    }
    clear_table(state, setup);
    if ((setup->sets & ~sr_all_sets()) || setup->ruleset >= SR_RULESET_COUNT ||
        setup->variant >= sr_card_count || !sr_cards[setup->variant].changes) {
        return SR_RULE_UNKNOWN;
    }
    if ((setup->seeded && !setup->sets) || !seat_commanders(state, setup)) {
        return SR_RULE_BAD_SETUP;
    }
    supply box;
    gather(&box, setup);
    if (!setup->sets) {
        allow_for_doubt(&box);
    }
    box.types &= (uint8_t)~setup->unshown;
    add_second_flagship(&box, setup);
    sr_seat_variant(game, setup);
    sr_rule rule = lay_out(game, setup, &box);
    if (rule != SR_OK) {
        return rule;
    }
    if (!state->seeded) {
        memcpy(state->unseen, box.copies, sr_card_count);
    }
    sr_fill_row(game);
    sr_begin_turn(game);
    sr_deal_loyalties(game);
    sr_settle(game);
    return SR_OK;
}
