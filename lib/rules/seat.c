#include "rules/seat.h"

#include "rules/chance.h"

bool sr_is_to_decide(const sr_seat_view *view) {
    return !view->behind->ending && (!view->seat || view->seat == sr_decider(view->behind) + 1);
}

size_t sr_options(const sr_seat_view *view, sr_action actions[SR_ACTION_LIMIT]) {
    return sr_is_to_decide(view) ? sr_legal_actions(view->behind, actions) : 0;
}

unsigned sr_roll(const sr_seat_view *view, unsigned bound) {
    return sr_stream_below(view->dice, view->behind->seed, bound);
}

sr_action sr_action_in_public(const sr_state *state, sr_action action) {
    if (action.verb == SR_PUT && state->look.count > 0) {
        action.card = SR_HIDDEN;
    }
    return action;
}
