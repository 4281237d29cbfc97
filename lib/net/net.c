/* The loops here are written for the compiler to vectorise; see the Makefile. */
#include "net/net.h"

#include <string.h>
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#define INLINED static inline __attribute__((always_inline))

enum { ONE = 1 << SR_SIGNAL_BITS, CERTAIN_BITS = 8 };
static_assert(1 << CERTAIN_BITS == SR_CERTAIN, "a shift takes a chance's unit off");

static_assert(SR_INPUTS <= INT32_MAX / (SR_WEIGHT_LIMIT * SR_SIGNAL_LIMIT), "no sum overflows");

INLINED int16_t within(int32_t signal, int32_t least) {
    return (int16_t)(signal < least ? least : signal > SR_SIGNAL_LIMIT ? SR_SIGNAL_LIMIT : signal);
}

INLINED int32_t weigh(const int16_t *weights, const int16_t *signals, int count) {
    int32_t sum = 0;
    for (int i = 0; i < count; i++) {
        sum += weights[i] * signals[i];
    }
    return sum;
}

/* Several units at a time share their loads of the signals. */
enum { AT_ONCE = 8 };

#ifdef __wasm_simd128__
static_assert(SR_INPUTS % 8 == 0 && SR_FIRST_WIDTH % 8 == 0, "signals fill whole vectors");

/* clang does not find WebAssembly's dot product by itself. */
INLINED void weigh_several(int32_t *sums, const int16_t *weights, const int16_t *signals,
                           int count) {
    v128_t some[AT_ONCE] = {};
    for (int i = 0; i < count; i += 8) {
        v128_t eight = wasm_v128_load(signals + i);
#pragma GCC unroll 8
        for (int k = 0; k < AT_ONCE; k++) {
            some[k] += wasm_i32x4_dot_i16x8(wasm_v128_load(weights + k * count + i), eight);
        }
    }
    for (int k = 0; k < AT_ONCE; k++) {
        sums[k] = some[k][0] + some[k][1] + some[k][2] + some[k][3];
    }
}
#else
INLINED void weigh_several(int32_t *restrict sums, const int16_t *restrict weights,
                           const int16_t *restrict signals, int count) {
    int32_t some[AT_ONCE] = {};
    for (int i = 0; i < count; i++) {
#pragma GCC unroll 8
        for (int k = 0; k < AT_ONCE; k++) {
            some[k] += weights[k * count + i] * signals[i];
        }
    }
    memcpy(sums, some, sizeof some);
}
#endif

INLINED void feed(int16_t *restrict out, int width, const int16_t *restrict weights,
                  const int16_t *restrict signals, int count) {
    int32_t sums[SR_FIRST_WIDTH];
    for (int unit = 0; unit < width; unit += AT_ONCE, weights += AT_ONCE * count) {
        weigh_several(sums + unit, weights, signals, count);
    }
    for (int unit = 0; unit < width; unit++) {
        out[unit] = within(sums[unit] >> SR_WEIGHT_BITS, 0);
    }
    out[0] = ONE;
}

static void find_gist(const sr_net *net, sr_card card, bool is_allied, int32_t gist[SR_GIST]) {
    sr_profile profile;
    sr_profile_card(&profile, card, is_allied);
    int32_t sums[SR_CARD_WIDTH] = {};
    for (unsigned i = 0; i < profile.count; i++) {
        const int16_t *weights = net->layers.profile[profile.marks[i].index];
        for (int unit = 0; unit < SR_CARD_WIDTH; unit++) {
            sums[unit] += weights[unit] * profile.marks[i].amount;
        }
    }
    int16_t signals[SR_CARD_WIDTH];
    for (int unit = 0; unit < SR_CARD_WIDTH; unit++) {
        signals[unit] = within(sums[unit] / (SR_PROFILE_UNIT * (1 << SR_WEIGHT_BITS) / ONE), 0);
    }
    signals[0] = ONE;
    for (int i = 0; i < SR_GIST; i++) {
        int32_t sum = weigh(net->layers.gist[i], signals, SR_CARD_WIDTH);
        gist[i] = within(sum / (1 << SR_WEIGHT_BITS), -SR_SIGNAL_LIMIT);
    }
}

void sr_load_net(sr_net *net, const uint8_t bytes[SR_WEIGHT_BYTES]) {
    for (size_t i = 0; i < SR_WEIGHT_COUNT; i++) {
        net->weights[i] = (int16_t)(bytes[2 * i] | bytes[2 * i + 1] << 8);
    }
    for (sr_card card = 1; card < sr_card_count; card++) {
        int32_t *alone = net->gists[card].alone;
        int32_t *gain = net->gists[card].gain;
        find_gist(net, card, false, alone);
        find_gist(net, card, true, gain);
        for (int i = 0; i < SR_GIST; i++) {
            gain[i] -= alone[i];
            alone[i] *= SR_CERTAIN;
        }
    }
}

INLINED void sum_gists(int32_t *restrict sum, const sr_net *restrict net, const sr_sighted *cards,
                       unsigned count) {
    typedef int32_t lanes __attribute__((vector_size(32), may_alias));
    enum { GROUPS = SR_GIST / 8 };
    lanes sums[GROUPS] = {{}};
    for (const sr_sighted *seen = cards; seen < cards + count; seen++) {
        const lanes *alone = (const lanes *)net->gists[seen->card].alone;
        const lanes *gain = (const lanes *)net->gists[seen->card].gain;
        for (int i = 0; i < GROUPS; i++) {
            sums[i] += alone[i] + gain[i] * (int32_t)seen->allied;
        }
    }
    memcpy(sum, sums, sizeof sums);
}

INLINED void blend(int16_t *restrict out, int32_t sums[][SR_GIST], const int16_t *shares,
                   int groups) {
#pragma GCC unroll 1
    for (int i = 0; i < SR_GIST; i++) {
        int32_t sum = 0;
        for (int group = 0; group < groups; group++) {
            sum += (sums[group][i] >> CERTAIN_BITS) * shares[group];
        }
        out[i] = within(sum >> CERTAIN_BITS, -SR_SIGNAL_LIMIT);
    }
}

/* Returns the next player's first card. */
INLINED const sr_sighted *lay_out(int16_t *restrict inputs, const sr_net *net,
                                  const sr_prospects *player, const sr_sighted *cards) {
    int32_t sums[SR_GROUP_COUNT][SR_GIST];
    for (int group = 0; group < SR_GROUP_COUNT; cards += player->counts[group++]) {
        sum_gists(sums[group], net, cards, player->counts[group]);
    }
    for (int i = 0; i < SR_MEASURES; i++) {
        *inputs++ = (int16_t)(player->measures[i] * (ONE / SR_CERTAIN));
    }
    for (int hand = 0; hand < SR_HAND_COUNT; hand++, inputs += SR_GIST) {
        blend(inputs, sums, player->shares[hand], SR_STAYING);
    }
    for (int group = SR_STAYING; group < SR_GROUP_COUNT; group++, inputs += SR_GIST) {
        blend(inputs, sums + group, &(int16_t){SR_CERTAIN / SR_TABLE_SHRINK}, 1);
    }
    return cards;
}

INLINED int32_t evaluate(const sr_net *net, const sr_outlook *outlook) {
    int16_t inputs[SR_INPUTS];
    int16_t first[SR_FIRST_WIDTH];
    int16_t second[SR_SECOND_WIDTH];
    const sr_sighted *cards = lay_out(inputs, net, &outlook->players[0], outlook->cards);
    lay_out(inputs + SR_PLAYER_INPUTS, net, &outlook->players[1], cards);
    feed(first, SR_FIRST_WIDTH, (const int16_t *)net->layers.first, inputs, SR_INPUTS);
    feed(second, SR_SECOND_WIDTH, (const int16_t *)net->layers.second, first, SR_FIRST_WIDTH);
    return weigh(net->layers.last, second, SR_SECOND_WIDTH) >>
           (SR_WEIGHT_BITS + SR_SIGNAL_BITS - SR_ODDS_BITS);
}

#ifdef __x86_64__
static __attribute__((target("avx2"))) int32_t evaluate_widely(const sr_net *net,
                                                               const sr_outlook *outlook) {
    return evaluate(net, outlook);
}
#endif

__attribute__((noinline)) int32_t sr_log_odds(const sr_net *net, const sr_outlook *outlook) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        return evaluate_widely(net, outlook);
    }
#endif
    return evaluate(net, outlook);
}

/* The logistic curve, with e to the -x as (1 - x / n) to the n. */
sr_chance sr_chance_at(int32_t log_odds) {
    enum { BITS = 30, SQUARINGS = 10, MOST = 15 << SR_ODDS_BITS };
    const uint64_t one = 1U << BITS;
    int32_t size = log_odds < 0 ? -log_odds : log_odds;
    uint64_t odds =
        one - ((uint64_t)(size < MOST ? size : MOST) << (BITS - SR_ODDS_BITS - SQUARINGS));
    for (int i = 0; i < SQUARINGS; i++) {
        odds = odds * odds >> BITS;
    }
    sr_chance lesser = size < SR_DECIDED ? (sr_chance)(odds * SR_WON / (one + odds)) : 0;
    return log_odds < 0 ? lesser : SR_WON - lesser;
}
