#include "rules/chance.h"

#include <sodium.h>
#include <string.h>

enum { CHACHA_BLOCK = 64, GAME_SEEDS = 0x100 };

/* The stream's name is the nonce, as a little-endian number. */
static void keystream(uint8_t *bytes, size_t count, const uint8_t seed[SR_SEED_BYTES],
                      uint32_t name, uint64_t block) {
    const uint8_t nonce[crypto_stream_chacha20_NONCEBYTES] = {(uint8_t)name, (uint8_t)(name >> 8)};
    memset(bytes, 0, count);
    crypto_stream_chacha20_xor_ic(bytes, bytes, count, nonce, block, seed);
}

void sr_seed_from_text(uint8_t seed[SR_SEED_BYTES], const char *text, size_t length) {
    crypto_generichash(seed, SR_SEED_BYTES, (const uint8_t *)text, length, nullptr, 0);
}

void sr_seed_for_game(uint8_t seed[SR_SEED_BYTES], const uint8_t run[SR_SEED_BYTES],
                      uint64_t game) {
    uint8_t block[CHACHA_BLOCK];
    keystream(block, sizeof block, run, GAME_SEEDS, game);
    memcpy(seed, block, SR_SEED_BYTES);
}

unsigned sr_toss(const uint8_t seed[SR_SEED_BYTES]) {
    uint8_t block[CHACHA_BLOCK];
    keystream(block, sizeof block, seed, SR_STREAM_TOSS, 0);
    return block[0] >> 7;
}

static inline unsigned next_byte(sr_stream *stream, const uint8_t seed[SR_SEED_BYTES]) {
    unsigned offset = stream->used % SR_STREAM_BYTES;
    if (__builtin_expect(offset == 0, 0)) {
        keystream(stream->bytes, SR_STREAM_BYTES, seed, stream->name, stream->used / CHACHA_BLOCK);
    }
    stream->used++;
    return stream->bytes[offset];
}

/* Lemire's method: the high part of a product, drawn again in the few cases that would bias it. */
static inline unsigned below(sr_stream *stream, const uint8_t seed[SR_SEED_BYTES], unsigned bound,
                             unsigned bits) {
    unsigned range = 1U << bits;
    for (;;) {
        unsigned value = next_byte(stream, seed);
        if (bits > 8) {
            value |= next_byte(stream, seed) << 8;
        }
        unsigned product = value * bound;
        unsigned low = product & (range - 1);
        if (__builtin_expect(low >= range % bound, 1)) {
            return product >> bits;
        }
    }
}

unsigned sr_stream_below(sr_stream *stream, const uint8_t seed[SR_SEED_BYTES], unsigned bound) {
    return bound <= 256 ? below(stream, seed, bound, 8) : below(stream, seed, bound, 16);
}

void sr_shuffle(sr_card *restrict cards, size_t count, sr_stream *restrict stream,
                const uint8_t seed[SR_SEED_BYTES]) {
    for (size_t left = count; left > 1; left--) {
        unsigned chosen = sr_stream_below(stream, seed, (unsigned)left);
        sr_card card = cards[chosen];
        cards[chosen] = cards[left - 1];
        cards[left - 1] = card;
    }
}

static void insertion_sort(sr_card *cards, size_t count) {
    for (size_t i = 1; i < count; i++) {
        sr_card card = cards[i];
        size_t at = i;
        for (; at > 0 && cards[at - 1] > card; at--) {
            cards[at] = cards[at - 1];
        }
        cards[at] = card;
    }
}

/* Eight cards at once, on any processor. */
typedef int16_t lanes __attribute__((vector_size(16)));
enum { LANES = 8 };

/* A card's place is the number of cards that come before it. Counting those for all at once takes
 * no branch that cannot be predicted. The index in each key tells equal cards apart. False if a
 * card's number is too high for a key. */
static inline bool rank_sort(sr_card *cards, size_t count, size_t groups) {
    union {
        lanes groups[SR_SORTING_ROOM / LANES];
        int16_t each[SR_SORTING_ROOM];
    } keys, ranks;
    union {
        lanes all;
        uint64_t halves[2];
    } too_high = {{}};
    for (size_t group = 0; group < groups; group++) {
        lanes indexes = (lanes){0, 1, 2, 3, 4, 5, 6, 7} + (int16_t)(group * LANES);
        lanes eight;
        memcpy(&eight, cards + group * LANES, sizeof eight);
        eight &= indexes < (int16_t)count;
        too_high.all |= eight & (int16_t)-SR_CARD_LIMIT;
        keys.groups[group] = (eight & (SR_CARD_LIMIT - 1)) * SR_SORTING_ROOM + indexes;
        ranks.groups[group] = (lanes){};
    }
    if (too_high.halves[0] | too_high.halves[1]) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        for (size_t group = 0; group < groups; group++) {
            ranks.groups[group] -= keys.groups[group] > keys.each[i];
        }
    }
    for (size_t i = 0; i < count; i++) {
        cards[ranks.each[i]] = (uint16_t)keys.each[i] / SR_SORTING_ROOM;
    }
    return true;
}

void sr_sort_cards(sr_card *cards, size_t count) {
    bool is_sorted = count <= SR_SORTING_ROOM / 2
                         ? rank_sort(cards, count, 2)
                         : count <= SR_SORTING_ROOM && rank_sort(cards, count, 4);
    if (!is_sorted) {
        insertion_sort(cards, count);
    }
}
