#include "table/unused.h"

#include "bots/worth.h"
#include "explain/phrase.h"
#include "table/intent.h"
#include "text/series.h"

sr_action sr_next_routine_action(const sr_state *state) {
    const sr_side *own = &state->sides[state->active];
    sr_action best = {};
    for (unsigned i = 0; i < own->hand.count; i++) {
        sr_action play = {.verb = SR_PLAY, .card = own->hand.cards[i]};
        if ((!best.verb || sr_worths[play.card].order > sr_worths[best.card].order) &&
            sr_check(state, play) == SR_OK) {
            best = play;
        }
    }
    for (unsigned i = 0; !best.verb && i < own->play_count; i++) {
        for (unsigned slots = sr_ready_slots(state, &own->play[i]); slots; slots &= slots - 1) {
            uint8_t slot = (uint8_t)__builtin_ctz(slots);
            if (!sr_needs_decision(sr_card_ability(own->play[i].as, slot))) {
                best = (sr_action){.verb = SR_USE, .which = slot, .card = own->play[i].card};
            }
        }
    }
    return best;
}

/* What costs a card, or would turn a gambit face up, is rightly kept for later. */
static bool is_wasted(sr_action action) {
    unsigned type = sr_cards[action.card].type;
    return action.verb == SR_REVEAL
               ? type == SR_MISSION
               : action.verb == SR_USE && action.which < SR_SLOT_SCRAP && type != SR_GAMBIT;
}

static void add_main_phase(sr_series *series, const sr_state *state) {
    const sr_side *own = &state->sides[state->active];
    if (own->hand.count > 0 && !(sr_cards[own->variant].changes->switches & SR_RESERVES)) {
        sr_add_format(sr_next_in_series(series), "%d card%s in hand", own->hand.count,
                      own->hand.count == 1 ? "" : "s");
    }
    sr_action legal[SR_ACTION_LIMIT];
    bool can_attack = false;
    for (size_t i = 0, count = sr_legal_actions(state, legal); i < count; i++) {
        can_attack |= legal[i].verb == SR_ATTACK || legal[i].verb == SR_ATTACK_BASE;
        if (is_wasted(legal[i])) {
            sr_add(sr_next_in_series(series), sr_card_name(legal[i].card));
            sr_phrase_slot(series->out, legal[i].which);
        }
    }
    if (can_attack) {
        sr_add_format(sr_next_in_series(series), "%d Combat", (int)state->now.combat);
    }
}

void sr_add_unused(sr_buf *out, const sr_state *state) {
    sr_series series = {out};
    sr_state trial = *state;
    if (sr_pass_up_blindly(&trial)) {
        sr_add(sr_next_in_series(&series), "an open question");
    }
    while (sr_pass_up_blindly(&trial)) {
    }
    add_main_phase(&series, &trial);
    sr_close_series(&series);
}
