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
    bool is_played;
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
        uint64_t key = ((uint64_t)action->card << 16 | action->which << 8 | action->verb) *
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
        int32_t odds = turns ? sr_look_further(&trial, world.side, turns) : trial.log_odds;
        o->chance += sr_line_chance(scene->moment->game, odds) / worlds;
    }
}

static void add_option(field *f, const sr_line *plan, bool is_played) {
    option o = {.plan = *plan, .is_played = is_played};
    sr_retry_plan(f->trials, &f->scene, plan);
    o.line = is_played ? *plan : sr_common_line(f->trials, &f->scene);
    o.gist = gist_of(&o.line);
    rate(&o, &f->scene, FIRST_WORLDS, 0);
    option *place = f->options;
    while (place < f->options + f->count && place->gist != o.gist) {
        place++;
    }
    if (place == f->options + f->count && f->count < MOST_PLANS && o.line.length >= plan->length &&
        o.line.length > 0) {
        f->options[f->count++] = o;
    } else if (place < f->options + f->count && !place->is_played && o.chance > place->chance) {
        *place = o;
    }
}

/* To end the turn or attack with cards still to play is no option worth a place. */
static void branch_from(field *f, sr_line trunk) {
    sr_state sure;
    sr_copy_state(&sure, &f->scene.sure);
    sr_line plan = {0};
    for (unsigned at = 0; at < trunk.length && sr_decider(&sure) == f->scene.moment->step->side;
         at++) {
        sr_action others[SR_ACTION_LIMIT];
        bool is_routine = sr_only_gains(trunk.actions[at]) || (trunk.actions[at].verb == SR_PLAY);
        for (size_t i = 0, count = sr_sure_actions(&sure, others); i < count; i++) {
            bool is_early = is_routine && others[i].verb != SR_PLAY && others[i].verb != SR_USE;
            if (!sr_only_gains(others[i]) && !is_early) {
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
    json_t *json =
        json_pack("{so so ss sb}", "chance", sr_chance_json(o->chance), "line",
                  sr_line_json(&o->line), "text", sr_buf_text(&text), "played", o->is_played);
    sr_buf_free(&text);
    return json;
}

json_t *sr_options_json(const sr_moment *moment) {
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
    sr_retry_plan(f->trials, &f->scene, &(sr_line){0});
    branch_from(f, sr_common_line(f->trials, &f->scene));
    keep_best(f);
    json_t *options = json_array();
    for (size_t i = 0; i < f->count; i++) {
        json_array_append_new(options, option_json(&f->options[i]));
    }
    free(f);
    return json_pack("{si si so}", "turn", moment->step->before.turn, "seat",
                     moment->step->side + 1, "options", options);
}
