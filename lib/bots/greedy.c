/* The greedy bot's main phase. Each step returns an action with no verb if it has nothing to do. */
#include "bots/bots.h"
#include "bots/chores.h"

enum { EXPLORER_TURNS = 8, LEAST_TARGET_COST = 5, LEAST_BUY_EARLY = 18, LEAST_BUY_LATE = 32 };

static sr_action buy(const sr_state *state, const sr_side *own) {
    sr_action best = {};
    unsigned best_key = 0; /* its worth, and below that how early it lies */
    int least = state->turn < SR_LATE_TURN ? LEAST_BUY_EARLY : LEAST_BUY_LATE;
    for (unsigned i = 0; i < state->row.count + own->aside.count; i++) {
        bool in_row = i < state->row.count;
        sr_card card = in_row ? state->row.cards[i] : own->aside.cards[i - state->row.count];
        int worth = sr_card_worth(state, card);
        unsigned key = (unsigned)worth << 8 | (UINT8_MAX - i);
        key *= (worth > least) & (sr_price(state, card) <= state->now.trade);
        best_key = key > best_key ? key : best_key;
    }
    unsigned index = UINT8_MAX - (best_key & UINT8_MAX);
    if (best_key) {
        best = index < state->row.count
                   ? sr_act(SR_BUY, state->row.cards[index], SR_ZONE_NONE)
                   : sr_act(SR_BUY, own->aside.cards[index - state->row.count], SR_ZONE_ASIDE);
    }
    if (!best.verb && state->turn <= EXPLORER_TURNS &&
        state->now.trade >= sr_cards[sr_explorer].cost) {
        best = sr_act(SR_BUY, sr_explorer, 0);
    }
    return best.verb && sr_check(state, best) == SR_OK ? best : (sr_action){};
}

/* Trade that buys nothing goes to tech, or to a variant's ability. */
static sr_action use_tech(const sr_state *state, const sr_side *own) {
    for (unsigned i = 0; i < own->play_count; i++) {
        if ((sr_cards[own->play[i].card].type & (SR_TECH | SR_VARIANT)) &&
            sr_ready_slots(state, &own->play[i])) {
            return sr_act(SR_USE, own->play[i].card, SR_SLOT_PRIMARY);
        }
    }
    return (sr_action){};
}

/* Once they have paid their way. */
static sr_action scrap_explorer(const sr_state *state, const sr_side *own) {
    bool has_explorer = false;
    for (unsigned i = 0; i < own->play_count; i++) {
        has_explorer |= own->play[i].card == sr_explorer;
    }
    return has_explorer && state->turn > EXPLORER_TURNS ? sr_act(SR_USE, sr_explorer, SR_SLOT_SCRAP)
                                                        : (sr_action){};
}

static sr_action spend(const sr_state *state, const sr_side *own) {
    sr_action action = {};
    if (state->now.trade > 0) {
        action = buy(state, own);
        action = action.verb ? action : use_tech(state, own);
    }
    action = action.verb ? action : scrap_explorer(state, own);
    if (action.verb) {
        return action;
    }
    int needed = sr_combat_to_win(state);
    action = sr_scrap_to_win(state, needed);
    if (!action.verb && state->now.combat > 0) {
        action = sr_next_attack(state, needed, LEAST_TARGET_COST);
    }
    return action.verb ? action : sr_act(SR_END, SR_NO_CARD, 0);
}

sr_action sr_greedy(const sr_state *state) {
    if (state->task_count > 0) {
        return sr_greedy_answer(state);
    }
    sr_action chore = sr_next_chore(state, false);
    return chore.verb ? chore : spend(state, &state->sides[state->active]);
}
