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
    sr_line plan, line, sequel;
    const sr_moment *parting; /* where a line of the review's leaves what was played */
    uint64_t gist;            /* the same for lines that differ only in their order */
    bool is_played, wins;
    char reason[SR_REASON_SIZE]; /* what an open line gains over the played one */
    double forfeit;              /* what the player left undone, and the bot would not */
    double chance, level;        /* the second on the scale of the review's chances */
} option;

typedef struct {
    sr_scene scene;
    sr_trial trials[SR_RETRIALS], played[SR_RETRIALS];
    bool has_played;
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
            sr_only_gains(*action) || action->verb == SR_END
                ? 0
                : (key ^ key >> 29) * (action->verb == SR_ATTACK ? (uint64_t)action->amount : 1);
    }
    return gist;
}

/* Without a seed only the narrow worlds count, so that no line rests on a card that is a guess. */
static void rate(option *o, const sr_scene *scene, unsigned worlds, unsigned turns) {
    o->chance = o->level = -o->forfeit;
    for (unsigned i = 0; i < worlds; i++) {
        sr_world world;
        sr_trial trial;
        sr_make_world(&world, scene, 2 * i);
        sr_try_plan(&trial, &world, &o->plan);
        sr_look_further(&trial, turns);
        sr_weighing weighing = sr_weigh_line(scene->moment->game, &trial.state, world.side);
        o->chance += weighing.chance / worlds;
        o->level += weighing.by_scale[SR_PEOPLES_SCALE] / worlds;
        o->wins &= trial.state.winner == world.side + 1;
    }
}

/* Of lines that come to the same, the first stands for all; and so it is with those that win. */
static bool is_new_option(const field *f, const option *o) {
    bool is_new = f->count < MOST_PLANS && o->line.length > 0;
    for (const option *other = f->options; other < f->options + f->count; other++) {
        is_new &= other->wins != o->wins || (!o->wins && other->gist != o->gist);
    }
    return is_new;
}

/* An open line does not show all that earns its chance, so it must say how it beats the played one.
 */
static bool explain_option(option *o, const field *f) {
    if (!f->has_played || o->wins || sr_ends_turn(&o->line)) {
        return true;
    }
    sr_buf reason = {};
    sr_add_difference(&reason, &f->scene, &o->line, f->trials, f->played);
    sr_copy_fitting(o->reason, sizeof o->reason, sr_buf_text(&reason));
    sr_buf_free(&reason);
    return *o->reason;
}

static void add_option(field *f, const sr_line *plan) {
    option o = {.plan = *plan};
    o.line = sr_sure_line(f->trials, &f->scene, plan);
    o.sequel = sr_common_sequel(f->trials, &f->scene, &o.line);
    o.wins = sr_always_wins(f->trials, f->scene.moment->step->side);
    o.gist = gist_of(&o.line) + gist_of(&o.sequel);
    if (o.line.length >= plan->length && is_new_option(f, &o) && explain_option(&o, f)) {
        rate(&o, &f->scene, FIRST_WORLDS, 0);
        f->options[f->count++] = o;
    }
}

static void add_played(field *f) {
    const sr_moment *moment = f->scene.moment;
    option o = {sr_retry_played(f->played, &f->scene), sr_whole_line_played(moment),
                .is_played = true};
    if (moment->closing) {
        o.forfeit = sr_ends_turn(&o.plan) ? 0 : moment[moment->closing - moment->step].loss;
    }
    o.wins = !moment->closing && sr_always_wins(f->played, moment->step->side);
    o.gist = gist_of(&o.line);
    f->has_played = o.line.length > 0;
    if (f->has_played) {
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

/* With a seed the line is followed on a sample, lest the true draws steer it. */
static void branch_from(field *f, sr_line trunk) {
    sr_world world;
    sr_make_world(&world, &f->scene, 0);
    sr_state *state = &world.state;
    if (!f->scene.sure.seeded) {
        sr_copy_state(state, &f->scene.sure);
    }
    sr_line plan = {};
    for (unsigned at = 0; at <= trunk.length && sr_decider(state) == world.side; at++) {
        /* Past its end, an open line goes on with a card that is hidden. */
        sr_action usual = at < trunk.length ? trunk.actions[at] : (sr_action){.verb = SR_PLAY};
        sr_action others[SR_ACTION_LIMIT];
        for (size_t i = 0, count = sr_sure_actions(state, others); i < count; i++) {
            if (is_worth_trying(state, usual, others[i])) {
                sr_line branch = plan;
                sr_extend_line(&branch, others[i]);
                add_option(f, &branch);
            }
        }
        sr_extend_line(&plan, usual);
        if (at == trunk.length || usual.verb == SR_END ||
            sr_apply(state, usual, nullptr) != SR_OK) {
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

static const option *played_or_best(const field *f) {
    const option *found = f->options;
    for (size_t i = 0; i < f->count; i++) {
        found = f->options[i].is_played ? &f->options[i] : found;
    }
    return found;
}

/* The review's advice knows the cards that were drawn on the way, so it reaches further. */
static void add_advice(field *f, const sr_moment *moment) {
    const sr_line *rest = moment->win.length ? &moment->win : &moment->better_line;
    option o = {.line = sr_line_played(f->scene.moment),
                .sequel = moment->sequel,
                .parting = moment,
                .wins = moment->win.length > 0};
    o.line.length -= sr_line_played(moment).length;
    for (unsigned i = 0; i < rest->length; i++) {
        sr_extend_line(&o.line, rest->actions[i]);
    }
    o.chance = o.wins ? 2 : played_or_best(f)->chance + moment->loss;
    o.gist = gist_of(&o.line) + gist_of(&o.sequel);
    if (is_new_option(f, &o)) {
        f->options[f->count++] = o;
    }
}

static void add_text(sr_buf *out, const sr_state *state, const option *o) {
    if (o->parting && o->wins) {
        sr_add(out, "as played, but with a win: ");
        sr_add_line(out, &o->parting->step->before, &o->parting->win, &(sr_line){}, &(sr_line){});
    } else if (o->parting) {
        sr_add(out, "as played, but in place of \"");
        sr_add_action_at(out, &o->parting->step->before, sr_as_logged(o->parting->step));
        sr_add(out, "\": ");
        sr_add_advice(out, o->parting);
    } else {
        sr_add_line(out, state, &o->line, &o->sequel, nullptr);
        bool is_whole = sr_ends_turn(&o->line) || o->is_played;
        sr_add(out, o->wins ? ", and win" : is_whole ? "" : ", and play on");
        sr_add(out, *o->reason ? "; that " : "");
        sr_add(out, o->reason);
    }
}

/* The options differ as the review's advice would have them, about the level of its chances. */
static json_t *option_json(const field *f, const option *o) {
    const option *anchor = played_or_best(f);
    sr_buf text = {};
    add_text(&text, &f->scene.sure, o);
    double chance = o->wins ? 1 : sr_in_doubt(anchor->level + o->chance - anchor->chance);
    json_t *json =
        json_pack("{so so ss sb}", "chance", sr_chance_json(chance), "line", sr_line_json(&o->line),
                  "text", sr_buf_text(&text), "played", o->is_played);
    sr_buf_free(&text);
    return json;
}

json_t *sr_ranking_json(const sr_moment *moment, const sr_moment *end) {
    field *f = sr_allocate(1, sizeof *f);
    sr_set_scene(&f->scene, moment);
    add_played(f);
    sr_line win = {};
    sr_find_win(&(sr_viewpoint){&f->scene.sure, moment->step->side + 1U, f->scene.sets}, &win);
    add_option(f, &win);
    branch_from(f, sr_sure_line(f->trials, &f->scene, &(sr_line){}));
    keep_best(f);
    for (const sr_moment *later = moment; later < end; later++) {
        if ((later->is_mistake || later->win.length) && later->closing == moment->closing) {
            add_advice(f, later);
        }
    }
    qsort(f->options, f->count, sizeof *f->options, by_chance);
    json_t *options = json_array();
    for (size_t i = 0; i < f->count; i++) {
        json_array_append_new(options, option_json(f, &f->options[i]));
    }
    free(f);
    return json_pack("{si si so}", "turn", moment->step->before.turn, "seat",
                     moment->step->side + 1, "options", options);
}
