#include "review/plans.h"

/* Events and refills are the table's doing, though a log puts them among the actions. */
sr_line sr_line_played(const sr_moment *moment) {
    sr_line line = {};
    const sr_past_step *last = sr_first_step(moment->game) + sr_step_count(moment->game) - 1;
    for (const sr_past_step *step = moment->step; step < (moment->closing ? moment->closing : last);
         step++) {
        sr_action action = step->action;
        bool is_dealt = action.verb == SR_REVEAL &&
                        (action.which == SR_ZONE_ROW || sr_cards[action.card].type == SR_EVENT ||
                         (action.seat && action.seat != step->side + 1));
        action.seat = 0;
        if (step->side == moment->step->side && !is_dealt) {
            sr_extend_line(&line, action);
        }
    }
    return line;
}

sr_line sr_whole_line_played(const sr_moment *moment) {
    sr_line line = sr_line_played(moment);
    if (moment->closing) {
        sr_extend_line(&line, moment->closing->action);
    }
    return line;
}

unsigned sr_count_from(const sr_line *line, unsigned first, sr_action action) {
    unsigned count = 0;
    for (unsigned at = first; at < line->length; at++) {
        count += sr_same_option(line->actions[at], action);
    }
    return count;
}

static unsigned place_of(const sr_line *line, sr_action action) {
    unsigned at = 0;
    while (at < line->length && !sr_same_option(line->actions[at], action)) {
        at++;
    }
    return at;
}

unsigned sr_end_of_answers(const sr_line *line, unsigned at) {
    do {
        at++;
    } while (at < line->length && line->actions[at].verb >= SR_CHOOSE);
    return at;
}

void sr_add_part(sr_line *line, const sr_line *from, unsigned first, unsigned end) {
    for (unsigned at = first; at < end && at < from->length; at++) {
        sr_extend_line(line, from->actions[at]);
    }
}

void sr_strike(sr_line *line, sr_action action) {
    unsigned at = place_of(line, action);
    if (at < line->length) {
        memmove(&line->actions[at], &line->actions[at + 1], (--line->length - at) * sizeof action);
    }
}

sr_line sr_bring_forward(sr_action action, const sr_line *line) {
    unsigned at = place_of(line, action);
    unsigned end = sr_end_of_answers(line, at);
    sr_line plan = sr_line_of(action);
    sr_add_part(&plan, line, at + 1, end);
    sr_add_part(&plan, line, 0, at);
    sr_add_part(&plan, line, end, line->length);
    return plan;
}

sr_line sr_resume(const sr_line *start, const sr_line *plan) {
    sr_line rest = *plan;
    sr_line whole = *start;
    for (unsigned at = 0; at < start->length; at++) {
        sr_strike(&rest, start->actions[at]);
    }
    sr_add_part(&whole, &rest, 0, rest.length);
    return whole;
}

sr_line sr_open_plan(const sr_line *line) {
    sr_line plan = {};
    for (const sr_action *action = line->actions; action < line->actions + line->length; action++) {
        if (action->verb != SR_ATTACK && action->verb != SR_END) {
            sr_extend_line(&plan, *action);
        }
    }
    return plan;
}

sr_line sr_lead_with(sr_action first, const sr_line *plan) {
    const sr_line start = sr_line_of(first);
    return sr_resume(&start, plan);
}

int sr_times_done(const sr_line *line, sr_action action) {
    int times = 0;
    for (const sr_action *done = line->actions; done < line->actions + line->length; done++) {
        if (action.verb == SR_ATTACK) {
            times += done->verb == SR_ATTACK ? done->amount : 0;
        } else {
            bool same_scrap = action.verb == SR_SCRAP && done->verb == SR_SCRAP &&
                              done->card == action.card && done->which != SR_ZONE_ROW &&
                              action.which != SR_ZONE_ROW;
            times += same_scrap || sr_same_option(*done, action);
        }
    }
    return times;
}
