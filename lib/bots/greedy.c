/* The greedy bot's main phase. Each step returns an action with no verb if it has nothing to do. */
#include "bots/bots.h"

enum { EXPLORER_TURNS = 8, LEAST_TARGET_COST = 5, LEAST_BUY_EARLY = 18, LEAST_BUY_LATE = 32 };

static sr_action act(unsigned verb, sr_card card, unsigned which) {
    return (sr_action){.verb = (uint8_t)verb, .which = (uint8_t)which, .card = card};
}

static sr_card next_to_play(const sr_pile *hand) {
    unsigned best = 0;
    for (unsigned i = 0; i < hand->count; i++) {
        unsigned key = (unsigned)sr_worths[hand->cards[i]].order << 16 | hand->cards[i];
        best = key > best ? key : best;
    }
    return (sr_card)best;
}

/* Few cards have an ability left, and which do cannot be predicted. So they are listed first. */
static sr_action use_abilities(const sr_state *state, const sr_side *own) {
    uint64_t unspent = 0;
    for (unsigned i = own->play_count; i-- > 0;) {
        unspent = 2 * unspent + ((sr_worths[own->play[i].as].slots & ~own->play[i].used) != 0);
    }
    for (; unspent; unspent &= unspent - 1) {
        const sr_in_play *card = &own->play[__builtin_ctzll(unspent)];
        unsigned slots = sr_ready_among(state, card, sr_worths[card->as].slots);
        if (slots) {
            return act(SR_USE, card->card, (unsigned)__builtin_ctz(slots));
        }
    }
    return (sr_action){0};
}

static sr_action reveal_secrets(const sr_state *state, const sr_side *own) {
    if (own->gambits.count > 0) {
        return act(SR_REVEAL, own->gambits.cards[0], 0);
    }
    for (unsigned i = 0; i < own->missions.count; i++) {
        sr_action reveal = act(SR_REVEAL, own->missions.cards[i], 0);
        if (sr_check(state, reveal) == SR_OK) {
            return reveal;
        }
    }
    return (sr_action){0};
}

static sr_action buy(const sr_state *state, const sr_side *own) {
    sr_action best = {0};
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
                   ? act(SR_BUY, state->row.cards[index], SR_ZONE_NONE)
                   : act(SR_BUY, own->aside.cards[index - state->row.count], SR_ZONE_ASIDE);
    }
    if (!best.verb && state->turn <= EXPLORER_TURNS &&
        state->now.trade >= sr_cards[sr_explorer].cost) {
        best = act(SR_BUY, sr_explorer, 0);
    }
    return best.verb && sr_check(state, best) == SR_OK ? best : (sr_action){0};
}

/* Trade that buys nothing goes to tech, or to a variant's ability. */
static sr_action use_tech(const sr_state *state, const sr_side *own) {
    for (unsigned i = 0; i < own->play_count; i++) {
        if ((sr_cards[own->play[i].card].type & (SR_TECH | SR_VARIANT)) &&
            sr_ready_slots(state, &own->play[i])) {
            return act(SR_USE, own->play[i].card, SR_SLOT_PRIMARY);
        }
    }
    return (sr_action){0};
}

static int combat_to_win(const sr_state *state) {
    unsigned other = !state->active;
    const sr_side *theirs = &state->sides[other];
    int needed = theirs->authority;
    for (unsigned i = 0; i < theirs->play_count; i++) {
        sr_card card = theirs->play[i].card;
        needed += sr_defense(state, other, card) * (sr_facts[card].traits & SR_OUTPOST);
    }
    return needed;
}

/* Cards are scrapped for Combat to win, and Explorers also once they have paid their way. */
static sr_action scrap_for_combat(const sr_state *state, const sr_side *own, int needed) {
    int within_reach = state->now.combat;
    bool has_explorer = false;
    for (unsigned i = 0; i < own->play_count; i++) {
        const sr_in_play *card = &own->play[i];
        has_explorer |= card->card == sr_explorer;
        within_reach += sr_worths[card->as].scrap_combat;
    }
    if (has_explorer && state->turn > EXPLORER_TURNS) {
        return act(SR_USE, sr_explorer, SR_SLOT_SCRAP);
    }
    if (within_reach < needed || state->now.combat >= needed) {
        return (sr_action){0};
    }
    const sr_in_play *last = &own->play[own->play_count - 1];
    while (!sr_worths[last->as].scrap_combat) {
        last--;
    }
    sr_action scrap = act(SR_USE, last->card, SR_SLOT_SCRAP);
    return sr_check(state, scrap) == SR_OK ? scrap : (sr_action){0};
}

static sr_action attack(const sr_state *state, int needed) {
    const sr_side *theirs = &state->sides[!state->active];
    int32_t combat = state->now.combat;
    sr_action best = {0};
    bool shielded = false;
    for (unsigned i = 0; i < theirs->play_count; i++) {
        sr_action strike = act(SR_ATTACK_BASE, theirs->play[i].card, 0);
        bool is_outpost = sr_cards[strike.card].traits & SR_OUTPOST;
        shielded |= is_outpost;
        bool is_worth_it = combat < needed && sr_cards[strike.card].cost >= LEAST_TARGET_COST;
        if ((is_outpost || is_worth_it) && sr_cards[strike.card].defense <= combat + 1 &&
            sr_cards[strike.card].cost >= sr_cards[best.card].cost &&
            sr_check(state, strike) == SR_OK) {
            best = strike;
        }
    }
    if (best.verb || shielded) {
        return best;
    }
    return (sr_action){.verb = SR_ATTACK,
                       .amount = (int16_t)(combat < INT16_MAX ? combat : INT16_MAX)};
}

static sr_action spend(const sr_state *state, const sr_side *own) {
    sr_action action = {0};
    if (state->now.trade > 0) {
        action = buy(state, own);
        action = action.verb ? action : use_tech(state, own);
    }
    if (action.verb) {
        return action;
    }
    int needed = combat_to_win(state);
    action = scrap_for_combat(state, own, needed);
    if (!action.verb && state->now.combat > 0) {
        action = attack(state, needed);
    }
    return action.verb ? action : act(SR_END, SR_NO_CARD, 0);
}

/* Abilities come before the plain cards, which they may scrap or discard. */
sr_action sr_greedy(const sr_state *state) {
    if (state->task_count > 0) {
        return sr_greedy_answer(state);
    }
    const sr_side *own = &state->sides[state->active];
    sr_card card = own->play_count < SR_PLAY_LIMIT / 2 ? next_to_play(&own->hand) : SR_NO_CARD;
    bool is_under_way = own->play_count > 0 && card &&
                        sr_worths[own->play[own->play_count - 1].card].order < SR_AFTER_ABILITIES;
    if (sr_worths[card].order >= SR_AFTER_ABILITIES || is_under_way) {
        return act(SR_PLAY, card, 0);
    }
    sr_action action = use_abilities(state, own);
    if (!action.verb && state->has_secrets) {
        action = reveal_secrets(state, own);
    }
    if (action.verb) {
        return action;
    }
    return card ? act(SR_PLAY, card, 0) : spend(state, own);
}
