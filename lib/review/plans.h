/* Lines of play: what was played, what a line holds, and plans made out of lines. */
#ifndef SR_REVIEW_PLANS_H
#define SR_REVIEW_PLANS_H

#include "review/review.h"

static inline bool sr_ends_turn(const sr_line *line) {
    return line->length > 0 && line->actions[line->length - 1].verb == SR_END;
}

static inline sr_line sr_line_of(sr_action action) {
    return (sr_line){1, {action}};
}

static inline void sr_extend_line(sr_line *line, sr_action action) {
    if (line->length < SR_LINE_ACTIONS) {
        line->actions[line->length++] = action;
    }
}

static inline bool sr_leaves_hand(sr_action action) {
    return action.verb == SR_PLAY || action.verb == SR_DISCARD ||
           (action.verb == SR_SCRAP && action.which == SR_ZONE_HAND);
}

/* The play of the card that the action scraps or discards from the hand; otherwise no verb. */
static inline sr_action sr_play_forgone(sr_action action) {
    bool forgoes = sr_leaves_hand(action) && action.verb != SR_PLAY;
    return forgoes ? (sr_action){.verb = SR_PLAY, .card = action.card} : (sr_action){};
}

/* What the player did from that moment to just before the turn's end, or to the log's. */
sr_line sr_line_played(const sr_moment *moment);

/* The same with the turn's end, if the log has it. */
sr_line sr_whole_line_played(const sr_moment *moment);

/* The place after the action at that one, and after the answers to what it asks. */
unsigned sr_end_of_answers(const sr_line *line, unsigned at);

void sr_add_part(sr_line *line, const sr_line *from, unsigned first, unsigned end);

/* Takes out the first such action, if there is one. */
void sr_strike(sr_line *line, sr_action action);

/* The line as a plan for another table. The Combat may come out otherwise there, so attacks on the
 * opponent are left to the bot, and so is the turn's end. */
sr_line sr_open_plan(const sr_line *line);

/* `start` or `first`, and then what is left of the plan. */
sr_line sr_resume(const sr_line *start, const sr_line *plan);
sr_line sr_lead_with(sr_action first, const sr_line *plan);

/* The same, but the action keeps the answers that it has in the line. */
sr_line sr_bring_forward(sr_action action, const sr_line *line);

/* Of just that action, from that place on. */
unsigned sr_count_from(const sr_line *line, unsigned first, sr_action action);

/* In whatever place. For an attack on the opponent, it is the damage of all of them. */
int sr_times_done(const sr_line *line, sr_action action);

static inline bool sr_includes(const sr_line *line, sr_action action) {
    return sr_times_done(line, action) > 0;
}

#endif
