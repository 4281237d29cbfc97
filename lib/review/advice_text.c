/* Advice in words. */
#include "bots/learned.h"
#include "explain/phrase.h"
#include "log/words.h"
#include "review/advice.h"
#include "text/counting.h"
#include "text/series.h"

static bool is_new(sr_action action, const sr_line *line, const sr_line *played) {
    return played && sr_times_done(line, action) > sr_times_done(played, action);
}

/* A mere gain goes without saying, unless the player went without it. So does an end to picking,
 * unless it is the point. */
static sr_line worth_saying(const sr_line *line, const sr_line *played) {
    sr_line said = {};
    for (const sr_action *action = line->actions; action < line->actions + line->length; action++) {
        bool stops = action->verb == SR_END || (action->verb == SR_DONE && action > line->actions);
        if (sr_only_gains(*action) ? is_new(*action, line, played) : !stops) {
            sr_extend_line(&said, *action);
        }
    }
    return said;
}

static void add_advised_action(sr_buf *out, sr_action action) {
    if (action.verb == SR_DONE) {
        sr_add(out, "pick no more");
    } else if (action.verb == SR_SCRAP && action.which == SR_ZONE_NONE) {
        sr_add_format(out, "pick %s to scrap", sr_card_name(action.card));
    } else if (action.verb == SR_USE && action.which == SR_SLOT_WHENEVER) {
        sr_add_format(out, "use %s", sr_card_name(action.card));
    } else {
        sr_add_action(out, action);
    }
}

void sr_add_action_at(sr_buf *out, const sr_state *state, sr_action action) {
    if (action.verb == SR_DONE) {
        sr_add_format(out, "%s nothing with %s", sr_pick_word(state),
                      sr_card_name(sr_question(state)->source));
    } else {
        add_advised_action(out, action);
    }
}

static unsigned end_of_run(const sr_line *line, unsigned at) {
    unsigned end = at + 1;
    while (end < line->length && sr_same_option(line->actions[end], line->actions[at])) {
        end++;
    }
    return end;
}

/* Adds the action at that place with its repeats, and returns the place after them. */
static unsigned add_run(sr_buf *out, const sr_line *line, unsigned at) {
    unsigned end = end_of_run(line, at);
    add_advised_action(out, line->actions[at]);
    if (end - at == 2) {
        sr_add(out, " twice");
    } else if (end - at > 2) {
        sr_add_char(out, ' ');
        sr_add_several(out, end - at, "time");
    }
    return end;
}

void sr_add_line(sr_buf *out, const sr_state *state, const sr_line *line, const sr_line *sequel,
                 const sr_line *played) {
    sr_line first = worth_saying(line, played);
    const sr_line *shown = first.length > 0 ? &first : line;
    unsigned at = line->length > 0 && line->actions[0].verb == SR_DONE;
    if (at) {
        sr_add_action_at(out, state, line->actions[0]);
    }
    while (at < shown->length) {
        sr_add(out, at == 0 ? "" : end_of_run(shown, at) == shown->length ? ", then " : ", ");
        at = add_run(out, shown, at);
    }
    sr_line rest = worth_saying(sequel, played);
    sr_series later = {out};
    sr_add(out, rest.length > 0 ? ", and later " : "");
    for (unsigned i = 0; i < rest.length;) {
        i = add_run(sr_next_in_series(&later), &rest, i);
    }
    sr_close_series(&later);
}

typedef struct {
    const sr_moment *mistake;
    sr_line played;
    bool passes_over; /* more than mere gains and attacks on the opponent */
} comparison;

static bool is_change(const comparison *c, const sr_line *line, sr_action action) {
    if (action.verb == SR_ATTACK) {
        return sr_same_option(action, c->mistake->better);
    }
    return action.verb != SR_END && action.verb != SR_DONE &&
           (is_new(action, line, &c->played) || sr_same_option(action, c->mistake->step->action));
}

/* The first few actions, and then those that change something, each with its answers. */
static sr_line changes_in(comparison *c, const sr_line *line, unsigned first_few) {
    sr_line changes = {};
    for (unsigned at = 0, end; at < line->length; at = end) {
        sr_action action = line->actions[at];
        bool changes_it = at < first_few;
        end = sr_end_of_answers(line, at);
        for (unsigned i = at; i < end; i++) {
            changes_it |= is_change(c, line, line->actions[i]);
        }
        sr_add_part(&changes, line, at, changes_it ? end : at);
        c->passes_over |= !changes_it && !sr_only_gains(action) && action.verb != SR_ATTACK &&
                          action.verb != SR_END;
    }
    return changes;
}

/* What was played, but for what the advice must say all the same: to play the card that it saves,
 * and what comes before an action that it puts off. A card of no faction has no bearing on that. */
static sr_line taken_as_read(const sr_moment *mistake) {
    const sr_line *line = &mistake->better_line;
    sr_line played = sr_line_played(mistake);
    sr_strike(&played, sr_play_forgone(mistake->step->action));
    for (unsigned at = 0; sr_is_too_soon(mistake) && sr_count_from(line, at, mistake->step->action);
         at++) {
        sr_action action = line->actions[at];
        if (at == 0 || action.verb != SR_PLAY || sr_cards[action.card].factions) {
            sr_strike(&played, action);
        }
    }
    return played;
}

/* A purchase that the player made too leads the line only by chance. */
static void add_better_line(sr_buf *out, const sr_moment *mistake) {
    const sr_state *state = &mistake->step->before;
    const sr_line *whole = &mistake->better_line;
    comparison c = {mistake, taken_as_read(mistake)};
    sr_line line = changes_in(&c, whole, whole->actions[0].verb != SR_BUY);
    sr_line sequel = changes_in(&c, &mistake->sequel, 0);
    if (mistake->is_amendment && c.passes_over && line.length > 0) {
        sr_add_line(out, state, &line, &sequel, &c.played);
        sr_add(out, ", with the rest as played");
    } else {
        sr_add_line(out, state, whole, &mistake->sequel, &c.played);
    }
}

void sr_add_advice(sr_buf *out, const sr_moment *mistake) {
    if (mistake->better.verb == SR_END) {
        sr_add(out, "do not ");
        add_advised_action(out, sr_as_logged(mistake->step));
    } else {
        add_better_line(out, mistake);
    }
}
