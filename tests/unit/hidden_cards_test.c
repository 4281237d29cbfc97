/* On tiny decks, the verdict on an observed game against trying every order of the hidden cards.
 * The oracle is a model of its own, which knows only how cards move. */
#include <xxhash.h>

#include "rules/chance.h"
#include "support.h"

enum kind { SCOUT, VIPER, CORVETTE, TRADE_BOT, KINDS };
static const char *const names[KINDS] = {"Scout", "Viper", "Corvette", "Trade Bot"};

enum { STEPS = 12, TRIALS = 4000, END = KINDS, NO_SCRAP = KINDS };

typedef struct {
    int played; /* a kind, or END */
    int scrapped;
} step;

typedef struct {
    int hand[KINDS], deck[KINDS], discard[KINDS], play[KINDS];
} zones;

static int size_of(const int *pile) {
    return pile[SCOUT] + pile[VIPER] + pile[CORVETTE] + pile[TRADE_BOT];
}

static void pour(int *from, int *to) {
    for (int kind = 0; kind < KINDS; kind++) {
        to[kind] += from[kind];
        from[kind] = 0;
    }
}

static bool is_possible(zones z, int draws, const step *next, const step *end);

/* Many orders lead to one point. A point that is met again in one inquiry has already failed. */
static uint64_t inquiry;
static bool is_known_to_fail(const zones *z, int draws, size_t steps_left) {
    static uint64_t tried[1 << 16];
    uint64_t key =
        XXH3_64bits_withSeed(z, sizeof *z, inquiry << 16 | steps_left << 8 | (unsigned)draws);
    bool known = tried[key % SR_COUNT_OF(tried)] == key;
    tried[key % SR_COUNT_OF(tried)] = key;
    return known;
}

static bool is_possible_drawing(zones z, int draws, const step *next, const step *end) {
    if (is_known_to_fail(&z, draws, (size_t)(end - next))) {
        return false;
    }
    if (size_of(z.deck) == 0) {
        pour(z.discard, z.deck);
    }
    bool possible = size_of(z.deck) == 0 && is_possible(z, 0, next, end);
    for (int kind = 0; kind < KINDS && !possible; kind++) {
        zones drawn = z;
        drawn.hand[kind]++;
        possible = drawn.deck[kind]-- > 0 && is_possible(drawn, draws - 1, next, end);
    }
    return possible;
}

static bool is_possible(zones z, int draws, const step *next, const step *end) {
    if (draws > 0 || next == end) {
        return next == end || is_possible_drawing(z, draws, next, end);
    }
    if (next->played == END) {
        pour(z.hand, z.discard);
        pour(z.play, z.discard);
        return is_possible(z, 5, next + 1, end);
    }
    z.play[next->played]++;
    if (z.hand[next->played]-- == 0) {
        return false;
    }
    if (next->scrapped == NO_SCRAP) {
        return is_possible(z, next->played == CORVETTE, next + 1, end);
    }
    zones other = z;
    return (z.hand[next->scrapped]-- > 0 && is_possible(z, 0, next + 1, end)) ||
           (other.discard[next->scrapped]-- > 0 && is_possible(other, 0, next + 1, end));
}

static unsigned roll(unsigned sides) {
    static const uint8_t seed[SR_SEED_BYTES];
    static sr_stream dice;
    return sr_stream_below(&dice, seed, sides);
}

static step add_step(sr_buf *actions) {
    step made = {roll(10) < 3 ? END : (int)roll(KINDS), NO_SCRAP};
    if (made.played == END) {
        sr_add(actions, "end, end\n");
        return made;
    }
    sr_add_format(actions, "play %s\n", names[made.played]);
    if (made.played == TRADE_BOT && roll(2)) {
        made.scrapped = (int)roll(KINDS);
        sr_add_format(actions, "scrap %s from ?\n", names[made.scrapped]);
    }
    return made;
}

TEST(the_verdict_agrees_with_every_order) {
    int legal = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        zones start = {
            .deck = {1 + (int)roll(4), 1 + (int)roll(2), 1 + (int)roll(2), 1 + (int)roll(2)}};
        sr_buf position = {};
        sr_buf actions = {};
        sr_add_format(&position, "Hand1 3 ?; Deck1 %d ?; Unseen1 ", size_of(start.deck) - 3);
        for (int kind = 0; kind < KINDS; kind++) {
            sr_add_format(&position, "%d %s,", start.deck[kind], names[kind]);
        }
        step steps[STEPS];
        size_t count = 0;
        /* Grown until it is impossible, so that each trial lies near the border. */
        for (bool possible = true; possible && count < STEPS;) {
            steps[count++] = add_step(&actions);
            inquiry++;
            possible = is_possible(start, 3, steps, steps + count);
            play(sr_buf_text(&position), sr_buf_text(&actions));
            assert_int_equal(verdict.verdict, possible ? SR_LEGAL : SR_ILLEGAL);
        }
        legal += verdict.verdict == SR_LEGAL;
        sr_buf_free(&position);
        sr_buf_free(&actions);
    }
    assert_in_range(legal, TRIALS / 20, TRIALS - TRIALS / 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_verdict_agrees_with_every_order),

    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
