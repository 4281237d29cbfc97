/* Adding signals times their weights to a layer's sums, for net.c alone. Compilers do not find
 * these dot products by themselves. Each form passes over the pairs of signals that are 0. */
#ifndef SR_NET_FEED_H
#define SR_NET_FEED_H

#include <string.h>
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#elifdef __x86_64__
#include <immintrin.h>
#endif

#include "net/net.h"

/* `weights` has a row of `width` for each pair of signals. Both `width` and `pairs` are multiples
 * of 8. */
typedef void sr_feeder(int32_t *sums, int width, const sr_pair *weights, const int16_t *signals,
                       int pairs);

static inline int32_t sr_pair_at(const int16_t *signals, int pair) {
    int32_t both;
    memcpy(&both, signals + 2 * pair, sizeof both);
    return both;
}

static inline void sr_feed(int32_t *restrict sums, int width, const sr_pair *restrict weights,
                           const int16_t *restrict signals, int pairs) {
    for (int pair = 0; pair < pairs; pair++, weights += width) {
        if (!sr_pair_at(signals, pair)) {
            continue;
        }
#ifdef __wasm_simd128__
        v128_t both = wasm_i32x4_splat(sr_pair_at(signals, pair));
        for (int unit = 0; unit < width; unit += 4) {
            v128_t products = wasm_i32x4_dot_i16x8(wasm_v128_load(weights + unit), both);
            wasm_v128_store(sums + unit, wasm_v128_load(sums + unit) + products);
        }
#else
        for (int unit = 0; unit < width; unit++) {
            sums[unit] += weights[unit].of[0] * signals[2 * pair] +
                          weights[unit].of[1] * signals[2 * pair + 1];
        }
#endif
    }
}

#ifdef __x86_64__
/* A bit for each of up to 64 pairs that is not 0. */
[[gnu::target("avx2")]] static inline uint64_t sr_live_pairs(const int16_t *signals, int pairs) {
    uint64_t live = 0;
    for (int pair = 0; pair < pairs && pair < 64; pair += 8) {
        __m256i eight = _mm256_loadu_si256((const void *)(signals + 2 * pair));
        __m256i zero = _mm256_cmpeq_epi32(eight, _mm256_setzero_si256());
        live |= (uint64_t)(uint8_t)~_mm256_movemask_ps(_mm256_castsi256_ps(zero)) << pair;
    }
    return live;
}

[[gnu::target("avx2")]] static inline void sr_feed_widely(int32_t *sums, int width,
                                                          const sr_pair *weights,
                                                          const int16_t *signals, int pairs) {
    __m256i held[SR_FIRST_WIDTH / 8];
    for (int i = 0; i < width / 8; i++) {
        held[i] = _mm256_loadu_si256((const void *)(sums + 8 * i));
    }
    for (int first = 0; first < pairs; first += 64) {
        for (uint64_t left = sr_live_pairs(signals + 2 * first, pairs - first); left;
             left &= left - 1) {
            int pair = first + __builtin_ctzll(left);
            __m256i both = _mm256_set1_epi32(sr_pair_at(signals, pair));
            for (int i = 0; i < width / 8; i++) {
                __m256i row = _mm256_loadu_si256((const void *)(weights + pair * width + 8 * i));
                held[i] = _mm256_add_epi32(held[i], _mm256_madd_epi16(row, both));
            }
        }
    }
    for (int i = 0; i < width / 8; i++) {
        _mm256_storeu_si256((void *)(sums + 8 * i), held[i]);
    }
}
#endif

#endif
