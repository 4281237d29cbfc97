/* The evaluation: a small net that gives the chance of winning from an outlook. It works in
 * integers that cannot overflow, so every platform gets the same result.
 *
 * Two layers turn a card's profile into a few numbers, its gist. The gists are summed by group and
 * blended into hands, and with the measures they feed three more layers. No layer has a bias: its
 * first input is always 1. */
#ifndef SR_NET_NET_H
#define SR_NET_NET_H

#include "net/outlook.h"
#include "net/profile.h"

enum {
    SR_CARD_WIDTH = 64,
    SR_GIST = 16,
    SR_PLAYER_INPUTS = SR_MEASURES + (SR_HAND_COUNT + 2) * SR_GIST,
    SR_INPUTS = 2 * SR_PLAYER_INPUTS,
    SR_FIRST_WIDTH = 96,
    SR_SECOND_WIDTH = 32,
    /* Weights lie within 2 of 0, and signals within 8. */
    SR_WEIGHT_BITS = 10,
    SR_WEIGHT_LIMIT = (2 << SR_WEIGHT_BITS) - 1,
    SR_SIGNAL_BITS = 9,
    SR_SIGNAL_LIMIT = (8 << SR_SIGNAL_BITS) - 1,
    SR_TABLE_SHRINK = 2, /* the sums of the cards that stay or are offered are divided by this */
};

/* Training has the same in floats. weights.bin is this in 16 bits, the low byte first. */
#define SR_LAYERS(number)                                                                          \
    struct {                                                                                       \
        number profile[SR_PROFILE_SIZE][SR_CARD_WIDTH];                                            \
        number gist[SR_GIST][SR_CARD_WIDTH];                                                       \
        number first[SR_FIRST_WIDTH][SR_INPUTS];                                                   \
        number second[SR_SECOND_WIDTH][SR_FIRST_WIDTH];                                            \
        number last[SR_SECOND_WIDTH];                                                              \
    }
enum { SR_WEIGHT_COUNT = sizeof(SR_LAYERS(char)), SR_WEIGHT_BYTES = 2 * SR_WEIGHT_COUNT };

/* Processors multiply and add two neighbours in one step, so signals and weights go in pairs. */
typedef struct {
    int16_t of[2];
} sr_pair;

typedef struct {
    alignas(64) union {
        SR_LAYERS(int16_t) layers;
        int16_t weights[SR_WEIGHT_COUNT];
    };
    /* A card's gist is `alone` plus its chance of an ally times `gain`. */
    alignas(64) struct {
        int32_t alone[SR_GIST], gain[SR_GIST];
    } gists[SR_CARD_LIMIT];
    /* Those two layers again, by pair of signals and then by unit. */
    sr_pair first[SR_INPUTS / 2 * SR_FIRST_WIDTH], second[SR_FIRST_WIDTH / 2 * SR_SECOND_WIDTH];
    uint64_t stamp; /* a hash of the weights */
} sr_net;

/* Takes the weights, and works out the gists. */
void sr_load_net(sr_net *net, const uint8_t bytes[SR_WEIGHT_BYTES]);

/* The net that `make train` made. */
const sr_net *sr_trained_net(void);

/* A chance of winning. Only a game that is over has 0 or SR_WON. */
typedef int32_t sr_chance;
constexpr sr_chance SR_WON = 1 << 24;

/* The logarithm of the odds on the player on turn, with SR_ODDS_BITS after the point. */
enum { SR_ODDS_BITS = 16, SR_DECIDED = 1 << 26 /* more than the net can give */ };
int32_t sr_log_odds(const sr_net *net, const sr_outlook *outlook);
sr_chance sr_chance_at(int32_t log_odds);

#endif
