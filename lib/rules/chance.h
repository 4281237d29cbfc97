/* Seeds and shuffles, as sr-chance(7) specifies them. Call sodium_init() first. */
#ifndef SR_RULES_CHANCE_H
#define SR_RULES_CHANCE_H

#include "rules/state.h"

/* The streams of a seed. Bots draw from none that the rules use. */
enum sr_stream_name {
    SR_STREAM_TRADE_DECK,
    SR_STREAM_SEAT_1,
    SR_STREAM_SEAT_2,
    SR_STREAM_EXTRAS, /* commanders, gambits and missions */
    SR_STREAM_TOSS,
    SR_STREAM_BOTS,
    SR_STREAM_VARIANT,
};

/* The seed of a run, from any text that a user types. */
void sr_seed_from_text(uint8_t seed[SR_SEED_BYTES], const char *text, size_t length);

/* The seed of a run's game, counted from 0. It does not give away the run's. */
void sr_seed_for_game(uint8_t seed[SR_SEED_BYTES], const uint8_t run[SR_SEED_BYTES], uint64_t game);

/* Which of two entrants, 0 or 1, takes seat 1. */
unsigned sr_toss(const uint8_t seed[SR_SEED_BYTES]);

static inline void sr_stream_open(sr_stream *stream, enum sr_stream_name name) {
    stream->used = 0;
    stream->name = name;
}

/* An unbiased number from 0 to bound - 1, for a bound of 1 to 65536. */
unsigned sr_stream_below(sr_stream *stream, const uint8_t seed[SR_SEED_BYTES], unsigned bound);

/* Shuffles cards that are in canonical order. */
void sr_shuffle(sr_card *cards, size_t count, sr_stream *stream, const uint8_t seed[SR_SEED_BYTES]);

/* Puts a pile's cards in canonical order: by rising number. However few they are, `cards` has
 * room for SR_SORTING_ROOM. */
enum { SR_SORTING_ROOM = 32 };
void sr_sort_cards(sr_card *cards, size_t count);

#endif
