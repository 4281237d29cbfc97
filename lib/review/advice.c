#include "review/advice.h"

#include <stdlib.h>

#include "bots/learned.h"
#include "explain/phrase.h"
#include "log/words.h"
#include "text/series.h"

/* Attacks on the opponent add up. */
static int times_done(const sr_line *line, sr_action action) {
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

bool sr_includes(const sr_line *line, sr_action action) {
    return times_done(line, action) > 0;
}

/* More damage is a result of what else is new, if anything is. */
static sr_action first_novelty(const sr_line *better, const sr_line *played) {
    sr_action attack = {};
    for (const sr_action *action = better->actions; action < better->actions + better->length;
         action++) {
        if (action->verb == SR_ATTACK && action->amount > times_done(played, *action)) {
            attack = *action;
        } else if (action->verb != SR_END && action->verb != SR_ATTACK &&
                   !sr_includes(played, *action)) {
            return *action;
        }
    }
    return attack;
}

static bool scraps_itself(sr_action action) {
    return action.verb == SR_USE && action.which == SR_SLOT_SCRAP;
}

/* With more left out than the action, the blame would not be the action's. But what was bought
 * after a card was scrapped is at most the price of keeping it. */
static bool omits_only(sr_action action, const sr_line *better, const sr_line *played) {
    bool omits = sr_ends_turn(better) && times_done(better, action) < times_done(played, action);
    for (const sr_action *done = played->actions; done < played->actions + played->length; done++) {
        bool shares_blame =
            scraps_itself(*done) || (done->verb == SR_BUY && !scraps_itself(action));
        omits &= !shares_blame || sr_same_option(*done, action) || sr_includes(better, *done);
    }
    return omits;
}

/* With nothing new in it, the better line may leave the action out, and so end the turn without. */
void sr_advise(sr_moment *moment, const sr_scene *scene) {
    sr_trial *trials = sr_allocate(2 * SR_RETRIALS, sizeof *trials);
    sr_line plan = sr_line_of(moment->better);
    sr_line played = sr_retry_played(trials + SR_RETRIALS, scene);
    sr_line *line = &moment->better_line;
    *line = sr_sure_line(trials, scene, &plan);
    moment->sequel = sr_common_sequel(trials, line);
    sr_action action = moment->step->action;
    moment->better = first_novelty(line, &played);
    if (!moment->better.verb && omits_only(action, line, &played)) {
        moment->better = (sr_action){.verb = SR_END};
    }
    sr_buf reason = {};
    sr_add_difference(&reason, scene, trials, trials + SR_RETRIALS);
    moment->is_mistake = moment->better.verb && reason.length > 0;
    sr_copy_fitting(moment->reason, sizeof moment->reason, sr_buf_text(&reason));
    sr_buf_free(&reason);
    free(trials);
}

/* A mere gain goes without saying, unless the player went without it. */
static sr_line worth_saying(const sr_line *line, const sr_line *played) {
    sr_line said = {};
    for (const sr_action *action = line->actions; action < line->actions + line->length; action++) {
        bool is_new = played && times_done(line, *action) > times_done(played, *action);
        if (sr_only_gains(*action) ? is_new : action->verb != SR_END) {
            sr_extend_line(&said, *action);
        }
    }
    return said;
}

void sr_add_advised_action(sr_buf *out, sr_action action) {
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

void sr_add_line(sr_buf *out, const sr_line *line, const sr_line *sequel, const sr_line *played) {
    sr_line first = worth_saying(line, played);
    const sr_line *shown = first.length > 0 ? &first : line;
    for (unsigned i = 0; i < shown->length; i++) {
        sr_add(out, i == 0 ? "" : i + 1 == shown->length ? ", then " : ", ");
        sr_add_advised_action(out, shown->actions[i]);
    }
    sr_line rest = worth_saying(sequel, played);
    sr_series later = {out};
    sr_add(out, rest.length > 0 ? ", and later " : "");
    for (unsigned i = 0; i < rest.length; i++) {
        sr_add_advised_action(sr_next_in_series(&later), rest.actions[i]);
    }
    sr_close_series(&later);
}

void sr_add_advice(sr_buf *out, const sr_moment *mistake) {
    if (mistake->better.verb == SR_END) {
        sr_add(out, "do not ");
        sr_add_advised_action(out, sr_as_logged(mistake->step));
    } else {
        sr_line played = sr_line_played(mistake);
        sr_add_line(out, &mistake->better_line, &mistake->sequel, &played);
    }
}
