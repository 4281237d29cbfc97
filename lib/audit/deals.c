/* Seeds: each is used once, and with commitments is one that the dealer could not choose. */
#include <sodium.h>
#include <stdlib.h>

#include "audit/audit.h"
#include "cards/names.h"
#include "rules/chance.h"

static void check_reuse(sr_audit *audit) {
    json_t *seeds = json_object();
    SR_EACH (sr_log, log, audit->logs) {
        if (!log->seeded || sr_game_of(audit, log) != log) {
            continue;
        }
        char hex[SR_SEED_TEXT_SIZE];
        sodium_bin2hex(hex, sizeof hex, log->seed, SR_SEED_BYTES);
        const sr_log *first =
            sr_log_at(audit, sr_listed(sr_index_add(seeds, log->game, "%s", hex), 0));
        if (first != log) {
            sr_add_finding(audit, "seed-reused", log->row, log,
                           "another game has the same seed: %s, game %llu", first->file,
                           (unsigned long long)first->number);
        }
    }
    json_decref(seeds);
}

typedef struct {
    sr_audit *audit;
    const sr_party **parties; /* by player */
    bool is_by_players;       /* one way of dealing holds for the whole event */
    sr_set_mask sets;         /* and so does one list of sets */
} dealing;

static const char *table_of(const sr_audit *audit, const sr_row *row) {
    return *row->table ? row->table : sr_log_at(audit, row->logs[0])->table;
}

/* The side of the row that the toss calls 0. */
static int first_named(const dealing *d, const sr_row *row) {
    return d->is_by_players && d->parties[row->players[1]] < d->parties[row->players[0]];
}

static bool derive(const dealing *d, const sr_row *row, unsigned game,
                   char text[SR_SEED_TEXT_SIZE]) {
    const sr_round *round = sr_round_of(d->audit, row);
    if (!d->is_by_players) {
        sr_derive_for_table(text, d->audit->parties, round->text, table_of(d->audit, row), game);
        return true;
    }
    if (!d->parties[row->players[0]] || !d->parties[row->players[1]]) {
        return false;
    }
    int first = first_named(d, row);
    sr_derive_for_players(
        text, d->audit->parties, round->ordinal,
        (const sr_party *[]){d->parties[row->players[first]], d->parties[row->players[!first]]},
        game);
    return true;
}

/* A match of n games has the seeds of games 1 to n, so that nobody can pick among more. */
static bool has_committed_seed(const dealing *d, const sr_row *row, const sr_log *log) {
    char text[SR_SEED_TEXT_SIZE];
    for (unsigned game = 1; log->seeded && game <= row->log_count && derive(d, row, game, text);
         game++) {
        uint8_t run[SR_SEED_BYTES];
        uint8_t seed[SR_SEED_BYTES];
        sr_seed_from_text(run, text, strlen(text));
        sr_seed_for_game(seed, run, 0);
        if (memcmp(seed, log->seed, sizeof seed) == 0) {
            return true;
        }
    }
    return false;
}

static void check_table(sr_audit *audit, const sr_row *row, const sr_log *log) {
    const sr_round *round = sr_round_of(audit, row);
    sr_buf table = {};
    sr_add_place(&table, table_of(audit, row));
    char *end;
    unsigned long number = strtoul(sr_buf_text(&table), &end, 10);
    if (*end || number < 1 || number > round->row_count) {
        sr_add_finding(audit, "chosen-seed", row, log,
                       "the seed is that of table %s, but the round's tables are 1 to %zu; a "
                       "dealer who is free to pick the table can pick the deal",
                       table_of(audit, row), round->row_count);
    } else if (!round->name.is_plain ||
               round->name.number > SR_ITEM_COUNT(audit->rounds, sr_round)) {
        sr_add_finding(audit, "chosen-seed", row, log,
                       "the seed is that of a round called \"%s\", though it is the event's round "
                       "%u; a dealer who is free to name the round can pick the deal",
                       round->text, round->ordinal);
    }
    audit->trusts_tables = true;
    sr_buf_free(&table);
}

/* One seed gives another deal with other sets or commanders. */
static void check_setup(const dealing *d, const sr_row *row, const sr_log *log) {
    if (log->sets != d->sets) {
        sr_buf sets = {};
        sr_add_sets(&sets, d->sets, nullptr);
        sr_add_finding(d->audit, "chosen-seed", row, log,
                       "the game is not dealt from just the event's sets, %s, and other sets give "
                       "another deal",
                       sr_buf_text(&sets));
        sr_buf_free(&sets);
    } else if (log->names_commanders) {
        sr_add_finding(d->audit, "chosen-seed", row, log,
                       "the commanders were chosen, and not dealt by the seed");
    }
}

static void report_seed(const dealing *d, const sr_row *row, const sr_log *log) {
    const sr_round *round = sr_round_of(d->audit, row);
    const char *table = table_of(d->audit, row);
    if (d->is_by_players || !*table) {
        sr_add_finding(
            d->audit, "wrong-seed", row, log,
            "the game lacks the seed that the commitments give for these players in round %u",
            round->ordinal);
    } else {
        sr_add_finding(d->audit, "wrong-seed", row, log,
                       "the game lacks the seed that the commitments give for round %s, table %s",
                       round->text, table);
    }
}

static void check_deal(const dealing *d, const sr_row *row, const sr_log *log) {
    if (!has_committed_seed(d, row, log)) {
        report_seed(d, row, log);
        return;
    }
    int starter = row->players[(int)sr_toss(log->seed) ^ first_named(d, row)];
    if (sr_has_players(row, log) && log->players[0] != starter) {
        sr_add_finding(d->audit, "wrong-seed", row, log,
                       "the seed's toss gives the first turn to %s", sr_name_of(d->audit, starter));
    }
    if (!d->is_by_players) {
        check_table(d->audit, row, log);
    }
    check_setup(d, row, log);
}

/* The sets are those of most games, if most agree. */
static void find_usual_deal(dealing *d) {
    bool any_by_players = false;
    size_t lead = 0;
    d->is_by_players = true;
    SR_EACH (sr_log, log, d->audit->logs) {
        if (log->row && log->seeded) {
            any_by_players |= has_committed_seed(d, log->row, log);
            d->sets = lead == 0 ? log->sets : d->sets;
            lead = log->sets == d->sets ? lead + 1 : lead - 1;
        }
    }
    d->is_by_players = any_by_players;
}

void sr_check_deals(sr_audit *audit) {
    check_reuse(audit);
    if (!audit->parties) {
        return;
    }
    dealing d = {.audit = audit,
                 .parties = sr_allocate(json_array_size(audit->names), sizeof(sr_party *))};
    for (const sr_party *party = audit->parties->parties;
         party < audit->parties->parties + audit->parties->count; party++) {
        int player = sr_known_player(audit, party->name);
        if (player != SR_NOBODY && !d.parties[player]) {
            d.parties[player] = party;
        }
    }
    find_usual_deal(&d);
    SR_EACH (sr_row, row, audit->rows) {
        for (size_t i = 0; i < row->log_count; i++) {
            if (*sr_log_at(audit, row->logs[i])->id) {
                check_deal(&d, row, sr_log_at(audit, row->logs[i]));
            }
        }
    }
    free(d.parties);
}
