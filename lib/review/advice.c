#include "review/advice.h"

#include <math.h>
#include <stdlib.h>

static constexpr double most = 0.75; /* of a gain */

/* More damage is a result of what else is new, if anything is. */
static sr_action first_novelty(const sr_line *better, const sr_line *played) {
    sr_action attack = {};
    for (const sr_action *action = better->actions; action < better->actions + better->length;
         action++) {
        if (action->verb == SR_ATTACK && action->amount > sr_times_done(played, *action)) {
            attack = *action;
        } else if (action->verb != SR_END && action->verb != SR_ATTACK &&
                   !sr_includes(played, *action)) {
            return *action;
        }
    }
    return attack;
}

/* With more left out than the action, the blame would not be the action's. But what was bought
 * after a card was scrapped is at most the price of keeping it. */
static bool omits_only(sr_action action, const sr_line *better, const sr_line *played) {
    bool omits = sr_times_done(better, action) < sr_times_done(played, action);
    for (const sr_action *done = played->actions; done < played->actions + played->length; done++) {
        bool shares_blame =
            sr_scraps_itself(*done) || (done->verb == SR_BUY && !sr_scraps_itself(action));
        omits &= !shares_blame || sr_same_option(*done, action) || sr_includes(better, *done);
    }
    return omits;
}

static bool always_omits(sr_action action, const sr_trial trials[SR_RETRIALS],
                         const sr_line *played) {
    bool omits = action.verb != SR_CHOOSE;
    for (unsigned i = 0; i < SR_RETRIALS; i++) {
        omits &= omits_only(action, &trials[i].line, played);
    }
    return omits;
}

bool sr_is_too_soon(const sr_moment *mistake) {
    sr_action action = mistake->step->action;
    sr_line played = sr_line_played(mistake);
    return action.verb != SR_END && action.verb != SR_DONE && action.verb != SR_ATTACK &&
           sr_times_done(&mistake->better_line, action) + sr_times_done(&mistake->sequel, action) >=
               sr_times_done(&played, action);
}

/* With nothing new in it, the better line may put the action off. Or it may leave the action out in
 * every trial. */
static void find_point(sr_moment *moment, const sr_trial trials[SR_RETRIALS],
                       const sr_line *played) {
    const sr_line *line = &moment->better_line;
    sr_action action = moment->step->action;
    moment->better = first_novelty(line, played);
    moment->is_of_order = !moment->better.verb && sr_is_too_soon(moment) &&
                          sr_count_from(line, 1, action) > 0 && line->actions[0].verb < SR_CHOOSE;
    if (moment->is_of_order) {
        moment->better = line->actions[0];
        moment->sequel.length = 0;
    } else if (!moment->better.verb && always_omits(action, trials, played)) {
        moment->better = (sr_action){.verb = SR_END};
    }
}

static bool advise_plan(sr_moment *moment, const sr_scene *scene, const sr_line *plan) {
    sr_trial *trials = sr_allocate(2 * SR_RETRIALS, sizeof *trials);
    sr_line played = sr_retry_played(trials + SR_RETRIALS, scene);
    sr_line *line = &moment->better_line;
    *line = sr_sure_line(trials, scene, plan);
    moment->sequel = sr_common_sequel(trials, scene, line);
    find_point(moment, trials, &played);
    sr_buf reason = {};
    moment->subject = sr_add_difference(&reason, scene, line, trials, trials + SR_RETRIALS);
    sr_copy_fitting(moment->reason, sizeof moment->reason, sr_buf_text(&reason));
    sr_buf_free(&reason);
    free(trials);
    return moment->better.verb && *moment->reason;
}

/* Lest the bot do something else in place of what is left out. */
static sr_line closed(sr_line plan) {
    sr_extend_line(&plan, (sr_action){SR_ATTACK, SR_ALL_COMBAT});
    sr_extend_line(&plan, (sr_action){.verb = SR_END});
    return plan;
}

/* To be rid of a starting ship is always worth saying. */
static bool may_be_left_out(sr_action action, sr_action rival) {
    return action.verb == SR_SCRAP ? rival.verb != SR_SCRAP || !sr_is_starting_ship(rival.card)
                                   : action.verb == SR_BUY || action.verb == SR_USE;
}

enum { MOST_AMENDMENTS = 3 };

/* What was played without the action, with the rival before it, and with the rival in its place. A
 * card is not given up merely because the player gave it up. */
static size_t list_amendments(const sr_moment *moment, sr_action rival,
                              sr_line plans[MOST_AMENDMENTS]) {
    sr_line played = sr_line_played(moment);
    played = sr_open_plan(&played);
    sr_line rest = played;
    sr_strike(&rest, moment->step->action);
    size_t count = 0;
    if (may_be_left_out(moment->step->action, rival)) {
        const sr_state *state = &moment->step->before;
        plans[count++] = state->task_count ? sr_lead_with(sr_decline(state), &rest) : closed(rest);
    }
    if (!sr_scraps_itself(moment->step->action)) {
        plans[count++] = sr_lead_with(rival, &played);
    }
    plans[count++] = sr_lead_with(rival, &rest);
    return count;
}

/* Over what was played, and over the same plan after the action. */
static double gain_of_amendment(const sr_hearing *h, const sr_line *plan) {
    sr_hearing amended = *h;
    amended.plans[SR_BOT_GOES_ON] = h->plans[SR_AS_PLAYED];
    amended.plans[SR_RIVAL_FOLLOWS] = sr_bring_forward(h->scene.moment->step->action, plan);
    amended.plans[SR_RIVAL] = *plan;
    sr_evidence e;
    sr_check_rival(&e, &amended);
    return sr_least_gain(&e, e.kinds).gain;
}

/* The bot's way on differs from the player's in much that is beside the point. So the advice is the
 * least change to what was played that earns most of the gain, if there is one. But a better order
 * is the bot's to find. */
static bool choose_plan(sr_moment *moment, const sr_hearing *h, double gain, sr_line *plan) {
    sr_line plans[MOST_AMENDMENTS];
    size_t count = list_amendments(moment, moment->better, plans);
    double gains[MOST_AMENDMENTS];
    for (size_t i = 0; i < count; i++) {
        gains[i] = gain_of_amendment(h, &plans[i]);
        gain = fmax(gain, gains[i]);
    }
    for (size_t i = 0; i < count; i++) {
        if (gains[i] >= most * gain && advise_plan(moment, &h->scene, &plans[i]) &&
            !moment->is_of_order) {
            moment->is_amendment = true;
            *plan = plans[i];
            return true;
        }
    }
    *plan = h->plans[SR_RIVAL];
    return advise_plan(moment, &h->scene, plan);
}

static sr_line added_scraps(const sr_moment *moment, const sr_line *line) {
    const sr_line played = sr_line_played(moment);
    sr_line scraps = {};
    for (const sr_action *action = line->actions; action < line->actions + line->length; action++) {
        if (sr_scraps_itself(*action) && !sr_includes(&played, *action)) {
            sr_extend_line(&scraps, *action);
        }
    }
    return scraps;
}

/* The bot scraps a card from play for the least gain. Advice adds one only if it matters. */
static void spare_cards(sr_moment *moment, const sr_hearing *h, const sr_line *plan) {
    static constexpr double nearly_all = 0.9;
    sr_line lean = sr_open_plan(&moment->better_line);
    sr_add_part(&lean, &moment->sequel, 0, moment->sequel.length);
    const sr_line scraps = added_scraps(moment, &lean);
    double enough = scraps.length > 0 ? nearly_all * gain_of_amendment(h, plan) : 0;
    for (unsigned at = scraps.length; enough > 0 && at-- > 0;) {
        sr_line leaner = lean;
        sr_strike(&leaner, scraps.actions[at]);
        const sr_line tried = closed(leaner);
        sr_moment advised = *moment;
        if (gain_of_amendment(h, &tried) >= enough && advise_plan(&advised, &h->scene, &tried)) {
            *moment = advised;
            lean = leaner;
        }
    }
}

/* The Explorer is always sure, so it is tried against nearly every purchase, and now and then beats
 * one narrowly by a quirk of the net's. */
static bool narrowly_prefers_explorer(const sr_moment *moment) {
    static constexpr double clear_loss = 0.08;
    return moment->step->action.verb == SR_BUY && moment->better.verb == SR_BUY &&
           moment->better.card == sr_explorer && moment->loss < clear_loss;
}

/* How the game goes on is unknown too, so advice must not be a loss to players of another style. */
static bool is_matter_of_style(const sr_hearing *h, const sr_line *plan) {
    sr_estimate opinion = sr_second_opinion(&h->scene, plan, &h->plans[SR_AS_PLAYED]);
    return opinion.gain + opinion.error < 0;
}

void sr_advise(sr_moment *moment, const sr_hearing *h, double gain) {
    sr_line plan;
    if (!choose_plan(moment, h, gain, &plan) || narrowly_prefers_explorer(moment)) {
        moment->is_mistake = false;
    } else if (is_matter_of_style(h, &plan)) {
        moment->is_mistake = false;
        moment->loss = 0;
    } else {
        spare_cards(moment, h, &plan);
    }
}
