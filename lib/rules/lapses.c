/* Where gambits are face up and missions complete themselves, one that has stayed hidden through
 * its moment was never dealt. */
#include "rules/game.h"

bool sr_has_lapsed(const sr_state *state, unsigned side, sr_card secret) {
    unsigned index = sr_find(SR_VIEW(state->watched), secret);
    return index < state->watched.count && (state->sides[side].lapsed >> index & 1);
}

static bool would_act(sr_card gambit, sr_action action) {
    if (action.verb == SR_END) {
        const sr_ability *primary = sr_card_ability(gambit, SR_SLOT_PRIMARY);
        return primary && !sr_needs_decision(primary);
    }
    const sr_ability *ability = sr_card_ability(gambit, SR_SLOT_WHENEVER);
    bool plays_ship = action.verb == SR_PLAY && sr_cards[action.card].type == SR_SHIP;
    return ability && (action.verb == SR_ATTACK
                           ? ability->trigger == SR_ON_ATTACKED
                           : plays_ship && sr_is_set_off(ability, SR_ON_SHIP, action.card));
}

/* Cards may be played in a batch, with the mission after the last of them. */
static bool would_be_completed(const sr_state *state, sr_card mission, sr_action action) {
    const sr_effect *objective = sr_card_ability(mission, SR_SLOT_PRIMARY)->effects;
    return action.verb != SR_PLAY && !state->now.mission_done &&
           sr_check_gates(state, objective, 0) == SR_OK && !sr_is_in_doubt(state, objective);
}

static bool is_ongoing(sr_card gambit) {
    return sr_card_ability(gambit, SR_SLOT_PRIMARY) || sr_card_ability(gambit, SR_SLOT_WHENEVER);
}

SR_RARE void sr_watch_secret(sr_state *state, sr_card card) {
    bool can_lapse = sr_cards[card].type == SR_MISSION
                         ? sr_is_on(state, SR_MISSIONS_AT_ONCE)
                         : sr_cards[card].type == SR_GAMBIT &&
                               sr_is_on(state, SR_GAMBITS_FACE_UP) && is_ongoing(card);
    if (can_lapse && state->watched.count < SR_WATCH_LIMIT &&
        !sr_contains(SR_VIEW(state->watched), card)) {
        SR_PUSH(state->watched, card);
        state->is_watching = true;
    }
}

/* Before an action of the main phase is taken. An attack is a moment of the other player's. */
SR_APART void sr_note_lapses(sr_state *state, sr_action action) {
    for (unsigned i = 0; i < state->watched.count; i++) {
        sr_card card = state->watched.cards[i];
        bool is_gambit = sr_cards[card].type == SR_GAMBIT;
        sr_side *side = &state->sides[state->active ^ (is_gambit && action.verb == SR_ATTACK)];
        if (!(side->lapsed >> i & 1) &&
            (is_gambit ? would_act(card, action) : would_be_completed(state, card, action))) {
            side->lapsed |= 1U << i;
        }
    }
}
