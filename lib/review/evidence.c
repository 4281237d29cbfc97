#include "review/evidence.h"

#include <math.h>

enum { TURNS_FURTHER = 2 };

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

/* Over every `stride`th world from `first`. */
static sr_estimate gain_over(const sr_evidence *e, unsigned plan, unsigned first, unsigned stride) {
    double sum = 0;
    double squares = 0;
    double count = 0;
    for (unsigned i = first; i < e->count; i += stride, count++) {
        double gain = e->chances[SR_RIVAL][i] - e->chances[plan][i];
        sum += gain;
        squares += gain * gain;
    }
    return (sr_estimate){sum / count,
                         sqrt(fmax(0, squares - sum * sum / count) / (count - 1) / count)};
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
