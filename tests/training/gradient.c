#include "gradient.h"

#include <math.h>

#include "cli/pool.h"

/* A batch is cut into shards, whose sums are added in order. */
enum { SHARDS = 4, ROWS = BATCH / SHARDS, LANES = 16, AT_ONCE = 8 };
typedef float lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float))));
static const float strongest = (float)SR_SIGNAL_LIMIT / (1 << SR_SIGNAL_BITS);

/* By card: alone, and allied. */
typedef float gists[SR_CARD_LIMIT][2][SR_GIST];

typedef struct {
    const lesson *const *lessons;
    float inputs[ROWS][SR_INPUTS], first[ROWS][SR_FIRST_WIDTH], second[ROWS][SR_SECOND_WIDTH];
    float log_odds[ROWS];
    struct {
        float inputs[ROWS][SR_INPUTS], first[ROWS][SR_FIRST_WIDTH], second[ROWS][SR_SECOND_WIDTH];
        gists gists;
    } blame;
    weights gradient; /* of the last three layers */
    double errors;
} shard;

static struct {
    const weights *now;
    bool has_profiles;
    sr_profile profiles[SR_CARD_LIMIT][2];
    float card_signals[SR_CARD_LIMIT][2][SR_CARD_WIDTH];
    gists gists;
    /* The layers turned over, for the way forward. */
    float gist[SR_CARD_WIDTH][SR_GIST];
    float first[SR_INPUTS][SR_FIRST_WIDTH], second[SR_FIRST_WIDTH][SR_SECOND_WIDTH];
    shard shards[SHARDS];
} desk;

typedef struct {
    const float *cells;
    size_t row_step, column_step;
} matrix;

/* out = left times right. `right` has `depth` rows of `columns`. */
static void multiply(void *out, size_t rows, size_t columns, matrix left, const void *right,
                     size_t depth) {
    for (size_t row = 0; row < rows; row += AT_ONCE) {
        for (size_t column = 0; column < columns; column += LANES) {
            lanes sums[AT_ONCE] = {{}};
            for (size_t k = 0; k < depth; k++) {
                lanes factor = *(const lanes *)((const float *)right + k * columns + column);
                for (size_t i = 0; i < AT_ONCE; i++) {
                    sums[i] +=
                        factor * left.cells[(row + i) * left.row_step + k * left.column_step];
                }
            }
            for (size_t i = 0; i < AT_ONCE; i++) {
                *(lanes *)((float *)out + (row + i) * columns + column) = sums[i];
            }
        }
    }
}

static matrix as_it_is(const void *cells, size_t columns) {
    return (matrix){cells, columns, 1};
}

static matrix turned(const void *cells, size_t columns) {
    return (matrix){cells, 1, columns};
}

static void turn_over(void *out, const void *in, size_t rows, size_t columns) {
    for (size_t row = 0; row < rows; row++) {
        for (size_t column = 0; column < columns; column++) {
            ((float *)out)[column * rows + row] = ((const float *)in)[row * columns + column];
        }
    }
}

static inline void add_scaled(float *restrict sum, const float *restrict part, float scale,
                              size_t count) {
    for (size_t i = 0; i < count; i += LANES) {
        *(lanes *)(sum + i) += *(const lanes *)(part + i) * scale;
    }
}

static void fire(void *layer, size_t rows, size_t width) {
    float *signals = layer;
    for (size_t i = 0; i < rows * width; i++) {
        float signal = signals[i] > 0 ? signals[i] : 0;
        signals[i] = signal < strongest ? signal : strongest;
    }
    for (size_t row = 0; row < rows; row++) {
        signals[row * width] = 1;
    }
}

/* A unit that is off, at its limit or constant passes no blame on. */
static void excuse(void *blame, const void *layer, size_t rows, size_t width) {
    float *restrict shares = blame;
    const float *restrict signals = layer;
    for (size_t i = 0; i < rows * width; i++) {
        float share = signals[i] > 0 ? shares[i] : 0;
        shares[i] = signals[i] < strongest ? share : 0;
    }
    for (size_t row = 0; row < rows; row++) {
        shares[row * width] = 0;
    }
}

static size_t card_rows(void) {
    return (2 * (size_t)sr_card_count + AT_ONCE - 1) / AT_ONCE * AT_ONCE;
}

static void study_cards(const weights *now) {
    for (unsigned row = 2; row < 2U * sr_card_count; row++) {
        sr_profile *profile = &desk.profiles[row / 2][row % 2];
        float *signals = desk.card_signals[row / 2][row % 2];
        if (!desk.has_profiles) {
            sr_profile_card(profile, (sr_card)(row / 2), row % 2);
        }
        memset(signals, 0, SR_CARD_WIDTH * sizeof *signals);
        for (unsigned i = 0; i < profile->count; i++) {
            add_scaled(signals, now->layers.profile[profile->marks[i].index],
                       (float)profile->marks[i].amount / (float)SR_PROFILE_UNIT, SR_CARD_WIDTH);
        }
    }
    desk.has_profiles = true;
    fire(desk.card_signals, card_rows(), SR_CARD_WIDTH);
    turn_over(desk.gist, now->layers.gist, SR_GIST, SR_CARD_WIDTH);
    multiply(desk.gists, card_rows(), SR_GIST, as_it_is(desk.card_signals, SR_CARD_WIDTH),
             desk.gist, SR_CARD_WIDTH);
}

static void blame_cards(weights *gradient, gists blame) {
    static float signals[SR_CARD_LIMIT][2][SR_CARD_WIDTH];
    multiply(gradient->layers.gist, SR_GIST, SR_CARD_WIDTH, turned(blame, SR_GIST),
             desk.card_signals, card_rows());
    multiply(signals, card_rows(), SR_CARD_WIDTH, as_it_is(blame, SR_GIST), desk.now->layers.gist,
             SR_GIST);
    excuse(signals, desk.card_signals, card_rows(), SR_CARD_WIDTH);
    for (unsigned row = 2; row < 2U * sr_card_count; row++) {
        const sr_profile *profile = &desk.profiles[row / 2][row % 2];
        for (unsigned i = 0; i < profile->count; i++) {
            add_scaled(gradient->layers.profile[profile->marks[i].index], signals[row / 2][row % 2],
                       (float)profile->marks[i].amount / (float)SR_PROFILE_UNIT, SR_CARD_WIDTH);
        }
    }
}

enum { BLENDS = SR_HAND_COUNT + 2 };

/* How much of a group goes into one of a player's blends. */
static float share_in(const sr_prospects *player, int blend, int group) {
    if (blend < SR_HAND_COUNT) {
        return group <= SR_LATER ? (float)player->shares[blend][group] / (float)SR_CERTAIN : 0;
    }
    return group == SR_STAYING + blend - SR_HAND_COUNT ? 1.0F / (float)SR_TABLE_SHRINK : 0;
}

static const sr_sighted *lay_out(float *inputs, const sr_prospects *player,
                                 const sr_sighted *seen) {
    for (int i = 0; i < SR_MEASURES; i++) {
        *inputs++ = (float)player->measures[i] / (float)SR_CERTAIN;
    }
    memset(inputs, 0, sizeof(float[BLENDS][SR_GIST]));
    for (int group = 0; group < SR_GROUP_COUNT; group++) {
        float sum[SR_GIST] = {};
        for (unsigned i = 0; i < player->counts[group]; i++, seen++) {
            float allied = (float)seen->allied / (float)SR_CERTAIN;
            add_scaled(sum, desk.gists[seen->card][0], 1 - allied, SR_GIST);
            add_scaled(sum, desk.gists[seen->card][1], allied, SR_GIST);
        }
        for (int blend = 0; blend < BLENDS; blend++) {
            add_scaled(inputs + blend * SR_GIST, sum, share_in(player, blend, group), SR_GIST);
        }
    }
    return seen;
}

static const sr_sighted *blame_gists(gists blame, const float *inputs, const sr_prospects *player,
                                     const sr_sighted *seen) {
    for (int group = 0; group < SR_GROUP_COUNT; group++) {
        float sum[SR_GIST] = {};
        for (int blend = 0; blend < BLENDS; blend++) {
            add_scaled(sum, inputs + SR_MEASURES + blend * SR_GIST, share_in(player, blend, group),
                       SR_GIST);
        }
        for (unsigned i = 0; i < player->counts[group]; i++, seen++) {
            float allied = (float)seen->allied / (float)SR_CERTAIN;
            add_scaled(blame[seen->card][0], sum, 1 - allied, SR_GIST);
            add_scaled(blame[seen->card][1], sum, allied, SR_GIST);
        }
    }
    return seen;
}

static void go_forward(shard *s) {
    for (size_t row = 0; row < ROWS; row++) {
        const sr_outlook *outlook = &s->lessons[row]->outlook;
        for (size_t line = 0; row + 2 < ROWS && line < 7; line++) {
            __builtin_prefetch((const char *)s->lessons[row + 2] + 64 * line);
        }
        const sr_sighted *seen = lay_out(s->inputs[row], &outlook->players[0], outlook->cards);
        lay_out(s->inputs[row] + SR_PLAYER_INPUTS, &outlook->players[1], seen);
    }
    multiply(s->first, ROWS, SR_FIRST_WIDTH, as_it_is(s->inputs, SR_INPUTS), desk.first, SR_INPUTS);
    fire(s->first, ROWS, SR_FIRST_WIDTH);
    multiply(s->second, ROWS, SR_SECOND_WIDTH, as_it_is(s->first, SR_FIRST_WIDTH), desk.second,
             SR_FIRST_WIDTH);
    fire(s->second, ROWS, SR_SECOND_WIDTH);
    for (size_t row = 0; row < ROWS; row++) {
        s->log_odds[row] = 0;
        for (size_t unit = 0; unit < SR_SECOND_WIDTH; unit++) {
            s->log_odds[row] += desk.now->layers.last[unit] * s->second[row][unit];
        }
    }
}

/* The loss is the cross-entropy, whose slope in the log of the odds is the error itself. */
static void blame_last_layer(shard *s) {
    memset(s->gradient.layers.last, 0, sizeof s->gradient.layers.last);
    memset(s->blame.second, 0, sizeof s->blame.second);
    s->errors = 0;
    for (size_t row = 0; row < ROWS; row++) {
        float error = 1 / (1 + expf(-s->log_odds[row])) - s->lessons[row]->chance;
        s->errors += error * error;
        add_scaled(s->gradient.layers.last, s->second[row], error, SR_SECOND_WIDTH);
        add_scaled(s->blame.second[row], desk.now->layers.last, error, SR_SECOND_WIDTH);
    }
}

static void go_back(shard *s) {
    blame_last_layer(s);
    excuse(s->blame.second, s->second, ROWS, SR_SECOND_WIDTH);
    multiply(s->gradient.layers.second, SR_SECOND_WIDTH, SR_FIRST_WIDTH,
             turned(s->blame.second, SR_SECOND_WIDTH), s->first, ROWS);
    multiply(s->blame.first, ROWS, SR_FIRST_WIDTH, as_it_is(s->blame.second, SR_SECOND_WIDTH),
             desk.now->layers.second, SR_SECOND_WIDTH);
    excuse(s->blame.first, s->first, ROWS, SR_FIRST_WIDTH);
    multiply(s->gradient.layers.first, SR_FIRST_WIDTH, SR_INPUTS,
             turned(s->blame.first, SR_FIRST_WIDTH), s->inputs, ROWS);
    multiply(s->blame.inputs, ROWS, SR_INPUTS, as_it_is(s->blame.first, SR_FIRST_WIDTH),
             desk.now->layers.first, SR_FIRST_WIDTH);
    memset(s->blame.gists, 0, card_rows() * sizeof(float[SR_GIST]));
    for (size_t row = 0; row < ROWS; row++) {
        const sr_outlook *outlook = &s->lessons[row]->outlook;
        const float *blame = s->blame.inputs[row];
        const sr_sighted *seen =
            blame_gists(s->blame.gists, blame, &outlook->players[0], outlook->cards);
        blame_gists(s->blame.gists, blame + SR_PLAYER_INPUTS, &outlook->players[1], seen);
    }
}

static bool take_shard(void *context, void *slot) {
    size_t *taken = context;
    *(shard **)slot = desk.shards + *taken;
    return *taken < SHARDS && ++*taken;
}

static void work_shard(void *, void *slot) {
    go_forward(*(shard **)slot);
    go_back(*(shard **)slot);
}

static void set_desk(const weights *now, const lesson *const batch[BATCH]) {
    desk.now = now;
    study_cards(now);
    turn_over(desk.first, now->layers.first, SR_FIRST_WIDTH, SR_INPUTS);
    turn_over(desk.second, now->layers.second, SR_SECOND_WIDTH, SR_FIRST_WIDTH);
    for (size_t i = 0; i < SHARDS; i++) {
        desk.shards[i].lessons = batch + i * ROWS;
    }
}

double find_gradient(weights *gradient, const weights *now, const lesson *const batch[BATCH],
                     unsigned jobs) {
    static gists blame;
    size_t taken = 0;
    double errors = 0;
    set_desk(now, batch);
    sr_run_pool(&(sr_pool){&taken, sizeof(shard *), take_shard, work_shard}, jobs);
    memset(gradient, 0, sizeof *gradient);
    memset(blame, 0, card_rows() * sizeof(float[SR_GIST]));
    size_t first = offsetof(weights, layers.first) / sizeof(float);
    for (const shard *s = desk.shards; s < desk.shards + SHARDS; s++) {
        add_scaled(gradient->all + first, s->gradient.all + first, 1, SR_WEIGHT_COUNT - first);
        add_scaled((float *)blame, (const float *)s->blame.gists, 1, card_rows() * SR_GIST);
        errors += s->errors;
    }
    blame_cards(gradient, blame);
    return errors;
}
