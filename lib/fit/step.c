#include "fit/step.h"

sr_rule sr_begin_observed(sr_state *state, const sr_setup *setup, const sr_observer *observer) {
    sr_trace trace;
    trace.guess = (sr_guess){};
    sr_rule rule = sr_begin(state, setup, observer ? &trace : nullptr);
    if (observer && rule == SR_OK) {
        sr_step deal = {.side = state->active,
                        .turn = state->turn,
                        .events = trace.events,
                        .event_count = trace.count,
                        .state = state};
        observer->on_step(observer->context, &deal);
    }
    return rule;
}

sr_rule sr_apply_observed(sr_state *state, sr_step step, sr_guess guess, bool open_zone,
                          const sr_observer *observer) {
    sr_trace trace;
    trace.guess = guess;
    step.side = (uint8_t)sr_decider(state);
    step.turn = state->turn;
    sr_rule rule = sr_apply(state, step.action, &trace);
    if (observer && rule == SR_OK) {
        step.events = trace.events;
        step.event_count = trace.count;
        step.state = state;
        if (open_zone) {
            step.action.which = trace.events[0].from = SR_ZONE_NONE;
        }
        observer->on_step(observer->context, &step);
    }
    return rule;
}
