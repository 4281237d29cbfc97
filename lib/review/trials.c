#include "review/trials.h"

#include "bots/learned.h"
#include "rules/pile.h"

typedef struct {
    sr_trial *trial;
    const sr_world *world;
    const sr_line *plan;
    unsigned next;
} follower;

static bool has_drawn(const follower *f) {
    const sr_side *then = &f->world->state.sides[f->world->side];
    const sr_side *now = &f->trial->state.sides[f->world->side];
    return now->stream.used != then->stream.used ||
           now->deck.count - now->on_top != then->deck.count - then->on_top;
}

/* What must be done before the planned action, if anything. A plan that stays open may meet cards
 * that it was not made for, and they come before any spending. */
static sr_action chore_before(const follower *f, sr_action planned, bool is_legal) {
    const sr_state *state = &f->trial->state;
    bool spends = planned.verb == SR_BUY || planned.verb == SR_ATTACK_BASE;
    bool may_wait = is_legal ? spends && f->next > 0 && !sr_ends_turn(f->plan)
                             : planned.verb > SR_PLAY && planned.verb < SR_CHOOSE;
    if (!may_wait || state->task_count) {
        return (sr_action){};
    }
    sr_action chore = sr_routine_chore(state);
    return is_legal && sr_count_from(f->plan, f->next, chore) > 0 ? (sr_action){} : chore;
}

/* After other draws than the plan was made for, a purchase or an attack may only need more cards
 * played first. No verb leaves the action to the bot. */
static sr_action keep_to_plan(follower *f) {
    const sr_state *state = &f->trial->state;
    for (; f->next < f->plan->length; f->next++) {
        sr_action planned = sr_spell_out(state, f->plan->actions[f->next]);
        bool is_legal = sr_check(state, planned) == SR_OK;
        if (!is_legal && state->task_count) {
            return (sr_action){};
        }
        sr_action chore = chore_before(f, planned, is_legal);
        if (chore.verb) {
            return chore;
        }
        if (is_legal) {
            f->next++;
            return planned;
        }
        f->trial->has_strayed |= !has_drawn(f);
    }
    return (sr_action){};
}

void sr_try_plan(sr_trial *trial, const sr_world *world, const sr_line *plan) {
    const sr_net *net = sr_trained_net();
    sr_shopper shoppers[2] = {{net, world->is_narrow ? &world->offer : nullptr}, {net}};
    follower f = {trial, world, plan};
    sr_state *state = &trial->state;
    sr_copy_state(state, &world->state);
    trial->line.length = trial->foreseen = 0;
    trial->has_strayed = false;
    for (unsigned i = 0; i < 2 * SR_LONGEST_TURN && !state->ending; i++) {
        bool is_own = sr_decider(state) == world->side;
        sr_action action = is_own ? keep_to_plan(&f) : (sr_action){};
        action = action.verb ? action : sr_learned_action(&shoppers[!is_own], state);
        if (is_own) {
            sr_extend_line(&trial->line, action);
            trial->foreseen = has_drawn(&f) ? trial->foreseen : trial->line.length;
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

void sr_retry_plan(sr_trial trials[SR_RETRIALS], const sr_scene *scene, const sr_line *plan) {
    for (unsigned i = 0; i < SR_RETRIALS; i++) {
        sr_world world;
        sr_make_world(&world, scene, 2 * i);
        sr_try_plan(&trials[i], &world, plan);
    }
}

sr_line sr_retry_played(sr_trial trials[SR_RETRIALS], const sr_scene *scene) {
    sr_line plan = sr_whole_line_played(scene->moment);
    sr_retry_plan(trials, scene, &plan);
    if (trials[0].has_drawn) {
        plan = sr_line_played(scene->moment);
        sr_retry_plan(trials, scene, &plan);
    }
    return plan;
}

static void cut_at_unsure_card(sr_line *line, sr_pile hand) {
    for (unsigned at = 0; at < line->length; at++) {
        unsigned index = sr_find(SR_VIEW(hand), line->actions[at].card);
        if (sr_leaves_hand(line->actions[at]) && index >= hand.count) {
            line->length = at;
        } else if (sr_leaves_hand(line->actions[at])) {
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
        sr_line whole = sr_resume(&line, plan);
        sr_retry_plan(trials, scene, &whole);
        for (unsigned i = 0; i < SR_RETRIALS; i++) {
            cut_at_parting(&line, &trials[i].line);
        }
    }
    return line;
}

/* An answer means nothing without its question. Playing a card goes without saying, but for one
 * that the player let go. */
static bool stands_alone(sr_action action, sr_action decision) {
    return sr_same_option(action, sr_play_forgone(decision)) || action.verb == SR_USE ||
           action.verb == SR_BUY || action.verb == SR_ATTACK_BASE || action.verb == SR_DESTROY ||
           action.verb == SR_ACQUIRE;
}

/* How many trials do the action after the line, more often than the sequel has it yet. */
static int still_done_in(const sr_trial trials[SR_RETRIALS], const sr_line *line,
                         const sr_line *sequel, sr_action action) {
    int count = 0;
    for (unsigned i = 0; i < SR_RETRIALS; i++) {
        count +=
            sr_count_from(&trials[i].line, line->length, action) > sr_count_from(sequel, 0, action);
    }
    return count;
}

sr_line sr_common_sequel(const sr_trial trials[SR_RETRIALS], const sr_scene *scene,
                         const sr_line *line) {
    sr_line sequel = {};
    for (const sr_trial *trial = trials; trial <= trials + SR_EXCEPTIONS; trial++) {
        for (unsigned at = line->length; at < trial->line.length; at++) {
            sr_action action = trial->line.actions[at];
            if (stands_alone(action, scene->moment->step->action) &&
                sr_mostly(still_done_in(trials, line, &sequel, action))) {
                sr_extend_line(&sequel, action);
            }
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
