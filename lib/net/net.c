/* The loops here are written for the compiler to vectorise; see the Makefile. */
#include "net/net.h"

#include "net/feed.h"

#define INLINED static inline __attribute__((always_inline))

enum { ONE = 1 << SR_SIGNAL_BITS, CERTAIN_BITS = 8 };
static_assert(1 << CERTAIN_BITS == SR_CERTAIN, "a shift takes a chance's unit off");

static_assert(SR_INPUTS <= INT32_MAX / (SR_WEIGHT_LIMIT * SR_SIGNAL_LIMIT), "no sum overflows");
static_assert(SR_INPUTS % 16 == 0 && SR_FIRST_WIDTH % 16 == 0 && SR_SECOND_WIDTH % 8 == 0,
              "signals and sums fill whole vectors");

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

INLINED void fire(int16_t *restrict signals, const int32_t *restrict sums, int width) {
    for (int unit = 0; unit < width; unit++) {
        signals[unit] = within(sums[unit] >> SR_WEIGHT_BITS, 0);
    }
    signals[0] = ONE;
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

static void pair_weights(sr_pair *paired, const int16_t *weights, int width, int count) {
    for (int unit = 0; unit < width; unit++) {
        for (int i = 0; i < count; i++) {
            paired[i / 2 * width + unit].of[i % 2] = *weights++;
        }
    }
}

void sr_load_net(sr_net *net, const uint8_t bytes[SR_WEIGHT_BYTES]) {
    net->stamp = 0;
    for (size_t i = 0; i < SR_WEIGHT_COUNT; i++) {
        net->weights[i] = (int16_t)(bytes[2 * i] | bytes[2 * i + 1] << 8);
        net->stamp = (net->stamp + (uint16_t)net->weights[i]) * 0x9E3779B97F4A7C15U;
    }
    pair_weights(net->first, (const int16_t *)net->layers.first, SR_FIRST_WIDTH, SR_INPUTS);
    pair_weights(net->second, (const int16_t *)net->layers.second, SR_SECOND_WIDTH, SR_FIRST_WIDTH);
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

/* An outlook is mostly like the last, so the first layer starts from that one's sums. They are
 * exact, and so what came before changes only the time. */
static thread_local struct {
    alignas(64) int32_t sums[SR_FIRST_WIDTH];
    int16_t inputs[SR_INPUTS];
    uint64_t stamp;
} last;

INLINED void feed_first_layer(const sr_net *net, const int16_t *inputs, sr_feeder *feed) {
    int16_t changes[SR_INPUTS];
    if (last.stamp != net->stamp) {
        last = (typeof(last)){.stamp = net->stamp};
    }
    for (int i = 0; i < SR_INPUTS; i++) {
        changes[i] = (int16_t)(inputs[i] - last.inputs[i]);
        last.inputs[i] = inputs[i];
    }
    feed(last.sums, SR_FIRST_WIDTH, net->first, changes, SR_INPUTS / 2);
}

INLINED int32_t evaluate(const sr_net *net, const sr_outlook *outlook, sr_feeder *feed) {
    int16_t inputs[SR_INPUTS];
    int16_t first[SR_FIRST_WIDTH];
    int16_t second[SR_SECOND_WIDTH];
    const sr_sighted *cards = lay_out(inputs, net, &outlook->players[0], outlook->cards);
    lay_out(inputs + SR_PLAYER_INPUTS, net, &outlook->players[1], cards);
    feed_first_layer(net, inputs, feed);
    fire(first, last.sums, SR_FIRST_WIDTH);
    int32_t sums[SR_SECOND_WIDTH] = {};
    feed(sums, SR_SECOND_WIDTH, net->second, first, SR_FIRST_WIDTH / 2);
    fire(second, sums, SR_SECOND_WIDTH);
    return weigh(net->layers.last, second, SR_SECOND_WIDTH) >>
           (SR_WEIGHT_BITS + SR_SIGNAL_BITS - SR_ODDS_BITS);
}

#ifdef __x86_64__
[[gnu::target("avx2"), gnu::flatten]] static int32_t evaluate_widely(const sr_net *net,
                                                                     const sr_outlook *outlook) {
    return evaluate(net, outlook, sr_feed_widely);
}
#endif

[[gnu::noinline]] int32_t sr_log_odds(const sr_net *net, const sr_outlook *outlook) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        return evaluate_widely(net, outlook);
    }
#endif
    return evaluate(net, outlook, sr_feed);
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
