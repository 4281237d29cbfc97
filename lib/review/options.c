/* What if: the ways to play the rest of a turn, ranked. Each leaves the best line so far at one of
 * its actions, and the learned bot goes on from there. */
#include <stdlib.h>

#include "bots/learned.h"
#include "review/advice.h"
#include "review/chances.h"
#include "review/findings.h"
#include "text/escape.h"

enum { MOST_PLANS = 48, SHOWN = 6, FIRST_WORLDS = 8, WORLDS = 192, TURNS_FURTHER = 2 };

typedef struct {
    sr_line plan, line;
    uint64_t gist; /* the same for lines that differ only in their order */
    bool is_played, wins;
    double chance;
} option;

typedef struct {
    sr_scene scene;
    sr_trial trials[SR_RETRIALS];
    option options[MOST_PLANS];
    size_t count;
} field;

static uint64_t gist_of(const sr_line *line) {
    uint64_t gist = 0;
    for (const sr_action *action = line->actions; action < line->actions + line->length; action++) {
        uint64_t key =
            ((uint64_t)action->card << 16 | (unsigned)action->which << 8 | action->verb) *
            0x9E3779B97F4A7C15U;
        gist +=
            sr_only_gains(*action)
                ? 0
                : (key ^ key >> 29) * (action->verb == SR_ATTACK ? (uint64_t)action->amount : 1);
    }
    return gist;
}

/* Without a seed only the narrow worlds count, so that no line rests on a card that is a guess. */
static void rate(option *o, const sr_scene *scene, unsigned worlds, unsigned turns) {
    o->chance = 0;
    for (unsigned i = 0; i < worlds; i++) {
        sr_world world;
        sr_trial trial;
        sr_make_world(&world, scene, 2 * i);
        sr_try_plan(&trial, &world, &o->plan);
        sr_look_further(&trial, turns);
        o->chance += sr_weigh_line(scene->moment->game, &trial.state, world.side).chance / worlds;
    }
}

static bool always_wins(const sr_trial trials[SR_RETRIALS], unsigned side) {
    bool wins = true;
    for (unsigned i = 0; i < SR_RETRIALS; i++) {
        wins &= trials[i].state.winner == side + 1;
    }
    return wins;
}

/* Of lines that come to the same, the first stands for all; and so it is with those that win. */
static void add_option(field *f, const sr_line *plan, bool is_played) {
    option o = {.plan = *plan, .is_played = is_played};
    o.line = sr_sure_line(f->trials, &f->scene, plan);
    if (is_played) {
        o.line = *plan;
    }
    o.wins = !is_played && always_wins(f->trials, f->scene.moment->step->side);
    o.gist = o.wins ? 0 : gist_of(&o.line) + 1;
    bool is_new = f->count < MOST_PLANS && o.line.length >= plan->length && o.line.length > 0;
    for (size_t i = 0; i < f->count; i++) {
        is_new &= f->options[i].gist != o.gist;
    }
    if (is_new) {
        rate(&o, &f->scene, FIRST_WORLDS, 0);
        f->options[f->count++] = o;
    }
}

/* To spend before the cards are played, or to end with Combat in hand, is worth no place. */
static bool is_worth_trying(const sr_state *state, sr_action usual, sr_action other) {
    bool is_early = usual.verb == SR_PLAY || sr_only_gains(usual);
    if (other.verb == SR_END) {
        return !is_early && state->now.combat == 0;
    }
    return !sr_only_gains(other) && (!is_early || other.verb == SR_PLAY || other.verb == SR_USE);
}

static void branch_from(field *f, sr_line trunk) {
    sr_state sure;
    sr_copy_state(&sure, &f->scene.sure);
    sr_line plan = {0};
    for (unsigned at = 0; at < trunk.length && sr_decider(&sure) == f->scene.moment->step->side;
         at++) {
        sr_action others[SR_ACTION_LIMIT];
        for (size_t i = 0, count = sr_sure_actions(&sure, others); i < count; i++) {
            if (is_worth_trying(&sure, trunk.actions[at], others[i])) {
                sr_line branch = plan;
                sr_extend_line(&branch, others[i]);
                add_option(f, &branch, false);
            }
        }
        sr_extend_line(&plan, trunk.actions[at]);
        if (sr_apply(&sure, trunk.actions[at], NULL) != SR_OK) {
            break;
        }
    }
}

static int by_chance(const void *one, const void *other) {
    const option *a = one;
    const option *b = other;
    return a->chance != b->chance ? (a->chance < b->chance) - (a->chance > b->chance)
                                  : (a->gist > b->gist) - (a->gist < b->gist);
}

static void keep_best(field *f) {
    qsort(f->options, f->count, sizeof *f->options, by_chance);
    size_t kept = 0;
    for (size_t i = 0; i < f->count; i++) {
        if (i < SHOWN || f->options[i].is_played) {
            f->options[kept] = f->options[i];
            rate(&f->options[kept++], &f->scene, WORLDS, TURNS_FURTHER);
        }
    }
    f->count = kept;
    qsort(f->options, f->count, sizeof *f->options, by_chance);
}

static json_t *option_json(const option *o) {
    sr_buf text = {0};
    sr_add_line(&text, &o->line);
    sr_add(&text, sr_ends_turn(&o->line) || o->wins ? "" : ", and on as the cards fall");
    json_t *json = json_pack(
        "{so so ss sb}", "chance", sr_chance_json(o->wins ? 1 : sr_in_doubt(o->chance)), "line",
        sr_line_json(&o->line), "text", sr_buf_text(&text), "played", o->is_played);
    sr_buf_free(&text);
    return json;
}

json_t *sr_ranking_json(const sr_moment *moment) {
    field *f = sr_allocate(1, sizeof *f);
    sr_set_scene(&f->scene, moment);
    if (moment->closing) {
        sr_line played = sr_line_played(moment);
        sr_extend_line(&played, moment->closing->action);
        add_option(f, &played, true);
    }
    sr_line win = {0};
    sr_find_win(&(sr_viewpoint){&f->scene.sure, moment->step->side + 1U, f->scene.sets}, &win);
    add_option(f, &win, false);
    branch_from(f, sr_sure_line(f->trials, &f->scene, &(sr_line){0}));
    keep_best(f);
    json_t *options = json_array();
    for (size_t i = 0; i < f->count; i++) {
        json_array_append_new(options, option_json(&f->options[i]));
    }
    free(f);
    return json_pack("{si si so}", "turn", moment->step->before.turn, "seat",
                     moment->step->side + 1, "options", options);
}
