/* Where gambits are face up and missions complete themselves, one that has stayed hidden through
 * its moment was never dealt. */
#include "rules/game.h"

bool sr_has_lapsed(const sr_side *side, sr_card secret) {
    return side->lapsed[secret / 8] >> secret % 8 & 1;
}

static void lapse(sr_side *side, sr_card secret) {
    side->lapsed[secret / 8] |= (uint8_t)(1U << secret % 8);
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

/* Before an action of the main phase is taken. An attack is a moment of the other player's. */
SR_RARE void sr_note_lapses(sr_state *state, sr_action action) {
    sr_side *own = sr_active(state);
    sr_side *touched = &state->sides[state->active ^ (action.verb == SR_ATTACK)];
    unsigned types =
        (sr_is_on(state, SR_GAMBITS_FACE_UP) && touched->gambits.count ? SR_GAMBIT : 0U) |
        (sr_is_on(state, SR_MISSIONS_AT_ONCE) && own->missions.count ? SR_MISSION : 0U);
    for (sr_card card = 1; types && card < sr_card_count; card++) {
        unsigned type = sr_cards[card].type & types;
        if (type == SR_GAMBIT && would_act(card, action)) {
            lapse(touched, card);
        } else if (type == SR_MISSION && would_be_completed(state, card, action)) {
            lapse(own, card);
        }
    }
}
