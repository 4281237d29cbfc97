/* An app log has no header, so one that lost the first actions of turn 1 may look whole until the
 * cards that they bought turn up. */
#include "fit/fitter.h"

enum {
    MOST_OPENINGS = 2500,
    MOST_WORK = 40000,
    LAST_TELLING_TURN = 9, /* by then the first player's deck has been drawn through twice */
    SECRETS_AND_EVENTS = SR_GAMBIT | SR_EVENT,
};

typedef struct {
    sr_fitter fitter;
    bool is_wanted[SR_CARD_LIMIT];
    unsigned types_named;
    sr_buf states, keys;
} hunt;

/* One card of each cost stands for all that the log never names. */
static void list_wanted(hunt *h, const sr_record *record) {
    for (size_t i = 0; i < record->entry_count; i++) {
        sr_card card = record->entries[i].card;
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

static bool may_be_lost(const hunt *h, sr_action action, unsigned types) {
    if (action.verb == SR_REVEAL || action.verb == SR_USE) {
        unsigned type = sr_cards[action.card].type;
        return !(type & (SECRETS_AND_EVENTS | SR_MISSION)) || (type & types) ||
               !sr_cards[action.card].copies;
    }
    bool takes_from_row = action.verb == SR_BUY || action.verb == SR_ACQUIRE ||
                          action.which == SR_ZONE_ROW || action.which == SR_ZONE_ASIDE;
    return action.verb != SR_END && (!takes_from_row || h->is_wanted[action.card]);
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
    if (sr_begin(SR_APPEND(&h->states, sr_state), setup, NULL) != SR_OK) {
        return false;
    }
    for (size_t next = 0; next < SR_ITEM_COUNT(h->states, sr_state); next++) {
        sr_action actions[SR_ACTION_LIMIT];
        size_t count = sr_legal_actions(&SR_ITEMS(h->states, sr_state)[next], actions);
        for (size_t i = 0; i < count && SR_ITEM_COUNT(h->keys, uint64_t) < MOST_OPENINGS; i++) {
            if (!may_be_lost(h, actions[i], types)) {
                continue;
            }
            sr_state state = SR_ITEMS(h->states, sr_state)[next];
            sr_apply(&state, actions[i], NULL);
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

/* No opening changes what a card gives or costs, and most of what it does change soon shows. */
static bool may_explain(const sr_outcome *outcome) {
    const sr_entry *entry = outcome->misfit.entry;
    sr_rule rule = outcome->misfit.rule;
    if (!entry || rule == SR_RULE_WRONG_AMOUNT || rule == SR_RULE_WRONG_PRICE) {
        return false;
    }
    bool is_of_authority = entry->verb == SR_APP_ATTACKED || entry->which == SR_AUTHORITY;
    bool is_left_from_then =
        entry->verb == SR_APP_SCRAPPING && (!entry->card || sr_cards[entry->card].type != SR_SHIP);
    return outcome->state.turn <= LAST_TELLING_TURN || is_left_from_then ||
           (rule == SR_RULE_WRONG_TOTAL && is_of_authority);
}

/* A gambit or an event is supposed only in a game that shows others. */
bool sr_fits_a_lost_opening(const sr_record *record, const sr_outcome *outcome) {
    if (!may_explain(outcome) || record->setup.seeded || record->setup.position) {
        return false;
    }
    hunt h = {0};
    sr_open_fitter(&h.fitter, record);
    h.fitter.work_left = MOST_WORK + record->entry_count;
    list_wanted(&h, record);
    sr_card commanders[2];
    for (unsigned side = 0; side < 2; side++) {
        commanders[side] = sr_starts[outcome->state.sides[side].start].commander;
    }
    sr_setup setup = sr_open_setup(&h.fitter.script, commanders);
    unsigned types = h.types_named & SECRETS_AND_EVENTS;
    bool fits = !h.fitter.script.has_draft &&
                (try_openings(&h, &setup, 0) || (types && try_openings(&h, &setup, types)));
    sr_close_fitter(&h.fitter);
    sr_buf_free(&h.states);
    sr_buf_free(&h.keys);
    return fits;
}
