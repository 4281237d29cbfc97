/* Makes the net's weights. Each round plays fresh games with the net as it stands, and then learns
 * from them. The same options give the same weights, whatever the threads or the interruptions. */
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "bots/bots.h"
#include "cli/output.h"
#include "cli/pool.h"
#include "cli/progress.h"
#include "cli/tool.h"
#include "pupil.h"
#include "rules/chance.h"

enum { GAMES_A_TASK = 50, PASSES = 3, ROUNDS_A_REPORT = 30 };
static constexpr int TRIAL_GAMES = 2000;

/* All that is needed to go on after a round. */
typedef struct {
    struct {
        uint8_t seed[SR_SEED_BYTES];
        uint32_t rounds, games; /* the games are those of one round */
    } plan;
    uint32_t done;
    pupil pupil;
} course;

static course taken;
static uint8_t rounded[SR_WEIGHT_BYTES];
static sr_net net;
static unsigned jobs;

typedef struct {
    uint64_t next, end;
    lessons all;
} season;

typedef struct {
    uint64_t first, end;
    lessons own;
} task;

static bool take_games(void *context, void *slot) {
    season *s = context;
    task *t = slot;
    t->first = s->next;
    t->end = s->next = s->next + GAMES_A_TASK < s->end ? s->next + GAMES_A_TASK : s->end;
    return t->first < t->end;
}

static void play_games(void *, void *slot) {
    task *t = slot;
    t->own.bytes.length = t->own.starts.length = 0;
    for (uint64_t game = t->first; game < t->end; game++) {
        uint8_t seed[SR_SEED_BYTES];
        sr_seed_for_game(seed, taken.plan.seed, game);
        play_lessons(&t->own, &net, seed);
    }
}

static void gather_lessons(void *context, void *slot) {
    lessons *all = &((season *)context)->all;
    const lessons *own = &((task *)slot)->own;
    for (size_t i = 0; i < SR_ITEM_COUNT(own->starts, size_t); i++) {
        *SR_APPEND(&all->starts, size_t) = all->bytes.length + SR_ITEMS(own->starts, size_t)[i];
    }
    sr_add_bytes(&all->bytes, own->bytes.data, own->bytes.length);
}

static void release_task(void *, void *slot) {
    sr_buf_free(&((task *)slot)->own.bytes);
    sr_buf_free(&((task *)slot)->own.starts);
}

static void shuffle_lessons(lessons *all, sr_stream *dice, const uint8_t seed[SR_SEED_BYTES]) {
    size_t *starts = SR_ITEMS(all->starts, size_t);
    for (size_t left = SR_ITEM_COUNT(all->starts, size_t); left > 1; left--) {
        size_t high = sr_stream_below(dice, seed, 1 << 16);
        size_t chosen = (high << 16 | sr_stream_below(dice, seed, 1 << 16)) % left;
        size_t start = starts[chosen];
        starts[chosen] = starts[left - 1];
        starts[left - 1] = start;
    }
}

/* The pace falls to nearly nothing, so that the last rounds average the noise away. */
static double learn(lessons *all) {
    double share = (double)taken.done / taken.plan.rounds;
    float pace = (float)(0.002 * (0.01 + (1 - share) * (1 - share)));
    uint8_t seed[SR_SEED_BYTES];
    sr_seed_for_game(seed, taken.plan.seed, UINT32_MAX - taken.done);
    sr_stream dice;
    sr_stream_open(&dice, SR_STREAM_BOTS);
    size_t batches = SR_ITEM_COUNT(all->starts, size_t) / BATCH;
    double error = 0;
    for (size_t step = 0; step < PASSES * batches; step++) {
        if (step % batches == 0) {
            shuffle_lessons(all, &dice, seed);
        }
        const size_t *starts = SR_ITEMS(all->starts, size_t) + step % batches * BATCH;
        const lesson *batch[BATCH];
        for (size_t i = 0; i < BATCH; i++) {
            batch[i] = (const lesson *)(const void *)(all->bytes.data + starts[i]);
        }
        double missed = teach(&taken.pupil, batch, pace, jobs);
        error += step < batches ? missed / (double)batches : 0;
    }
    return error;
}

static void renew_net(void) {
    graduate(&taken.pupil, rounded);
    sr_load_net(&net, rounded);
}

/* Returns the mean squared error on lessons that were new. */
static double take_round(void) {
    static season s;
    s.next = (uint64_t)taken.done * taken.plan.games;
    s.end = s.next + taken.plan.games;
    s.all.bytes.length = s.all.starts.length = 0;
    sr_run_pool(&(sr_pool){&s, sizeof(task), take_games, play_games, gather_lessons, release_task},
                jobs);
    double error = learn(&s.all);
    renew_net();
    taken.done++;
    return error;
}

/* Only to show progress: nothing is chosen by it. */
static double share_against_greedy(void) {
    unsigned wins = 0;
    for (unsigned game = 0; game < TRIAL_GAMES; game++) {
        sr_setup setup = {.sets = SR_CORE_SET,
                          .seeded = true,
                          .seed = {(uint8_t)(game / 2), (uint8_t)(game / 512)}};
        sr_state state;
        sr_begin(&state, &setup, nullptr);
        while (!state.ending && state.turn < 200) {
            bool is_own = sr_decider(&state) == game % 2;
            sr_apply(&state, is_own ? sr_learned(&net, &state) : sr_greedy(&state), nullptr);
        }
        wins += state.winner == game % 2 + 1;
    }
    return (double)wins / TRIAL_GAMES;
}

static void save(const char *path, const sr_buf *bytes) {
    sr_output output;
    sr_open_output(&output, path, SR_OVERWRITE);
    sr_write_output(&output, bytes);
    sr_close_output(&output);
}

static void resume(const char *path) {
    sr_buf bytes = {};
    sr_read_file(&bytes, path, 16 * sizeof taken);
    if (bytes.length != sizeof taken || memcmp(bytes.data, &taken.plan, sizeof taken.plan) != 0) {
        sr_fail("%s is from other options or another net; remove it to start afresh", path);
    }
    memcpy(&taken, bytes.data, sizeof taken);
    sr_buf_free(&bytes);
    printf("going on after round %u\n", taken.done);
}

static void take_course(const char *checkpoint) {
    double start = sr_seconds();
    unsigned first = taken.done;
    while (taken.done < taken.plan.rounds) {
        double error = take_round();
        save(checkpoint, &(sr_buf){(char *)&taken, sizeof taken});
        if (taken.done % ROUNDS_A_REPORT == 0) {
            double share = share_against_greedy();
            double minutes = (sr_seconds() - start) / 60;
            printf("round %u of %u: error %.5f, %.1f%% against greedy, %.1f minutes gone, %.0f to "
                   "go\n",
                   taken.done, taken.plan.rounds, error, 100 * share, minutes,
                   minutes * (taken.plan.rounds - taken.done) / (taken.done - first));
            fflush(stdout);
        }
    }
}

int main(int argc, char **argv) {
    const char *seed = "starlog";
    const char *rounds = nullptr;
    const char *games = nullptr;
    const char *threads = nullptr;
    const sr_option options[] = {
        {"seed", 0, "TEXT", "the seed of every game and shuffle", .value = &seed},
        {"rounds", 0, "N", "how many rounds", .value = &rounds},
        {"games", 0, "N", "how many games in each", .value = &games},
        SR_JOBS_OPTION(&threads),
        {}};
    const sr_tool tool = {.name = "train",
                          .usage = "[OPTION]... CHECKPOINT WEIGHTS",
                          .summary = "Train the net by self-play, from CHECKPOINT if that exists.",
                          .examples = "  train build/checkpoint lib/net/weights.bin\n",
                          .options = options,
                          .least_operands = 2,
                          .most_operands = 2};
    sr_operands paths = sr_start_tool(&tool, argc, argv);
    jobs = sr_jobs_option(threads);
    taken.plan.rounds = (uint32_t)sr_number_option("rounds", rounds, 1, 100000, 600);
    taken.plan.games = (uint32_t)sr_number_option("games", games, 1, 40000, 4000);
    sr_seed_from_text(taken.plan.seed, seed, strlen(seed));
    sr_weigh_cards();
    start_pupil(&taken.pupil, taken.plan.seed);
    if (access(paths.items[0], F_OK) == 0) {
        resume(paths.items[0]);
    }
    renew_net();
    take_course(paths.items[0]);
    save(paths.items[1], &(sr_buf){(char *)rounded, sizeof rounded});
    return sr_finish_tool(SR_EXIT_OK);
}
