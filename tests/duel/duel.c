/* Paired games between two bots, with the processor time of each. It prints the first one's share
 * of the wins, and then the CPU-seconds a game of both. */
#include <stdlib.h>
#include <time.h>

#include "bots/bots.h"
#include "cli/pool.h"
#include "cli/tool.h"
#include "playout_bot.h"
#include "rules/chance.h"

enum { MOST_TURNS = 300 };
enum method { GREEDY, LEARNED, SEARCH, PLAYOUTS };

typedef struct {
    enum method method;
    const sr_net *net;
} entrant;

typedef struct {
    uint64_t number;
    double score, seconds[2];
} result;

static entrant entrants[2];
static sr_setup usual = {.seeded = true};
static uint64_t games;

static sr_action decide(const entrant *bot, const sr_state *state) {
    switch (bot->method) {
    case GREEDY:
        return sr_greedy(state);
    case LEARNED:
        return sr_learned(bot->net, state);
    case SEARCH:
        return sr_search_bot(bot->net, state);
    default:
        return playout_bot(state);
    }
}

static double thread_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void play(void *, void *slot) {
    result *game = slot;
    unsigned first = game->number % 2;
    sr_setup setup = usual;
    sr_seed_for_game(setup.seed, usual.seed, game->number / 2);
    sr_state state;
    sr_rule rule = sr_begin(&state, &setup, nullptr);
    while (rule == SR_OK && !state.ending && state.turn <= MOST_TURNS) {
        unsigned side = sr_decider(&state);
        game->seconds[side ^ first] -= thread_seconds();
        while (rule == SR_OK && !state.ending && sr_decider(&state) == side) {
            rule = sr_apply(&state, decide(&entrants[side ^ first], &state), nullptr);
        }
        game->seconds[side ^ first] += thread_seconds();
    }
    if (rule != SR_OK) {
        sr_fail("the rules refuse game %llu", (unsigned long long)game->number);
    }
    game->score = state.winner ? state.winner == first + 1 : 0.5;
}

static bool deal(void *context, void *slot) {
    result *total = context;
    *(result *)slot = (result){total->number};
    return total->number < games && ++total->number;
}

static void add_up(void *context, void *slot) {
    result *total = context;
    const result *game = slot;
    total->score += game->score;
    total->seconds[0] += game->seconds[0];
    total->seconds[1] += game->seconds[1];
}

static entrant entrant_named(char *name, sr_net *other) {
    static const char *const names[] = {"greedy", "learned", "search", "playouts", nullptr};
    char *colon = strchr(name, ':');
    if (colon) {
        sr_buf bytes = {};
        sr_read_file(&bytes, colon + 1, SR_WEIGHT_BYTES);
        if (bytes.length != SR_WEIGHT_BYTES) {
            sr_fail("%s is for a net of another shape", colon + 1);
        }
        sr_load_net(other, (const uint8_t *)bytes.data);
        sr_buf_free(&bytes);
        *colon = '\0';
    }
    return (entrant){sr_word_option("bot", name, names), colon ? other : sr_trained_net()};
}

int main(int argc, char **argv) {
    static sr_net others[2];
    const char *seed = "";
    const char *count = nullptr;
    const char *sets = nullptr;
    const char *jobs = nullptr;
    const sr_option options[] = {{"seed", 0, "TEXT", "the seed of the run", .value = &seed},
                                 {"games", 0, "N", "how many games", .value = &count},
                                 {"sets", 0, "LIST", "the sets to play with", .value = &sets},
                                 SR_JOBS_OPTION(&jobs),
                                 {}};
    const sr_tool tool = {.name = "duel",
                          .usage = "[OPTION]... BOT[:WEIGHTS] BOT[:WEIGHTS]",
                          .summary = "Play greedy, learned, search or playouts against another.",
                          .examples = "  duel --games 20000 learned:new.bin learned\n",
                          .options = options,
                          .least_operands = 2,
                          .most_operands = 2};
    sr_operands names = sr_start_tool(&tool, argc, argv);
    games = sr_number_option("games", count, 1, UINT32_MAX, 1000);
    usual.sets = sr_sets_option(sets, SR_CORE_SET);
    sr_seed_from_text(usual.seed, seed, strlen(seed));
    sr_weigh_cards();
    for (int i = 0; i < 2; i++) {
        entrants[i] = entrant_named(names.items[i], &others[i]);
    }
    result total = {};
    sr_run_pool(&(sr_pool){&total, sizeof total, deal, play, add_up}, sr_jobs_option(jobs));
    printf("%.4f %.6f %.6f\n", total.score / (double)games, total.seconds[0] / (double)games,
           total.seconds[1] / (double)games);
    return sr_finish_tool(SR_EXIT_OK);
}
