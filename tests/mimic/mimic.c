/* Plays seeded games under app rules and prints them as the official app would. It is modelled on
 * real logs and shares no code with their reader, so that each is a check on the other. */
#include <errno.h>
#include <inttypes.h>
#include <sys/stat.h>

#include "bots/bots.h"
#include "cli/tool.h"
#include "players.h"
#include "variety.h"

enum { MOST_GAMES = 1000000000 };
enum { SETUP_DICE, PLAY_DICE };

static struct {
    const char *seed, *games, *first, *sets, *variant, *facts, *folder;
} given = {.seed = "mimic", .sets = "mixed"};

static const sr_option options[] = {
    {"seed", 0, "TEXT", "the seed of the run", .value = &given.seed},
    {"games", 0, "N", "play N games (default: 1)", .value = &given.games},
    {"first", 0, "K", "start with game K of the run (default: 1)", .value = &given.first},
    {"sets", 0, "LIST", "the sets in use, or mixed (default)", .value = &given.sets},
    {"variant", 0, "NAME", "the variant to play under", .value = &given.variant},
    {"facts", 0, "FILE", "write a line of true facts for each game", .value = &given.facts},
    {"folder", 0, "DIR", "write each game to DIR/NNNNNN.txt", .value = &given.folder},
    {},
};

static const sr_tool tool = {
    .name = "mimic",
    .usage = "[OPTION]...",
    .summary = "Play seeded games and print them as the official app would.",
    .examples = "  mimic --games 1000 --folder games --facts facts.tsv\n",
    .options = options,
};

static FILE *create(const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        sr_fail("%s: %s", path, strerror(errno));
    }
    return file;
}

static void finish(FILE *file, const char *path) {
    bool failed = ferror(file);
    if (fclose(file) != 0 || failed) {
        sr_fail("%s: cannot be written", path);
    }
}

/* Tab-separated: both players, the ending, the winner, the turns, and both players' Authority. */
static void write_facts(FILE *file, const app_game *game, const app_style *style,
                        const sr_state *state) {
    static const char *const endings[] = {"unfinished", "defeat", "missions", "concession",
                                          "awarded"};
    static const char *const seats[] = {"", "1", "2"};
    fprintf(file, "%s\t%s\t%s\t%s\t%d\t%d\t%d\n", style->players[0].name, style->players[1].name,
            endings[game->awarded ? SR_AWARDED : state->ending],
            seats[game->awarded ? game->awarded : state->winner], state->turn,
            state->sides[0].authority, state->sides[1].authority);
}

static void write_log(sr_buf *log, uint64_t number) {
    if (!given.folder) {
        sr_print(log);
        return;
    }
    sr_buf path = {};
    sr_add_format(&path, "%s/%06" PRIu64 ".txt", given.folder, number);
    FILE *file = create(sr_buf_text(&path));
    fwrite(log->data, 1, log->length, file);
    finish(file, path.data);
    sr_buf_free(&path);
}

/* With no `sets`, the game draws its own. */
static void mimic_game(const uint8_t run[SR_SEED_BYTES], uint64_t number, sr_set_mask sets,
                       FILE *facts) {
    uint8_t seed[SR_SEED_BYTES];
    sr_seed_for_game(seed, run, number - 1);
    dice die;
    open_dice(&die, seed, SETUP_DICE);
    sets = sets ? sets : draw_sets(&die);
    app_game game = {.setup = draw_setup(&die, sets)};
    game.setup.variant = sr_variant_option(given.variant);
    memcpy(game.setup.seed, seed, SR_SEED_BYTES);
    app_style style = draw_style(&die, sets);

    sr_buf actions = {};
    sr_state state;
    open_dice(&die, seed, PLAY_DICE);
    play_game(&game, &actions, &state, &style, &die, nullptr);

    sr_buf log = {};
    if (app_print_game(&log, &game, &style) != SR_OK) {
        sr_fail("game %" PRIu64 " did not replay", number);
    }
    write_log(&log, number);
    if (facts) {
        write_facts(facts, &game, &style, &state);
    }
    sr_buf_free(&log);
    sr_buf_free(&actions);
}

int main(int argc, char **argv) {
    if (sr_start_tool(&tool, argc, argv).count > 0) {
        sr_fail("takes only options");
    }
    uint64_t games = sr_number_option("games", given.games, 1, MOST_GAMES, 1);
    uint64_t first = sr_number_option("first", given.first, 1, MOST_GAMES, 1);
    sr_set_mask sets = strcmp(given.sets, "mixed") == 0 ? 0 : sr_sets_option(given.sets, 0);
    if (given.folder && mkdir(given.folder, 0777) != 0 && errno != EEXIST) {
        sr_fail("%s: %s", given.folder, strerror(errno));
    }
    FILE *facts = given.facts ? create(given.facts) : nullptr;
    uint8_t run[SR_SEED_BYTES];
    sr_seed_from_text(run, given.seed, strlen(given.seed));
    sr_weigh_cards();
    for (uint64_t number = first; number < first + games; number++) {
        mimic_game(run, number, sets, facts);
    }
    if (facts) {
        finish(facts, given.facts);
    }
    return sr_finish_tool(SR_EXIT_OK);
}
