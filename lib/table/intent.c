#include "table/intent.h"

#include "explain/phrase.h"
#include "table/takeback.h"

/* Without its seat, an action of the main phase is taken for the player's on turn. */
static sr_action as_own(const sr_state *state, sr_action action) {
    action.seat = (uint8_t)(sr_decider(state) + 1);
    return sr_spell_out(state, action);
}

sr_rule sr_check_own(const sr_state *state, sr_action action) {
    return sr_check(state, as_own(state, action));
}

static void judge_step(void *is_blind, const sr_step *step) {
    *(bool *)is_blind = !sr_point_of_no_return(step, step->side);
}

bool sr_pass_up_blindly(sr_state *trial) {
    bool is_blind = false;
    sr_state after = *trial;
    if (sr_question(trial)) {
        sr_apply_observed(&after, (sr_step){sr_decline(trial)}, (sr_guess){}, false,
                          &(sr_observer){judge_step, &is_blind});
    }
    if (is_blind) {
        *trial = after;
    }
    return is_blind;
}

/* Asked to scrap, a person who says "scrap X" in vain did not mean a card in play. */
static sr_action as_answer(const sr_state *state, sr_action action) {
    const sr_effect *asked = sr_question(state) ? sr_asked(sr_question(state)) : nullptr;
    if (asked && asked->op == SR_OP_SCRAP && action.verb == SR_USE &&
        action.which == SR_SLOT_SCRAP) {
        action.verb = SR_SCRAP;
        action.which = (uint8_t)__builtin_ctz(asked->from);
    }
    return action;
}

static sr_rule try_out(sr_state *trial, const sr_state *state, sr_action action) {
    *trial = *state;
    while (sr_implies_decline(trial, action) && sr_pass_up_blindly(trial)) {
    }
    return sr_check_own(trial, action);
}

static unsigned copies_in_hand(const sr_state *state, sr_card card) {
    const sr_pile *hand = &state->sides[sr_decider(state)].hand;
    unsigned copies = 0;
    for (unsigned i = 0; i < hand->count; i++) {
        copies += hand->cards[i] == card;
    }
    return copies;
}

bool sr_is_possible(sr_intent intent, const sr_state *state, const char *const players[2],
                    sr_buf *why) {
    sr_state trial;
    if (try_out(&trial, state, intent.action) != SR_OK) {
        sr_action meant = as_answer(state, intent.action);
        sr_rule rule = try_out(&trial, state, meant);
        sr_add(why, "Not allowed: ");
        sr_phrase_refusal(why, &trial, as_own(&trial, meant), rule, players);
        return false;
    }
    unsigned copies = copies_in_hand(state, intent.action.card);
    if (intent.action.verb == SR_PLAY && intent.times > copies && copies > 0) {
        sr_add_format(why, "Not allowed: the hand holds only %u %s", copies,
                      sr_card_name(intent.action.card));
        return false;
    }
    return true;
}

sr_action sr_pursue(sr_intent *intent, const sr_state *state) {
    if (sr_check_own(state, intent->action) != SR_OK) {
        return sr_decline(state);
    }
    intent->times--;
    return sr_spell_out(state, intent->action);
}
