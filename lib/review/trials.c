#include "review/trials.h"

#include "bots/learned.h"
#include "rules/pile.h"

typedef struct {
    sr_trial *trial;
    const sr_world *world;
    const sr_action *next, *end;
} follower;

static bool has_drawn(const follower *f) {
    const sr_side *then = &f->world->state.sides[f->world->side];
    const sr_side *now = &f->trial->state.sides[f->world->side];
    return now->stream.used != then->stream.used ||
           now->deck.count - now->on_top != then->deck.count - then->on_top;
}

/* After other draws than the plan was made for, a purchase or an attack may only need more cards
 * played first. No verb leaves the action to the bot. */
static sr_action keep_to_plan(follower *f) {
    const sr_state *state = &f->trial->state;
    for (; f->next < f->end; f->next++) {
        if (sr_check(state, *f->next) == SR_OK) {
            return *f->next++;
        }
        sr_action chore = sr_routine_chore(state);
        bool may_come_right = f->next->verb > SR_PLAY && f->next->verb < SR_CHOOSE;
        if (state->task_count || (may_come_right && chore.verb)) {
            return state->task_count ? (sr_action){} : chore;
        }
        f->trial->has_strayed |= !has_drawn(f);
    }
    return (sr_action){};
}

void sr_try_plan(sr_trial *trial, const sr_world *world, const sr_line *plan) {
    const sr_net *net = sr_trained_net();
    sr_shopper shoppers[2] = {{net, world->is_narrow ? &world->offer : nullptr}, {net}};
    follower f = {trial, world, plan->actions, plan->actions + plan->length};
    sr_state *state = &trial->state;
    sr_copy_state(state, &world->state);
    trial->line.length = 0;
    trial->has_strayed = false;
    for (unsigned i = 0; i < 2 * SR_LONGEST_TURN && !state->ending; i++) {
        bool is_own = sr_decider(state) == world->side;
        sr_action action = is_own ? keep_to_plan(&f) : (sr_action){};
        action = action.verb ? action : sr_learned_action(&shoppers[!is_own], state);
        if (is_own) {
            sr_extend_line(&trial->line, action);
        }
        if ((is_own && action.verb == SR_END) || sr_apply(state, action, nullptr) != SR_OK) {
            break;
        }
    }
    trial->has_drawn = has_drawn(&f);
}

void sr_look_further(sr_trial *trial, unsigned turns) {
    for (; turns > 0; turns--) {
        sr_play_next_turn(sr_trained_net(), &trial->state);
    }
}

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

void sr_retry_plan(sr_trial trials[SR_RETRIALS], const sr_scene *scene, const sr_line *plan) {
    for (unsigned i = 0; i < SR_RETRIALS; i++) {
        sr_world world;
        sr_make_world(&world, scene, 2 * i);
        sr_try_plan(&trials[i], &world, plan);
    }
}

sr_line sr_retry_played(sr_trial trials[SR_RETRIALS], const sr_scene *scene) {
    const sr_line open = sr_line_played(scene->moment);
    sr_line closed = open;
    if (scene->moment->closing) {
        sr_extend_line(&closed, scene->moment->closing->action);
    }
    sr_retry_plan(trials, scene, &closed);
    if (!trials[0].has_drawn) {
        return closed;
    }
    sr_retry_plan(trials, scene, &open);
    return open;
}

static bool leaves_hand(sr_action action) {
    return action.verb == SR_PLAY || action.verb == SR_DISCARD ||
           (action.verb == SR_SCRAP && action.which == SR_ZONE_HAND);
}

static void cut_at_unsure_card(sr_line *line, sr_pile hand) {
    for (unsigned at = 0; at < line->length; at++) {
        unsigned index = sr_find(SR_VIEW(hand), line->actions[at].card);
        if (leaves_hand(line->actions[at]) && index >= hand.count) {
            line->length = at;
        } else if (leaves_hand(line->actions[at])) {
            SR_REMOVE_AT(hand, index);
        }
    }
}

static void cut_at_parting(sr_line *line, const sr_line *other) {
    unsigned at = 0;
    while (at < line->length && at < other->length &&
           sr_same_option(line->actions[at], other->actions[at])) {
        at++;
    }
    line->length = at;
}

sr_line sr_sure_line(sr_trial trials[SR_RETRIALS], const sr_scene *scene, const sr_line *plan) {
    sr_world world;
    sr_make_world(&world, scene, 0);
    sr_try_plan(trials, &world, plan);
    sr_line line = trials[0].line;
    cut_at_unsure_card(&line, scene->sure.sides[world.side].hand);
    for (unsigned length = UINT32_MAX; line.length < length;) {
        length = line.length;
        sr_retry_plan(trials, scene, &line);
        for (unsigned i = 0; i < SR_RETRIALS; i++) {
            cut_at_parting(&line, &trials[i].line);
        }
    }
    return line;
}

static unsigned count_from(const sr_line *line, unsigned first, sr_action action) {
    unsigned count = 0;
    for (unsigned at = first; at < line->length; at++) {
        count += sr_same_option(line->actions[at], action);
    }
    return count;
}

/* Playing a card goes without saying, and an answer means nothing without its question. */
static bool stands_alone(sr_action action) {
    return action.verb == SR_USE || action.verb == SR_BUY || action.verb == SR_ATTACK_BASE ||
           action.verb == SR_DESTROY || action.verb == SR_ACQUIRE;
}

sr_line sr_common_sequel(const sr_trial trials[SR_RETRIALS], const sr_line *line) {
    sr_line sequel = {};
    for (unsigned at = line->length; at < trials[0].line.length; at++) {
        sr_action action = trials[0].line.actions[at];
        bool is_common = stands_alone(action);
        for (unsigned i = 1; i < SR_RETRIALS; i++) {
            is_common &=
                count_from(&trials[i].line, line->length, action) > count_from(&sequel, 0, action);
        }
        if (is_common) {
            sr_extend_line(&sequel, action);
        }
    }
    return sequel;
}

bool sr_always_wins(const sr_trial trials[SR_RETRIALS], unsigned side) {
    bool wins = true;
    for (unsigned i = 0; i < SR_RETRIALS; i++) {
        wins &= trials[i].state.winner == side + 1;
    }
    return wins;
}
