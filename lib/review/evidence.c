#include "review/evidence.h"

#include <math.h>

enum { TURNS_FURTHER = 2, PLAYOUT_WORLDS = 48, DEALS = 8, LONGEST_PLAYOUT = 4000 };

/* Looking further is noisy, so the net's own word keeps a share. */
static sr_weighing weigh_further(const sr_case *game, sr_trial *trial, unsigned side,
                                 unsigned turns) {
    static constexpr double nets_share = 1.0 / 7;
    sr_weighing near = sr_weigh_line(game, &trial->state, side);
    sr_look_further(trial, turns);
    sr_weighing far = turns > 0 ? sr_weigh_line(game, &trial->state, side) : near;
    far.chance += nets_share * (near.chance - far.chance);
    return far;
}

/* Plans that leave the same table are weighed once. */
static void try_in_world(sr_weighing found[SR_PLAN_COUNT], const sr_hearing *h, unsigned number,
                         unsigned turns) {
    sr_world world;
    sr_make_world(&world, &h->scene, number);
    uint64_t tables[SR_PLAN_COUNT];
    for (unsigned plan = 0; plan < SR_PLAN_COUNT; plan++) {
        sr_trial trial;
        sr_try_plan(&trial, &world, &h->plans[plan]);
        tables[plan] = sr_state_key(&trial.state);
        unsigned twin = 0;
        while (tables[twin] != tables[plan]) {
            twin++;
        }
        found[plan] = twin < plan ? found[twin]
                                  : weigh_further(h->scene.moment->game, &trial, world.side, turns);
    }
}

static void gather(sr_evidence *e, const sr_hearing *h, unsigned first, unsigned worlds,
                   unsigned turns) {
    *e = (sr_evidence){worlds, h->scene.sure.seeded ? 1 : 2};
    for (unsigned i = 0; i < worlds; i++) {
        sr_weighing found[SR_PLAN_COUNT];
        try_in_world(found, h, first + i, turns);
        for (unsigned plan = 0; plan < SR_PLAN_COUNT; plan++) {
            e->chances[plan][i] = found[plan].chance;
            for (unsigned scale = 0; scale < SR_SCALES; scale++) {
                e->means[plan][scale] += found[plan].by_scale[scale] / worlds;
            }
        }
    }
}

void sr_check_rival(sr_evidence *e, const sr_hearing *h) {
    gather(e, h, SR_READINGS, SR_CHECKS, 0);
}

void sr_confirm_rival(sr_evidence *e, const sr_hearing *h) {
    gather(e, h, SR_READINGS + SR_CHECKS, SR_CONFIRMATIONS, TURNS_FURTHER);
}

typedef struct {
    double count, sum, squares;
} tally;

static void count_in(tally *t, double gain) {
    *t = (tally){t->count + 1, t->sum + gain, t->squares + gain * gain};
}

static sr_estimate estimate_from(tally t) {
    double spread = fmax(0, t.squares - t.sum * t.sum / t.count) / (t.count - 1);
    return (sr_estimate){t.sum / t.count, sqrt(spread / t.count)};
}

/* Over every `stride`th world from `first`. */
static sr_estimate gain_over(const sr_evidence *e, unsigned plan, unsigned first, unsigned stride) {
    tally gains = {};
    for (unsigned i = first; i < e->count; i += stride) {
        count_in(&gains, e->chances[SR_RIVAL][i] - e->chances[plan][i]);
    }
    return estimate_from(gains);
}

sr_estimate sr_least_gain(const sr_evidence *e, unsigned kinds) {
    sr_estimate least = {1, 0};
    for (unsigned plan = 0; plan < SR_RIVAL; plan++) {
        for (unsigned first = 0; first < kinds; first++) {
            sr_estimate found = gain_over(e, plan, first, kinds);
            least = found.gain < least.gain ? found : least;
        }
    }
    return least;
}

double sr_credit(const sr_evidence *e, unsigned scale) {
    double credit = 0;
    for (unsigned plan = 0; plan < SR_RIVAL; plan++) {
        credit = fmax(credit, e->means[plan][scale]);
    }
    return credit;
}

static bool greedy_wins(const sr_trial *trial, unsigned side, unsigned deal) {
    sr_state state;
    sr_sample(&state, &(sr_viewpoint){&trial->state, side + 1}, deal);
    sr_action action = {.verb = SR_END};
    for (unsigned i = 0;
         i < LONGEST_PLAYOUT && !state.ending && sr_apply_quietly(&state, &action) == SR_OK; i++) {
        action = state.ending ? action : sr_greedy(&state);
    }
    return state.winner == side + 1;
}

sr_estimate sr_second_opinion(const sr_scene *scene, const sr_line *plan, const sr_line *played) {
    tally gains = {};
    for (unsigned number = 0; number < PLAYOUT_WORLDS; number++) {
        sr_world world;
        sr_trial one;
        sr_trial other;
        sr_make_world(&world, scene, number);
        sr_try_plan(&one, &world, plan);
        sr_try_plan(&other, &world, played);
        for (unsigned deal = number * DEALS; deal < (number + 1) * DEALS; deal++) {
            count_in(&gains,
                     greedy_wins(&one, world.side, deal) - greedy_wins(&other, world.side, deal));
        }
    }
    return estimate_from(gains);
}
