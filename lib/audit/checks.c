/* What does not add up, once rows and logs are paired. */
#include <sodium.h>

#include "audit/audit.h"
#include "cards/names.h"
#include "rules/chance.h"
#include "text/hint.h"

static const sr_log *log_of(const sr_audit *audit, const sr_row *row, size_t index) {
    return &SR_ITEMS(audit->logs, sr_log)[row->logs[index]];
}

static bool has_players(const sr_row *row, const sr_log *log) {
    int first = log->players[0] == row->players[1];
    return log->players[0] == row->players[first] && log->players[1] == row->players[!first];
}

void sr_count_wins(const sr_audit *audit, const sr_row *row, long wins[2], long *lead) {
    wins[0] = wins[1] = *lead = 0;
    for (size_t i = 0; i < row->log_count; i++) {
        const sr_log *log = log_of(audit, row, i);
        if (log->verdict == SR_LEGAL && log->winner && has_players(row, log)) {
            int first = log->players[0] == row->players[1];
            wins[(log->winner - 1) ^ first]++;
            *lead += log->authority[first] - log->authority[!first];
        }
    }
}

/* Adds a hint for each of the log's names that is not registered but is near one that is. */
static void add_name_hints(sr_buf *out, const sr_audit *audit, const sr_log *log) {
    for (int side = 0; side < 2; side++) {
        sr_hint hint = {.typed = sr_span_of(log->names[side])};
        for (size_t i = 0; log->players[side] >= (int)audit->registered && i < audit->registered;
             i++) {
            sr_hint_compare(&hint, sr_name_of(audit, (int)i));
        }
        if (hint.best) {
            sr_add_format(out, "; \"%s\" is not in the results", log->names[side]);
            sr_add_hint(out, &hint);
        }
    }
}

static void report_strangers(sr_audit *audit, const char *kind, const sr_row *row,
                             const sr_log *log) {
    sr_buf hints = {0};
    add_name_hints(&hints, audit, log);
    sr_add_finding(audit, kind, row, log, "this game of %s against %s %s%s", log->names[0],
                   log->names[1], row ? "is not between the row's players" : "has no row",
                   sr_buf_text(&hints));
    sr_buf_free(&hints);
}

static void check_log(sr_audit *audit, const sr_log *log) {
    if (log->verdict != SR_LEGAL) {
        sr_add_finding(audit, sr_verdict_name(log->verdict), log->row, log, "%s", log->message);
    } else if (!log->winner && !(log->row && log->row->kind == SR_DRAWN)) {
        sr_add_finding(audit, "unfinished", log->row, log,
                       "the log stops in turn %d, with nobody beaten", log->turns);
    }
    if (log->sets & ~audit->sets) {
        sr_buf sets = {0};
        sr_add_sets(&sets, log->sets & ~audit->sets, NULL);
        sr_add_finding(audit, "wrong-sets", log->row, log,
                       "the game has cards of %s, which the event does not allow",
                       sr_buf_text(&sets));
        sr_buf_free(&sets);
    }
    if (log->is_arranged) {
        sr_add_finding(audit, "arranged", log->row, log,
                       "the game starts from a position, and not from a deal");
    }
    if (!log->row && !log->is_disputed && log->players[0] != SR_NOBODY) {
        report_strangers(audit, "extra-log", NULL, log);
    }
}

static void check_logs(sr_audit *audit) {
    json_t *seeds = json_object();
    const sr_log *logs = SR_ITEMS(audit->logs, sr_log);
    SR_EACH (sr_log, log, audit->logs) {
        if (log != &logs[log->game]) {
            continue;
        }
        check_log(audit, log);
        char hex[SR_SEED_TEXT_SIZE];
        const json_t *earlier =
            json_object_get(seeds, sodium_bin2hex(hex, sizeof hex, log->seed, SR_SEED_BYTES));
        if (log->seeded && earlier) {
            const sr_log *first = &logs[json_integer_value(earlier)];
            sr_add_finding(audit, "seed-reused", log->row, log,
                           "another game has the same seed: %s, game %llu", first->file,
                           (unsigned long long)first->number);
        } else if (log->seeded) {
            json_object_set_new(seeds, hex, json_integer(log - logs));
        }
    }
    json_decref(seeds);
}

/* A match of n games has the seeds of games 1 to n, so that nobody can pick among more. */
static bool has_committed_seed(const sr_audit *audit, const sr_row *row, const sr_log *log) {
    for (unsigned game = 1; log->seeded && game <= row->log_count; game++) {
        char text[SR_SEED_TEXT_SIZE];
        uint8_t run[SR_SEED_BYTES];
        uint8_t seed[SR_SEED_BYTES];
        sr_derive_seed(text, audit->parties, row->round, *row->table ? row->table : log->table,
                       game);
        sr_seed_from_text(run, text, strlen(text));
        sr_seed_for_game(seed, run, 0);
        if (memcmp(seed, log->seed, sizeof seed) == 0) {
            return true;
        }
    }
    return false;
}

static void check_seed(sr_audit *audit, const sr_row *row, const sr_log *log) {
    if (!has_committed_seed(audit, row, log)) {
        sr_add_finding(audit, "wrong-seed", row, log,
                       "the game lacks the seed that the commitments give for round %s, table %s",
                       row->round,
                       *row->table   ? row->table
                       : *log->table ? log->table
                                     : "(none given)");
    } else if (has_players(row, log) && log->players[0] != row->players[sr_toss(log->seed)]) {
        sr_add_finding(audit, "wrong-seed", row, log, "the seed's toss gives the first turn to %s",
                       sr_name_of(audit, row->players[sr_toss(log->seed)]));
    }
}

/* A score may be written from either player's side. */
static bool is_either_way(const long written[2], long a, long b) {
    return (written[0] == a && written[1] == b) || (written[0] == b && written[1] == a);
}

static void check_score(sr_audit *audit, const sr_row *row, const long wins[2]) {
    const sr_log *last = log_of(audit, row, row->log_count - 1);
    if (row->has_games && !is_either_way(row->games, wins[0], wins[1])) {
        sr_add_finding(audit, "wrong-score", row, last,
                       "the row has %ld-%ld in games, but the logs have %ld-%ld", row->games[0],
                       row->games[1], wins[0], wins[1]);
    } else if (row->has_authority &&
               !is_either_way(row->authority, last->authority[0], last->authority[1])) {
        sr_add_finding(audit, "wrong-score", row, last,
                       "the row has Authority %ld to %ld, but the log has %d to %d",
                       row->authority[0], row->authority[1], (int)last->authority[0],
                       (int)last->authority[1]);
    } else if (row->winner != SR_NOBODY && wins[row->winner] <= (long)audit->best_of / 2) {
        sr_add_finding(audit, "missing-log", row, NULL,
                       "a best of %u takes %u wins, but the logs show %ld", audit->best_of,
                       audit->best_of / 2 + 1, wins[row->winner]);
    }
}

/* A game that is itself a finding proves no result. */
static void check_result(sr_audit *audit, const sr_row *row) {
    bool is_proved = !row->is_ambiguous && row->kind != SR_UNREPORTED;
    for (size_t i = 0; i < row->log_count; i++) {
        const sr_log *log = log_of(audit, row, i);
        if (*log->id && !has_players(row, log)) {
            report_strangers(audit, "wrong-players", row, log);
        }
        if (*log->id && audit->parties) {
            check_seed(audit, row, log);
        }
        is_proved &= log->verdict == SR_LEGAL && has_players(row, log) &&
                     (log->winner || row->kind == SR_DRAWN);
    }
    long wins[2];
    long lead;
    sr_count_wins(audit, row, wins, &lead);
    int winner = wins[0] == wins[1] ? SR_NOBODY : wins[1] > wins[0];
    if (is_proved && winner != row->winner) {
        sr_add_finding(
            audit, "wrong-winner", row, log_of(audit, row, row->log_count - 1),
            "the row says that %s won, but the replay says %s",
            sr_name_of(audit, row->winner == SR_NOBODY ? SR_NOBODY : row->players[row->winner]),
            sr_name_of(audit, winner == SR_NOBODY ? SR_NOBODY : row->players[winner]));
    } else if (is_proved) {
        check_score(audit, row, wins);
    }
}

static void check_pairing(sr_audit *audit, const sr_row *row) {
    for (const sr_row *earlier = SR_ITEMS(audit->rows, sr_row); earlier < row; earlier++) {
        for (int side = 0; side < 2; side++) {
            int player = row->players[side];
            if (player != SR_NOBODY &&
                (player == earlier->players[0] || player == earlier->players[1]) &&
                sr_same_round(earlier->round, row->round)) {
                sr_add_finding(audit, "paired-twice", row, NULL,
                               "%s is already paired in this round, on line %u",
                               sr_name_of(audit, player), earlier->line);
                return;
            }
        }
    }
}

static void check_row(sr_audit *audit, const sr_row *row) {
    const char *first = sr_name_of(audit, row->players[0]);
    const char *second = sr_name_of(audit, row->players[1]);
    check_pairing(audit, row);
    if (row->kind == SR_UNREPORTED) {
        sr_add_finding(audit, "no-winner", row, NULL, "the winner \"%s\" is not %s, %s or \"draw\"",
                       row->winner_text, first, second);
    }
    if (row->log_count > 0) {
        check_result(audit, row);
    } else if (!row->is_ambiguous && (row->kind == SR_PLAYED || row->kind == SR_UNREPORTED)) {
        sr_add_finding(audit, "missing-log", row, NULL, "there is no log of %s against %s", first,
                       second);
    }
}

void sr_check_event(sr_audit *audit) {
    SR_EACH (sr_row, row, audit->rows) {
        check_row(audit, row);
    }
    check_logs(audit);
}
