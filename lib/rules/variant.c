/* What a variant changes before play: the start, the factions that it deals, and its draft. */
#include "rules/chance.h"
#include "rules/game.h"

void sr_seat_variant(sr_game game, const sr_setup *setup) {
    sr_state *state = game.state;
    const sr_changes *changes = sr_cards[setup->variant].changes;
    state->variant = setup->variant;
    state->row_size = (uint8_t)(SR_ROW_SIZE + changes->more_in_row);
    state->row_is_marked = changes->switches & (SR_ROW_SLIDES | SR_ROW_MARKED_DOWN);
    for (unsigned side = 0; side < 2; side++) {
        state->sides[side].variant = setup->exempt == side + 1 ? SR_NO_CARD : setup->variant;
        state->sides[side].triggers = sr_facts[state->sides[side].variant].triggers;
        if (sr_card_ability(state->sides[side].variant, SR_SLOT_PRIMARY)) {
            sr_enter_play(game, side, setup->variant);
        }
    }
}

/* A command deck may lack a card that is to be removed. */
void sr_change_start(sr_state *state, unsigned side) {
    const sr_changes *changes = sr_changes_for(state, side);
    sr_pile *deck = &state->sides[side].deck;
    for (unsigned i = 0; i < 2 && changes->removed[i]; i++) {
        unsigned index = sr_find(SR_VIEW(*deck), changes->removed[i]);
        if (index >= deck->count) {
            continue;
        }
        SR_REMOVE_AT(*deck, index);
        if (changes->added[i]) {
            SR_PUSH(*deck, changes->added[i]);
            state->explorers = (int16_t)(state->explorers - (changes->added[i] == sr_explorer));
        }
    }
}

void sr_deal_loyalties(sr_game game) {
    sr_state *state = game.state;
    sr_stream stream;
    sr_stream_open(&stream, SR_STREAM_VARIANT);
    for (unsigned side = 0; side < 2; side++) {
        uint8_t *loyalties = &state->sides[side].loyalties;
        if (!(sr_changes_for(state, side)->switches & SR_LOYALTIES)) {
            continue;
        }
        *loyalties = SR_ALL_FACTIONS;
        if (state->seeded) {
            *loyalties = (uint8_t)(1U << sr_stream_below(&stream, state->seed, SR_FACTION_COUNT));
            SR_EMIT(game, SR_EV_FACTION, side, .card = state->variant, .which = *loyalties);
        }
    }
}

static bool is_of_draft(const sr_state *state, sr_card card) {
    return sr_cards[card].cost == sr_cards[state->variant].changes->draft_cost &&
           (sr_cards[card].type & (SR_SHIP | SR_BASE));
}

/* The cards on offer lie set aside, before whoever picks next. A seed deals none of two factions.
 */
void sr_offer_draft(sr_state *state, uint8_t supply[SR_CARD_LIMIT]) {
    sr_stream stream;
    sr_stream_open(&stream, SR_STREAM_VARIANT);
    for (unsigned faction = 1; faction <= SR_ALL_FACTIONS; faction <<= 1) {
        sr_pile fitting = {};
        for (sr_card card = 1; card < sr_card_count; card++) {
            bool fits = is_of_draft(state, card) && sr_cards[card].factions == faction;
            for (unsigned i = 0; fits && i < supply[card] && fitting.count < SR_PILE_LIMIT; i++) {
                SR_PUSH(fitting, card);
            }
        }
        if (fitting.count > 0 && state->seeded) {
            sr_card card = fitting.cards[sr_stream_below(&stream, state->seed, fitting.count)];
            supply[card]--;
            SR_PUSH(state->sides[0].aside, card);
        } else if (fitting.count > 0) {
            SR_PUSH(state->sides[0].aside, SR_HIDDEN);
        }
    }
    state->drafting = 1;
}

/* The cards that have been drafted lie in the discard piles. */
SR_RARE bool sr_may_be_drafted(const sr_state *state, sr_card card) {
    unsigned open = sr_cards[card].factions;
    for (const sr_side *side = state->sides; side < state->sides + 2; side++) {
        for (unsigned i = 0; i < side->discard.count; i++) {
            unsigned factions = sr_cards[side->discard.cards[i]].factions;
            open &= factions & (factions - 1) ? SR_ALL_FACTIONS : ~factions;
        }
    }
    return open && is_of_draft(state, card);
}

static void close_draft(sr_game game) {
    game.state->drafting = 0;
    for (unsigned side = 0; side < 2; side++) {
        sr_side *own = &game.state->sides[side];
        while (own->discard.count > 0) {
            sr_card card = SR_POP(own->discard);
            SR_PUSH(own->deck, card);
        }
        sr_deal_first_hand(game, side);
    }
}

SR_RARE void sr_continue_draft(sr_game game) {
    static const uint8_t drafters[SR_FACTION_COUNT] = {0, 1, 1, 0};
    sr_side *sides = game.state->sides;
    sr_short_pile offer = sides[sides[1].aside.count > 0].aside;
    if (offer.count == 0) {
        close_draft(game);
        return;
    }
    unsigned side = drafters[game.state->drafting++ - 1];
    sides[!side].aside.count = 0;
    sides[side].aside = offer;
    sr_queue_ability(game, side, game.state->variant, SR_SLOT_ARRIVAL);
}
