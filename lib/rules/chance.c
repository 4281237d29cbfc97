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
    crypto_generichash(seed, SR_SEED_BYTES, (const uint8_t *)text, length, NULL, 0);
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
        if (low >= range % bound) {
            return product >> bits;
        }
    }
}

unsigned sr_stream_below(sr_stream *stream, const uint8_t seed[SR_SEED_BYTES], unsigned bound) {
    return bound <= 256 ? below(stream, seed, bound, 8) : below(stream, seed, bound, 16);
}

void sr_shuffle(sr_card *cards, size_t count, sr_stream *stream,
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

/* Counts each card, and writes out each run at one stroke. A deck has few different cards, and this
 * is several times faster than comparing them. False if a card's number is out of its range. */
static bool counting_sort(sr_card *cards, size_t count) {
    enum { STROKE = 8, WORDS = SR_CARD_LIMIT / 64 };
    uint8_t copies[SR_CARD_LIMIT] = {0};
    uint64_t present[WORDS] = {0};
    for (size_t i = 0; i < count; i++) {
        if (cards[i] >= SR_CARD_LIMIT) {
            return false;
        }
        copies[cards[i]]++;
        present[cards[i] / 64] |= (uint64_t)1 << cards[i] % 64;
    }
    sr_card sorted[SR_PILE_LIMIT + STROKE];
    for (size_t word = 0, done = 0; done < count; word++) {
        for (uint64_t left = present[word]; left; left &= left - 1) {
            sr_card card = (sr_card)(word * 64 + (size_t)__builtin_ctzll(left));
            for (size_t i = 0; i < STROKE; i++) {
                sorted[done + i] = card;
            }
            for (size_t i = STROKE; i < copies[card]; i++) {
                sorted[done + i] = card;
            }
            done += copies[card];
        }
    }
    memcpy(cards, sorted, count * sizeof *cards);
    return true;
}

void sr_sort_cards(sr_card *cards, size_t count) {
    enum { FEW = 5 };
    if (count <= FEW || count > SR_PILE_LIMIT || !counting_sort(cards, count)) {
        insertion_sort(cards, count);
    }
}
