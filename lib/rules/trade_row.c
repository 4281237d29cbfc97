/* The trade row, and the events that turn up as it is dealt. */
#include "rules/chance.h"
#include "rules/game.h"

static SR_RARE sr_card deal_unseen(sr_game game) {
    sr_state *state = game.state;
    sr_guess *guess = game.trace ? &game.trace->guess : nullptr;
    sr_card event =
        guess && guess->told < SR_FORETOLD_LIMIT ? guess->foretold[guess->told++] : SR_NO_CARD;
    if (event && state->unseen[event] > 0 && sr_fork(game, 2)) {
        state->unseen[event]--;
        return event;
    }
    if (guess) {
        guess->told = SR_FORETOLD_LIMIT;
    }
    state->fresh = (uint8_t)(state->fresh + (state->fresh < state->row_size));
    return SR_HIDDEN;
}

/* A game sees few of the cards, so the rest of the shuffle is never worked out. */
static sr_card top_of_trade_deck(sr_game game) {
    sr_state *state = game.state;
    if (state->seeded) {
        unsigned count = state->trade_deck_count;
        unsigned top = state->shuffles_as_dealt && count > 1
                           ? sr_stream_below(&state->trade_stream, state->seed, count)
                           : count - 1;
        return sr_remove_at(state->trade_deck, &state->trade_deck_count, top);
    }
    if (!state->open_sets) {
        state->trade_deck_count--;
    }
    return state->stacked.count > 0 ? SR_POP(state->stacked) : deal_unseen(game);
}

/* It resolves once the effect in progress is over. */
static void turn_up_event(sr_game game, sr_card event) {
    SR_EMIT(game, SR_EV_REVEAL, game.state->active, .card = event, .from = SR_ZONE_TRADE_DECK);
    sr_push_short(game.state, &game.state->events, event);
    game.state->is_stirred = true;
}

/* At the table an event is replaced only after it has resolved. */
static unsigned gaps_held(const sr_state *state) {
    return sr_is_on(state, SR_REFILLS_AT_ONCE) ? 0 : state->events.count;
}

void sr_fill_row(sr_game game) {
    sr_state *state = game.state;
    while (state->row.count + gaps_held(state) < state->row_size && state->trade_deck_count > 0) {
        sr_card card = top_of_trade_deck(game);
        if (!sr_is_hidden(card) && sr_cards[card].type == SR_EVENT) {
            turn_up_event(game, card);
        } else {
            sr_put_in_row(state, card);
            SR_EMIT(game, SR_EV_DEAL, state->active, .card = card, .to = SR_ZONE_ROW);
        }
    }
}

/* The one that was dealt last. */
static unsigned newest_hidden(const sr_state *state) {
    unsigned index = state->row.count - 1U;
    while (state->row.cards[index] != SR_HIDDEN) {
        index--;
    }
    return index;
}

/* Without a seed: a hidden card that was just dealt turns out to be this event. */
void sr_reveal_event(sr_game game, sr_card event) {
    sr_state *state = game.state;
    sr_remove_from_row(state, newest_hidden(state));
    state->unseen[event]--;
    state->fresh--;
    turn_up_event(game, event);
    sr_fill_row(game);
}

/* True if a hidden card that was dealt to the row may be this one. */
bool sr_may_be_in_row(const sr_state *state, sr_card card) {
    return !state->seeded && state->unseen[card] > 0 &&
           (sr_cards[card].type & (SR_SHIP | SR_BASE | SR_HERO | SR_TECH));
}

static bool may_be_hidden_in_row(const sr_state *state, sr_card card) {
    return !state->seeded && state->unseen[card] > 0 && sr_contains(SR_VIEW(state->row), SR_HIDDEN);
}

/* A note of the card that filled a gap. Where the whole row is known, it is only checked. */
sr_rule sr_check_refill(const sr_state *state, sr_card card) {
    bool is_open = sr_contains(SR_VIEW(state->row), SR_HIDDEN);
    bool fits = sr_holds(state, state->active, SR_ZONE_ROW, card) &&
                (!is_open || may_be_hidden_in_row(state, card));
    return fits ? SR_OK : SR_RULE_NOT_IN_ROW;
}

void sr_note_refill(sr_state *state, sr_card card) {
    if (may_be_hidden_in_row(state, card)) {
        state->row.cards[newest_hidden(state)] = card;
        state->unseen[card]--;
        state->fresh = (uint8_t)(state->fresh - (state->fresh > 0));
    }
}

SR_RARE void sr_clear_row(sr_game game, sr_card source) {
    sr_state *state = game.state;
    while (state->row.count > 0) {
        sr_card card = SR_POP(state->row);
        SR_EMIT(game, SR_EV_SCRAP, state->active, .card = card, .source = source,
                .from = SR_ZONE_ROW);
        sr_place(game, state->active, SR_ZONE_HEAP, card);
    }
    sr_fill_row(game);
}
