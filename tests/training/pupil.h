/* The net of lib/net in floats, and how it learns. */
#ifndef TRAINING_PUPIL_H
#define TRAINING_PUPIL_H

#include "lessons.h"

typedef union {
    SR_LAYERS(float) layers;
    float all[SR_WEIGHT_COUNT];
} weights;

/* Flat, so that it can be saved as it is. */
typedef struct {
    weights now;
    weights drift, spread; /* Adam's averages of the gradient and of its square */
    uint32_t steps;
} pupil;

constexpr int BATCH = 1024;

void start_pupil(pupil *p, const uint8_t seed[SR_SEED_BYTES]);

/* One step downhill. Returns the mean squared error before it. The result does not depend on
 * `jobs`. */
double teach(pupil *p, const lesson *const batch[BATCH], float pace, unsigned jobs);

/* Rounds the weights to the net's integers. */
void graduate(const pupil *p, uint8_t bytes[SR_WEIGHT_BYTES]);

#endif
