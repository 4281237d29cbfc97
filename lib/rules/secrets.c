/* Revealing a gambit or a mission, or without a seed a card that was dealt to the row. */
#include "rules/game.h"

static unsigned revealer(const sr_state *state, sr_action action) {
    return action.seat ? action.seat - 1U : state->active;
}

static bool is_face_down(const sr_state *state, const sr_short_pile *secrets, sr_card card) {
    return sr_contains(SR_VIEW(*secrets), card) ||
           (!state->seeded && sr_contains(SR_VIEW(*secrets), SR_HIDDEN) && state->unseen[card] > 0);
}

static sr_rule check_event(const sr_state *state, sr_card event) {
    bool dealt = !state->seeded && state->fresh > 0 && state->unseen[event] > 0 &&
                 sr_contains(SR_VIEW(state->row), SR_HIDDEN);
    return dealt ? SR_OK : SR_RULE_NOT_DEALT;
}

static sr_rule check_mission(const sr_state *state, sr_card mission) {
    if (!is_face_down(state, &state->sides[state->active].missions, mission)) {
        return SR_RULE_NOT_DEALT;
    }
    if (state->now.mission_done) {
        return SR_RULE_ONE_MISSION;
    }
    sr_rule rule = sr_check_gates(state, sr_card_ability(mission, SR_SLOT_PRIMARY)->effects, 0);
    return rule == SR_OK && sr_has_lapsed(state, state->active, mission) ? SR_RULE_TOO_LATE : rule;
}

static sr_rule check_gambit(const sr_state *state, unsigned side, sr_card gambit) {
    if (!is_face_down(state, &state->sides[side].gambits, gambit)) {
        return SR_RULE_NOT_DEALT;
    }
    return sr_has_lapsed(state, side, gambit) ? SR_RULE_TOO_LATE : SR_OK;
}

/* A gambit that is face up from the start shows in a log only when it acts, so it can come to light
 * at any time, for either player. */
SR_RARE sr_rule sr_check_reveal(const sr_state *state, sr_action action) {
    unsigned type = sr_cards[action.card].type;
    unsigned side = revealer(state, action);
    if (type == SR_EVENT) {
        return check_event(state, action.card);
    }
    if (action.which == SR_ZONE_ROW) {
        return sr_check_refill(state, action.card);
    }
    if (type != SR_GAMBIT || !sr_is_on(state, SR_GAMBITS_FACE_UP)) {
        if (state->task_count > 0) {
            return SR_RULE_ANSWER_FIRST;
        }
        if (side != state->active) {
            return SR_RULE_OUT_OF_TURN;
        }
    }
    if (type == SR_MISSION) {
        return check_mission(state, action.card);
    }
    return type == SR_GAMBIT ? check_gambit(state, side, action.card) : SR_RULE_NOT_DEALT;
}

static sr_in_play *turn_face_up(sr_game game, unsigned side, sr_short_pile *secrets, sr_card card) {
    unsigned index = sr_find(SR_VIEW(*secrets), card);
    if (index >= secrets->count) {
        index = sr_find(SR_VIEW(*secrets), SR_HIDDEN);
        game.state->unseen[card]--;
    }
    SR_REMOVE_AT(*secrets, index);
    SR_EMIT(game, SR_EV_REVEAL, side, .card = card, .from = SR_ZONE_SECRET);
    return sr_enter_play(game, side, card);
}

static void complete_mission(sr_game game, sr_card mission) {
    sr_state *state = game.state;
    sr_side *own = sr_active(state);
    sr_in_play *card = turn_face_up(game, state->active, &own->missions, mission);
    state->now.mission_done = true;
    if (++own->missions_done == SR_MISSIONS_TO_WIN) {
        sr_end_game(game, SR_MISSIONS, state->active);
    }
    if (!state->ending || sr_is_on(state, SR_LAST_REWARD)) {
        sr_start_ability(game, sr_active(game.state), card,
                         sr_opening_of(mission, SR_SLOT_PRIMARY));
    }
}

SR_RARE void sr_reveal(sr_game game, sr_action action) {
    unsigned side = revealer(game.state, action);
    if (sr_cards[action.card].type == SR_EVENT) {
        sr_reveal_event(game, action.card);
    } else if (action.which == SR_ZONE_ROW) {
        sr_note_refill(game.state, action.card);
    } else if (sr_cards[action.card].type == SR_MISSION) {
        complete_mission(game, action.card);
    } else {
        turn_face_up(game, side, &game.state->sides[side].gambits, action.card);
        sr_queue_ability(game, side, action.card, SR_SLOT_ARRIVAL);
    }
}
