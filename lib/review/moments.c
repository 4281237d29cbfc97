/* Which moments of a game are judged. */
#include "review/advice.h"
#include "review/chances.h"
#include "review/worlds.h"

void sr_open_case(sr_case *game, const sr_record *record, unsigned seat, uint64_t first_turn,
                  uint64_t last_turn) {
    *game = (sr_case){.record = record, .seat = seat};
    sr_weigh_cards();
    sr_recall(&game->history, record, first_turn, last_turn + 1, &game->judgement);
}

void sr_close_case(sr_case *game) {
    sr_free_history(&game->history);
}

/* A log may not name a choice between gains, but it shows the gain. */
static bool is_guess(const sr_past_step *step) {
    return step->guessed &&
           !(step->action.verb == SR_CHOOSE && step->action.which <= SR_CHOICE_DRAW);
}

/* A guess of ours is not the player's, and a card that the log leaves unnamed cannot be judged. But
 * to have no line for a pick, after an action that has one, is to have passed it up. */
static bool is_decision(const sr_past_step *step, bool follows_guess) {
    sr_action action = step->action;
    bool is_sure = !is_guess(step) || (action.verb == SR_DONE && !follows_guess);
    return action.verb && is_sure && !sr_is_hidden(action.card) && action.verb != SR_REVEAL &&
           action.verb != SR_CONCEDE && !step->before.now.leaving &&
           !(action.verb == SR_END && step->before.task_count);
}

sr_moment *sr_list_moments(const sr_case *game, uint64_t last_turn) {
    const sr_past_step *steps = sr_first_step(game);
    const sr_past_step *closings[2] = {nullptr, nullptr};
    sr_moment *moments = sr_allocate(sr_step_count(game) + 1, sizeof *moments);
    for (size_t i = sr_step_count(game); i-- > 0;) {
        const sr_past_step *step = &steps[i];
        closings[step->side] = step->action.verb == SR_END ? step : closings[step->side];
        sr_moment *moment = &moments[i];
        moment->game = game;
        moment->step = step;
        moment->closing = closings[step->side];
        moment->opens_turn = i == 0 || step[-1].before.turn != step->before.turn;
        bool is_wanted = moment->closing && step->before.turn <= last_turn &&
                         (!game->seat || game->seat == step->side + 1U);
        moment->is_decision = is_wanted && is_decision(step, i == 0 || is_guess(step - 1));
        moment->may_miss_win = is_wanted && step->side == step->before.active &&
                               (moment->opens_turn || moment->is_decision);
    }
    return moments;
}

/* An all-out attack misses some wins that the advice finds. */
static void look_for_win(sr_moment *moment) {
    sr_scene scene;
    sr_set_scene(&scene, moment);
    sr_viewpoint view = {&scene.sure, moment->step->side + 1U, scene.sets};
    sr_find_win(&view, &moment->win);
    if (moment->win.length == 0) {
        moment->win = moment->better_line;
        sr_prove_win(&view, &moment->win);
    }
}

void sr_judge_moment(sr_moment *moment) {
    if (moment->opens_turn) {
        moment->chance = sr_win_chance(moment->game, moment->step);
    }
    if (moment->is_decision) {
        sr_judge_decision(moment);
    }
    if (moment->may_miss_win) {
        look_for_win(moment);
    }
    if (moment->is_decision && moment->step->action.verb == SR_BUY) {
        sr_appraise_purchase(moment);
    }
}

static void absolve(sr_moment *moment) {
    moment->loss = 0;
    moment->is_mistake = false;
}

/* A win that was missed is the one mistake of its turn. It cost all that the turn left in doubt. */
static void keep_first_win(sr_moment *first, sr_moment *end, double next_chance) {
    sr_moment *win = first;
    while (win < end && win->win.length == 0) {
        win++;
    }
    for (sr_moment *moment = first; win < end && moment < end; moment++) {
        win->lost_at = moment->win.length ? moment->step->number : win->lost_at;
        moment->win.length = moment == win ? moment->win.length : 0;
        if (moment->step->side == win->step->side) {
            absolve(moment);
        }
    }
    if (win < end) {
        win->loss = win->step->side ? next_chance : 1 - next_chance;
    }
}

static bool advises(const sr_moment *moment, sr_action action) {
    bool found = sr_same_option(moment->better, action);
    if (moment->is_mistake && action.verb != SR_END && action.verb != SR_ATTACK) {
        found |= sr_includes(&moment->better_line, action) || sr_includes(&moment->sequel, action);
    }
    return found && action.verb;
}

/* The later action is one that the earlier advice does without too. */
static bool is_left_out_already(const sr_moment *earlier, const sr_moment *later) {
    return earlier->is_mistake && later->is_mistake && later->better.verb == SR_END &&
           sr_ends_turn(&earlier->better_line) &&
           !sr_includes(&earlier->better_line, later->step->action);
}

static bool are_one_mistake(const sr_moment *one, const sr_moment *other) {
    bool has_same_reason =
        one->is_mistake && other->is_mistake &&
        (one->subject ? one->subject == other->subject : strcmp(one->reason, other->reason) == 0);
    return one->step->side == other->step->side &&
           (advises(one, other->better) || advises(other, one->better) || has_same_reason ||
            is_left_out_already(one, other));
}

/* What was left undone shows at each action that passes it by. */
static void keep_costliest(sr_moment *first, sr_moment *end) {
    for (sr_moment *later = first; later < end; later++) {
        for (sr_moment *earlier = first; earlier < later && later->loss > 0; earlier++) {
            if (earlier->loss > 0 && are_one_mistake(earlier, later)) {
                bool keeps_earlier = earlier->is_mistake == later->is_mistake
                                         ? earlier->loss > later->loss
                                         : earlier->is_mistake;
                absolve(keeps_earlier ? later : earlier);
            }
        }
    }
}

void sr_drop_repeats(sr_moment *moments, size_t count) {
    sr_moment *first = moments;
    for (sr_moment *next = moments + 1; next < moments + count; next++) {
        if (next->opens_turn) {
            keep_costliest(first, next);
            keep_first_win(first, next, next->chance);
            first = next;
        }
    }
    if (count > 0) {
        keep_costliest(first, moments + count);
    }
}
