/* An app log has no header, so one that lost the first actions of turn 1 may look whole until the
 * cards that they bought turn up. */
#include "fit/fitter.h"

enum {
    MOST_OPENINGS = 1500,
    MOST_WORK = 40000,
    LAST_TOUCHED_TURN = 3, /* by then a gambit or an event of turn 1 has shown */
    LAST_TELLING_TURN = 9, /* by then the first player's deck has been drawn through twice */
    SECRETS_AND_EVENTS = SR_GAMBIT | SR_EVENT,
};

typedef struct {
    sr_fitter fitter;
    bool is_wanted[SR_CARD_LIMIT];
    unsigned types_named;
    int last_turn;
    unsigned cards_shown; /* in turn 1, at most */
    sr_buf states, keys;
} hunt;

/* Each card of an opening hand has a line that names it. */
static unsigned count_cards_shown(const sr_record *record) {
    unsigned named = 0;
    for (size_t i = 0; i < record->entry_count && record->entries[i].verb != SR_APP_ENDS_TURN;
         i++) {
        named += record->entries[i].verb == SR_SAID_CHANGE &&
                 sr_cards[record->entries[i].card].type == SR_SHIP;
    }
    return named;
}

/* One card of each cost stands for all that the log never names. */
static void list_wanted(hunt *h, const sr_record *record) {
    for (size_t i = 0; i < record->entry_count; i++) {
        sr_card card = record->entries[i].card;
        h->last_turn =
            record->entries[i].verb == SR_SAID_TURN ? record->entries[i].amount : h->last_turn;
        if (!sr_is_hidden(card)) {
            h->is_wanted[card] = true;
            h->types_named |= sr_cards[card].copies || (sr_cards[card].traits & SR_TOKEN)
                                  ? sr_cards[card].type
                                  : 0;
        }
    }
    uint32_t costs = 0;
    for (sr_card card = 1; card < sr_card_count; card++) {
        if (!h->is_wanted[card] && sr_cards[card].type == SR_SHIP &&
            !(costs >> sr_cards[card].cost & 1)) {
            costs |= 1U << sr_cards[card].cost;
            h->is_wanted[card] = true;
        }
    }
}

/* Gambits and events multiply the openings, so with them the hand is lost whole or not at all. */
static bool keeps_hand_together(const hunt *h, const sr_state *state, sr_action action) {
    unsigned held = state->sides[0].hand.count;
    if (action.verb == SR_PLAY) {
        return h->cards_shown < sr_starts[0].first_hand || held > sr_starts[0].first_hand ||
               sr_cards[action.card].cost;
    }
    return h->cards_shown > 0 || held == 0 || action.verb >= SR_REVEAL;
}

static bool may_be_lost(const hunt *h, const sr_state *state, sr_action action, unsigned types) {
    const sr_card_def *def = &sr_cards[action.card];
    if (action.verb == SR_END || (types && !keeps_hand_together(h, state, action))) {
        return false;
    }
    if (action.verb == SR_REVEAL || action.verb == SR_USE) {
        bool is_dealt = def->copies && (def->type & (SR_GAMBIT | SR_MISSION | SR_EVENT));
        bool does_nothing =
            action.verb == SR_REVEAL && def->type == SR_GAMBIT && !h->is_wanted[action.card];
        return !does_nothing && (!is_dealt || (def->type & types));
    }
    bool takes_from_row = action.verb == SR_BUY || action.verb == SR_ACQUIRE ||
                          action.which == SR_ZONE_ROW || action.which == SR_ZONE_ASIDE;
    return !action.card || !takes_from_row || h->is_wanted[action.card];
}

static bool is_new(hunt *h, const sr_state *state) {
    uint64_t key = sr_state_key(state);
    const uint64_t *keys = SR_ITEMS(h->keys, uint64_t);
    for (size_t i = 0; i < SR_ITEM_COUNT(h->keys, uint64_t); i++) {
        if (keys[i] == key) {
            return false;
        }
    }
    *SR_APPEND(&h->keys, uint64_t) = key;
    return true;
}

/* Breadth first, since few lines are lost more often than many. */
static bool try_openings(hunt *h, const sr_setup *setup, unsigned types) {
    h->states.length = h->keys.length = 0;
    h->fitter.work_left = MOST_WORK + h->fitter.script.record->entry_count;
    if (sr_begin(SR_APPEND(&h->states, sr_state), setup, nullptr) != SR_OK) {
        return false;
    }
    for (size_t next = 0; next < SR_ITEM_COUNT(h->states, sr_state); next++) {
        sr_action actions[SR_ACTION_LIMIT];
        size_t count = sr_legal_actions(&SR_ITEMS(h->states, sr_state)[next], actions);
        for (size_t i = 0; i < count && SR_ITEM_COUNT(h->keys, uint64_t) < MOST_OPENINGS; i++) {
            if (!may_be_lost(h, &SR_ITEMS(h->states, sr_state)[next], actions[i], types)) {
                continue;
            }
            sr_state state = SR_ITEMS(h->states, sr_state)[next];
            sr_apply(&state, actions[i], nullptr);
            if (is_new(h, &state)) {
                if (sr_explore_from(&h->fitter, &state)) {
                    return true;
                }
                *SR_APPEND(&h->states, sr_state) = state;
            }
        }
    }
    return false;
}

/* An opening changes the cards that a player has, and so the shuffles, and the pools and Authority.
 * It does not change what a card gives or costs. */
static bool may_explain(const sr_outcome *outcome) {
    const sr_entry *entry = outcome->misfit.entry;
    unsigned turn = outcome->state.turn;
    switch (entry ? outcome->misfit.rule : SR_OK) {
    case SR_RULE_NOT_IN_HAND:
    case SR_RULE_NOT_IN_PILE:
    case SR_RULE_WRONG_SHUFFLE:
        return turn <= LAST_TELLING_TURN;
    case SR_RULE_WRONG_TOTAL:
        return turn <= LAST_TOUCHED_TURN || entry->verb == SR_APP_ATTACKED ||
               entry->which == SR_AUTHORITY;
    case SR_RULE_NOT_IN_PLAY:
    case SR_RULE_NOT_DEALT:
        return turn <= LAST_TELLING_TURN ||
               sr_cards[outcome->misfit.action.card & ~SR_HIDDEN].type != SR_SHIP;
    case SR_RULE_NO_CAUSE:
        return turn <= LAST_TOUCHED_TURN || sr_is_decision(entry) ||
               (sr_cards[entry->card].type & (SR_BASE | SR_GAMBIT) && turn <= LAST_TELLING_TURN);
    case SR_RULE_WRONG_DRAW:
    case SR_RULE_NEEDS_ALLY:
    case SR_RULE_CONDITION_UNMET:
    case SR_RULE_TOO_LATE:
    case SR_RULE_NOT_ENOUGH_TRADE:
    case SR_RULE_MISSING_EFFECT:
        return turn <= LAST_TOUCHED_TURN;
    default:
        return false;
    }
}

/* What only turn 1 could have left behind: a card that the first player never bought, Authority
 * that no line changed, or a gambit or an event that was under way. */
static bool is_trace_of_turn_1(const sr_record *record, const sr_outcome *outcome) {
    const sr_misfit *misfit = &outcome->misfit;
    const sr_entry *before = misfit->entry;
    uint8_t owned[SR_CARD_LIMIT];
    switch (misfit->rule) {
    case SR_RULE_NOT_IN_HAND:
        sr_owned_cards(&outcome->state, outcome->state.active, owned);
        /* Lost Authority can also make one commander pass for another. */
        return !sr_is_hidden(misfit->action.card) && owned[misfit->action.card] == 0 &&
               (outcome->state.active == 0 || sr_cards[misfit->action.card].cost == 0);
    case SR_RULE_WRONG_TOTAL:
        while (before-- > record->entries) {
            if (sr_is_total(before) && before->which == SR_AUTHORITY &&
                before->seat == misfit->entry->seat) {
                return false;
            }
        }
        return misfit->entry->verb == SR_APP_ATTACKED || misfit->entry->which == SR_AUTHORITY;
    case SR_RULE_NO_CAUSE:
        while (before > record->entries && (!sr_is_decision(before) || before == misfit->entry)) {
            before--;
        }
        return before->verb == SR_APP_ENDS_TURN && before->amount == 1 && outcome->state.turn == 2;
    default:
        return misfit->rule == SR_RULE_TOO_LATE;
    }
}

/* An event of turn 1 may add Explorers to the first hand, or take cards off the deck. */
static bool is_trace_of_an_event(const hunt *h, const sr_outcome *outcome) {
    const sr_entry *entry = outcome->misfit.entry;
    sr_rule rule = outcome->misfit.rule;
    bool gives_explorer = entry->card == sr_explorer &&
                          (rule == SR_RULE_NOT_IN_HAND ||
                           (entry->verb == SR_SAID_DELIVERED && entry->which == SR_ZONE_HAND));
    bool shows_no_action = h->fitter.script.record->entries->verb == SR_APP_ENDS_TURN;
    return outcome->state.turn == 1 && (h->types_named & SR_EVENT) &&
           (gives_explorer || (rule == SR_RULE_WRONG_SHUFFLE && shows_no_action));
}

/* A gambit or an event is supposed only in a game that shows others, or that goes on for long
 * enough to bear it out. With those, or with commanders, the openings are too many to try in full;
 * so where turn 1 shows less than a hand, it is enough that one gets past the misfit, or that the
 * misfit is a trace of that turn. */
bool sr_fits_a_lost_opening(const sr_record *record, const sr_outcome *outcome) {
    if (!may_explain(outcome) || record->setup.seeded || record->setup.position) {
        return false;
    }
    hunt h = {.cards_shown = count_cards_shown(record)};
    sr_open_fitter(&h.fitter, record);
    list_wanted(&h, record);
    sr_card commanders[2];
    for (unsigned side = 0; side < 2; side++) {
        commanders[side] = sr_starts[outcome->state.sides[side].start].commander;
    }
    sr_setup setup = sr_open_setup(&h.fitter.script, commanders);
    bool is_borne_out =
        outcome->state.turn <= LAST_TOUCHED_TURN && h.last_turn >= LAST_TELLING_TURN;
    unsigned types = is_borne_out ? SECRETS_AND_EVENTS : h.types_named & SECRETS_AND_EVENTS;
    setup.unshown &= (uint8_t)~types;
    static const unsigned guesses[] = {0, SR_EVENT, SR_GAMBIT, SECRETS_AND_EVENTS};
    bool fits = is_trace_of_an_event(&h, outcome);
    for (size_t i = 0; i < SR_COUNT_OF(guesses) && !fits && !h.fitter.script.has_draft; i++) {
        fits = (guesses[i] & types) == guesses[i] && try_openings(&h, &setup, guesses[i]);
    }
    if (!fits && h.cards_shown < sr_starts[0].first_hand &&
        (types || sr_names_a_command_card(record))) {
        const sr_window *reached = &h.fitter.script.windows[h.fitter.best.window];
        fits = is_trace_of_turn_1(record, outcome) ||
               (h.fitter.best.window > 1 && reached[-1].header > outcome->misfit.entry);
    }
    sr_close_fitter(&h.fitter);
    sr_buf_free(&h.states);
    sr_buf_free(&h.keys);
    return fits;
}
