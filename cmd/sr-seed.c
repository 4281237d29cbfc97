/* sr-seed: seeds that nobody could have chosen, by commit and reveal. */
#include "audit/seeds.h"
#include "cli/output.h"
#include "cli/tool.h"
#include "roster/people.h"

enum command { COMMIT, REVEAL, CHECK, DERIVE };

static struct {
    const char *output, *round, *names, *table, *game;
    bool force;
} given;

static const sr_option options[] = {
    {"output", 'o', "FILE", "the private file for a secret or a seed", .value = &given.output},
    SR_FORCE_OPTION(&given.force),
    {"round", 0, "TEXT", "the round to derive a seed for", .value = &given.round},
    {"names", 0, "A,B", "the players, who must have committed", .value = &given.names},
    {"table", 0, "TEXT", "or else the table", .value = &given.table},
    {"game", 'g', "N", "the game of the match (default: 1)", .value = &given.game},
    {}};

static const sr_tool tool = {
    .name = "sr-seed",
    .usage = "[OPTION]... commit NAME | reveal SECRET | check FILE | derive FILE",
    .summary = "Make seeds that nobody could have chosen, by commit and reveal.",
    .examples = "  sr-seed commit Ana -o ana.secret >> seeds.txt\n"
                "  sr-seed commit Bo -o bo.secret >> seeds.txt\n"
                "  sr-seed reveal ana.secret >> seeds.txt\n"
                "  sr-seed reveal bo.secret >> seeds.txt\n"
                "  sr-seed derive seeds.txt --round 1 --names Ana,Bo -o 1-1.seed\n",
    .options = options,
    .least_operands = 2,
    .most_operands = 2};

static sr_parties parties;
static sr_buf out, why;

static void write_private(void) {
    sr_output output;
    sr_open_output(&output, given.output, SR_PRIVATE | (given.force ? SR_OVERWRITE : 0));
    sr_write_output(&output, &out);
    sr_close_output(&output);
    out.length = 0;
}

static void commit(const char *name) {
    if (!given.output || strcmp(given.output, "-") == 0) {
        sr_fail("commit needs -o FILE, to keep the secret in");
    }
    if (!sr_new_party(parties.parties, name)) {
        sr_fail("a name is one line of at most %d bytes, with no space at its ends", SR_NAME_LIMIT);
    }
    sr_add_party_line(&out, parties.parties, true);
    write_private();
    sr_add_party_line(&out, parties.parties, false);
}

static void read_parties(const char *path) {
    sr_read_file(&out, path, SR_SEEDS_FILE_LIMIT);
    if (!sr_read_parties(&parties, (sr_span){out.data, out.length}, &why)) {
        sr_fail("%s:%s", path, sr_buf_text(&why));
    }
    out.length = 0;
}

static const sr_party *party_named(const char *name) {
    for (size_t i = 0; i < parties.count; i++) {
        if (sr_is_same_name(parties.parties[i].name, name)) {
            return &parties.parties[i];
        }
    }
    sr_fail("\"%s\" is not one of the parties who committed", name);
}

/* The toss counts the names as sr-record gets them, so their order must be no choice either. */
static void derive_for_players(char seed[SR_SEED_TEXT_SIZE], unsigned game) {
    const char *comma = strchr(given.names, ',');
    if (!comma) {
        sr_fail("--names takes two names, such as Ana,Bo");
    }
    sr_add_bytes(&why, given.names, (size_t)(comma - given.names));
    const sr_party *players[] = {party_named(sr_buf_text(&why)), party_named(comma + 1)};
    if (players[0] == players[1]) {
        sr_fail("--names takes two different names");
    }
    if (players[0] > players[1]) {
        sr_fail("give the names in the other order, here and to sr-record: %s,%s", players[1]->name,
                players[0]->name);
    }
    sr_derive_for_players(seed, &parties,
                          (unsigned)sr_number_option("round", given.round, 1, 100000, 1), players,
                          game);
}

static void derive(void) {
    char seed[SR_SEED_TEXT_SIZE];
    unsigned game = (unsigned)sr_number_option("game", given.game, 1, 9, 1);
    if (!given.round || !given.names == !given.table) {
        sr_fail("derive needs --round, and either --names or --table");
    }
    if (given.names) {
        derive_for_players(seed, game);
    } else {
        sr_derive_for_table(seed, &parties, given.round, given.table, game);
    }
    sr_add_format(&out, "%s\n", seed);
    if (given.output) {
        write_private();
    }
}

int main(int argc, char **argv) {
    static const char *const commands[] = {"commit", "reveal", "check", "derive", nullptr};
    sr_operands operands = sr_start_tool(&tool, argc, argv);
    enum command command = sr_word_option("command", operands.items[0], commands);
    const char *path = operands.items[1];
    (command == COMMIT ? commit : read_parties)(path);
    if (command >= CHECK && !sr_check_parties(&parties, &why)) {
        sr_warn("%s: %s", path, sr_buf_text(&why));
        return SR_EXIT_FINDINGS;
    }
    if (command == REVEAL && (parties.count != 1 || !parties.parties->revealed)) {
        sr_fail("%s is not a secret that sr-seed commit wrote", path);
    } else if (command == REVEAL) {
        sr_add_party_line(&out, parties.parties, true);
    } else if (command == CHECK) {
        sr_add_format(&out, "all %zu parties revealed what they committed to\n", parties.count);
    } else if (command == DERIVE) {
        derive();
    }
    sr_print(&out);
    return sr_finish_tool(SR_EXIT_OK);
}
