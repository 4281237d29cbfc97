#include "pupil.h"

#include <math.h>

#include "gradient.h"
#include "rules/chance.h"

static constexpr float WEIGHT_UNIT = 1 << SR_WEIGHT_BITS;
static constexpr float heaviest = (float)SR_WEIGHT_LIMIT / WEIGHT_UNIT;

static void scatter(void *layer, size_t size, float reach, sr_stream *dice, const uint8_t *seed) {
    for (size_t i = 0; i < size / sizeof(float); i++) {
        ((float *)layer)[i] = reach * ((float)sr_stream_below(dice, seed, 2001) / 1000 - 1);
    }
}

void start_pupil(pupil *p, const uint8_t seed[SR_SEED_BYTES]) {
    sr_stream dice;
    sr_stream_open(&dice, SR_STREAM_BOTS);
    memset(p, 0, sizeof *p);
    scatter(p->now.layers.profile, sizeof p->now.layers.profile, 0.15F, &dice, seed);
    scatter(p->now.layers.gist, sizeof p->now.layers.gist, 0.15F, &dice, seed);
    scatter(p->now.layers.first, sizeof p->now.layers.first, 0.15F, &dice, seed);
    scatter(p->now.layers.second, sizeof p->now.layers.second, 0.25F, &dice, seed);
    scatter(p->now.layers.last, sizeof p->now.layers.last, 0.25F, &dice, seed);
}

/* Adam, with a decay that takes the weights which no card uses to 0. */
double teach(pupil *p, const lesson *const batch[BATCH], float pace, unsigned jobs) {
    static const float drift_kept = 0.9F;
    static const float spread_kept = 0.998F;
    static const float decay = 0.02F;
    static weights gradient;
    double errors = find_gradient(&gradient, &p->now, batch, jobs);
    p->steps++;
    float stride = pace * sqrtf(1 - powf(spread_kept, (float)p->steps)) /
                   (1 - powf(drift_kept, (float)p->steps));
    for (size_t i = 0; i < SR_WEIGHT_COUNT; i++) {
        /* The small addition keeps the averages away from denormal numbers, which are slow. */
        float slope = gradient.all[i] + 1e-12F;
        p->drift.all[i] = drift_kept * p->drift.all[i] + (1 - drift_kept) * slope;
        p->spread.all[i] = spread_kept * p->spread.all[i] + (1 - spread_kept) * slope * slope;
        float weight = p->now.all[i] * (1 - pace * decay) -
                       stride * p->drift.all[i] / (sqrtf(p->spread.all[i]) + 1e-3F);
        weight = weight < heaviest ? weight : heaviest;
        p->now.all[i] = weight > -heaviest ? weight : -heaviest;
    }
    return errors / BATCH;
}

void graduate(const pupil *p, uint8_t bytes[SR_WEIGHT_BYTES]) {
    for (size_t i = 0; i < SR_WEIGHT_COUNT; i++) {
        uint16_t weight = (uint16_t)lroundf(p->now.all[i] * WEIGHT_UNIT);
        bytes[2 * i] = (uint8_t)weight;
        bytes[2 * i + 1] = (uint8_t)(weight >> 8);
    }
}
