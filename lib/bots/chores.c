#include "bots/chores.h"

static sr_card next_to_play(const sr_pile *hand) {
    unsigned best = 0;
    for (unsigned i = 0; i < hand->count; i++) {
        unsigned key = (unsigned)sr_worths[hand->cards[i]].order << 16 | hand->cards[i];
        best = key > best ? key : best;
    }
    return (sr_card)best;
}

/* Few cards have an ability left, and which do cannot be predicted. So they are listed first. */
static sr_action use_abilities(const sr_state *state, const sr_side *own, bool is_wary) {
    uint64_t unspent = 0;
    for (unsigned i = own->play_count; i-- > 0;) {
        unspent = 2 * unspent + ((sr_worths[own->play[i].as].slots & ~own->play[i].used) != 0);
    }
    for (; unspent; unspent &= unspent - 1) {
        const sr_in_play *card = &own->play[__builtin_ctzll(unspent)];
        const sr_worth *worth = &sr_worths[card->as];
        unsigned slots = sr_ready_among(state, card, is_wary ? worth->harmless : worth->slots);
        if (slots) {
            return sr_act(SR_USE, card->card, (unsigned)__builtin_ctz(slots));
        }
    }
    return (sr_action){};
}

static sr_action reveal_secrets(const sr_state *state, const sr_side *own) {
    if (own->gambits.count > 0) {
        return sr_act(SR_REVEAL, own->gambits.cards[0], 0);
    }
    for (unsigned i = 0; i < own->missions.count; i++) {
        sr_action reveal = sr_act(SR_REVEAL, own->missions.cards[i], 0);
        if (sr_check(state, reveal) == SR_OK) {
            return reveal;
        }
    }
    return (sr_action){};
}

/* Abilities come before the plain cards, which they may scrap or discard. */
sr_action sr_next_chore(const sr_state *state, bool is_wary) {
    const sr_side *own = &state->sides[state->active];
    sr_card card = own->play_count < SR_PLAY_LIMIT / 2 ? next_to_play(&own->hand) : SR_NO_CARD;
    bool is_under_way = own->play_count > 0 && card &&
                        sr_worths[own->play[own->play_count - 1].card].order < SR_AFTER_ABILITIES;
    if (sr_worths[card].order >= SR_AFTER_ABILITIES || is_under_way) {
        return sr_act(SR_PLAY, card, 0);
    }
    sr_action action = use_abilities(state, own, is_wary);
    if (!action.verb && state->has_secrets) {
        action = reveal_secrets(state, own);
    }
    return action.verb || !card ? action : sr_act(SR_PLAY, card, 0);
}

int sr_combat_to_win(const sr_state *state) {
    unsigned other = !state->active;
    const sr_side *theirs = &state->sides[other];
    int needed = theirs->authority;
    for (unsigned i = 0; i < theirs->play_count; i++) {
        sr_card card = theirs->play[i].card;
        needed += sr_facts[card].traits & SR_OUTPOST ? sr_defense(state, other, card) : 0;
    }
    return needed;
}

sr_action sr_scrap_to_win(const sr_state *state, int needed) {
    const sr_side *own = &state->sides[state->active];
    int within_reach = state->now.combat;
    for (unsigned i = 0; i < own->play_count; i++) {
        within_reach += sr_worths[own->play[i].as].scrap_combat;
    }
    if (within_reach < needed || state->now.combat >= needed) {
        return (sr_action){};
    }
    const sr_in_play *last = &own->play[own->play_count - 1];
    while (!sr_worths[last->as].scrap_combat) {
        last--;
    }
    sr_action scrap = sr_act(SR_USE, last->card, SR_SLOT_SCRAP);
    return sr_check(state, scrap) == SR_OK ? scrap : (sr_action){};
}

/* Of the cards in play at those indexes; of equals, the newest. */
static unsigned dearest_of(const sr_side *side, uint64_t indexes) {
    unsigned best = 0;
    for (; indexes; indexes &= indexes - 1) {
        unsigned i = (unsigned)__builtin_ctzll(indexes);
        unsigned key = (unsigned)sr_cards[side->play[i].card].cost << 8 | i;
        best = key > best ? key : best;
    }
    return best & UINT8_MAX;
}

sr_action sr_next_attack(const sr_state *state, int needed, int least_cost) {
    const sr_side *theirs = &state->sides[!state->active];
    int32_t combat = state->now.combat;
    uint64_t outposts = 0;
    uint64_t targets = 0;
    for (unsigned i = 0; i < theirs->play_count; i++) {
        const sr_card_def *def = &sr_cards[theirs->play[i].card];
        bool is_outpost = def->traits & SR_OUTPOST;
        bool is_worth_it = is_outpost || (combat < needed && def->cost >= least_cost);
        outposts |= (uint64_t)is_outpost << i;
        targets |= (uint64_t)(is_worth_it && def->defense <= combat + 1) << i;
    }
    for (targets &= outposts ? outposts : targets; targets;) {
        unsigned dearest = dearest_of(theirs, targets);
        sr_action strike = sr_act(SR_ATTACK_BASE, theirs->play[dearest].card, 0);
        if (sr_check(state, strike) == SR_OK) {
            return strike;
        }
        targets &= ~((uint64_t)1 << dearest);
    }
    if (outposts) {
        return (sr_action){};
    }
    return (sr_action){.verb = SR_ATTACK,
                       .amount = (int16_t)(combat < INT16_MAX ? combat : INT16_MAX)};
}
