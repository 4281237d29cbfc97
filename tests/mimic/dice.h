/* Seeded chance that is no part of the rules. */
#ifndef MIMIC_DICE_H
#define MIMIC_DICE_H

#include "rules/chance.h"

typedef struct {
    uint8_t seed[SR_SEED_BYTES];
    sr_stream stream;
} dice;

/* Dice for different purposes roll apart, though they share a seed. */
static inline void open_dice(dice *die, const uint8_t seed[SR_SEED_BYTES], unsigned purpose) {
    sr_seed_for_game(die->seed, seed, purpose);
    sr_stream_open(&die->stream, SR_STREAM_BOTS);
}

static inline unsigned roll(dice *die, size_t bound) {
    return sr_stream_below(&die->stream, die->seed, (unsigned)bound);
}

static inline bool happens(dice *die, unsigned percent) {
    return roll(die, 100) < percent;
}

#define ROLL_AMONG(die, array) ((array)[roll(die, SR_COUNT_OF(array))])

#endif
