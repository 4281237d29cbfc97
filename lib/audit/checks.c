/* What does not add up between the rows and their games. */
#include "audit/audit.h"
#include "text/hint.h"

static const sr_log *log_of(const sr_audit *audit, const sr_row *row, size_t index) {
    return sr_log_at(audit, row->logs[index]);
}

/* Adds a hint for each of the log's names that is not registered but is near one that is. Each
 * costs a look at all names, so they stop when a huge event has had its share. */
static void add_name_hints(sr_buf *out, sr_audit *audit, const sr_log *log) {
    enum { MOST_WORK = 1000000 };
    for (int side = 0; side < 2; side++) {
        if (log->players[side] < (int)audit->registered || audit->hint_work > MOST_WORK) {
            continue;
        }
        sr_hint hint = {.typed = sr_span_of(log->names[side])};
        for (size_t i = 0; i < audit->registered; i++, audit->hint_work++) {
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
    sr_buf hints = {};
    add_name_hints(&hints, audit, log);
    sr_add_finding(audit, kind, row, log, "this game of %s against %s %s%s", log->names[0],
                   log->names[1], row ? "is not between the row's players" : "has no row",
                   sr_buf_text(&hints));
    sr_buf_free(&hints);
}

static void check_ending(sr_audit *audit, const sr_log *game) {
    const sr_row *row = game->row;
    if (!game->winner && !(row && (row->kind == SR_DRAWN || row->says_timeout))) {
        sr_add_finding(audit, "unfinished", row, game,
                       "the log stops in turn %d, with nobody beaten", game->turns);
    } else if (row && game->copies < 2 && game->ending == SR_AWARDED && !row->says_timeout) {
        sr_add_finding(audit, "lone-timeout", row, game,
                       "only one copy says that %s won by timeout, which a log cannot prove; ask "
                       "for the other player's, or give the score as \"timeout\"",
                       game->names[game->winner - 1]);
    } else if (row && game->copies < 2 && audit->wants_two_copies) {
        sr_add_finding(audit, "lone-copy", row, game, "only one copy shows this game to its end");
    }
}

static void report_extra(sr_audit *audit, const sr_log *game, const json_t *forfeits) {
    const json_t *rows = sr_index_get(forfeits, "%llx", sr_pair_of(game->players));
    if (rows) {
        sr_add_finding(
            audit, "extra-log", &SR_ITEMS(audit->rows, sr_row)[sr_listed(rows, 0)], game,
            "the row is a forfeit, but this log has a game of these players, which %s won",
            game->winner ? game->names[game->winner - 1] : "nobody");
    } else {
        report_strangers(audit, "extra-log", nullptr, game);
    }
}

void sr_check_games(sr_audit *audit) {
    json_t *forfeits = json_object();
    SR_EACH (sr_row, row, audit->rows) {
        if (row->kind == SR_FORFEITED && sr_has_opponent(row)) {
            sr_index_add(forfeits, (size_t)(row - SR_ITEMS(audit->rows, sr_row)), "%llx",
                         sr_pair_of(row->players));
        }
    }
    SR_EACH (sr_log, log, audit->logs) {
        const sr_log *game = sr_game_of(audit, log);
        if (log->verdict != SR_LEGAL && !log->is_repeat) {
            sr_add_finding(audit, sr_verdict_name(log->verdict), game->row, log, "%s",
                           log->message);
        } else if (log == game && !game->has_versions) {
            check_ending(audit, game);
        }
        if (log == game && !game->row && !game->is_disputed && game->players[0] != SR_NOBODY) {
            report_extra(audit, game, forfeits);
        }
    }
    json_decref(forfeits);
}

/* A score may be written from either player's side. */
static bool is_either_way(const long written[2], long a, long b) {
    return (written[0] == a && written[1] == b) || (written[0] == b && written[1] == a);
}

/* True if the row's winner lacks a win, which a second copy of a game would seem to give. */
static bool reports_copy_as_game(sr_audit *audit, const sr_row *row, const long wins[2]) {
    if (row->winner == SR_NOBODY || wins[row->winner] >= sr_most_wins(row, row->winner)) {
        return false;
    }
    for (size_t i = 0; i < row->log_count; i++) {
        const sr_log *game = log_of(audit, row, i);
        const sr_log *spare = sr_log_at(audit, game->spare);
        if (spare != game && sr_log_winner(game) == sr_row_winner(row)) {
            sr_buf name = {};
            sr_add_log_name(&name, game);
            sr_add_finding(audit, "duplicate-game", row, spare,
                           "this is the same game as %s, so the logs have only %ld-%ld for %s, too "
                           "few for the row's result",
                           sr_buf_text(&name), wins[row->winner], wins[!row->winner],
                           sr_name_of(audit, row->players[row->winner]));
            sr_buf_free(&name);
            return true;
        }
    }
    return false;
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
    } else if (row->winner != SR_NOBODY && wins[row->winner] <= (long)row->best_of / 2 &&
               !row->says_timeout) {
        sr_add_finding(audit, "missing-log", row, nullptr,
                       "a best of %u takes %u wins, but the logs show %ld", row->best_of,
                       row->best_of / 2 + 1, wins[row->winner]);
    }
}

/* A game that is itself a finding proves no result. One game may have run out of time unfinished.
 */
static bool is_proved(sr_audit *audit, const sr_row *row, long wins[2]) {
    bool proves = !row->is_ambiguous && row->kind < SR_UNREPORTED;
    bool has_timed_out = false;
    for (size_t i = 0; i < row->log_count; i++) {
        const sr_log *log = log_of(audit, row, i);
        if (*log->id && !sr_has_players(row, log)) {
            report_strangers(audit, "wrong-players", row, log);
        }
        has_timed_out |= !log->winner && row->says_timeout && row->winner != SR_NOBODY;
        proves &= log->verdict == SR_LEGAL && sr_has_players(row, log) && !log->has_versions &&
                  (log->winner || row->kind == SR_DRAWN || has_timed_out);
    }
    if (has_timed_out &&
        (!row->has_games || wins[row->winner] < sr_reported_games(row, row->winner))) {
        wins[row->winner]++;
    }
    return proves;
}

static void check_result(sr_audit *audit, const sr_row *row) {
    long wins[2];
    long lead;
    sr_count_wins(audit, row, wins, &lead);
    if (!is_proved(audit, row, wins) || reports_copy_as_game(audit, row, wins)) {
        return;
    }
    int winner = wins[0] == wins[1] ? SR_NOBODY : wins[1] > wins[0];
    if (winner == row->winner) {
        check_score(audit, row, wins);
    } else if (winner == SR_NOBODY) {
        sr_add_finding(audit, "wrong-winner", row, log_of(audit, row, row->log_count - 1),
                       "the row says that %s won, but the logs are level at %ld-%ld",
                       sr_name_of(audit, row->players[row->winner]), wins[0], wins[1]);
    } else {
        sr_add_finding(audit, "wrong-winner", row, log_of(audit, row, row->log_count - 1),
                       "the row says that %s won, but the replay says %s",
                       sr_name_of(audit, sr_row_winner(row)),
                       sr_name_of(audit, row->players[winner]));
    }
}

static void report_no_winner(sr_audit *audit, const sr_row *row) {
    const char *first = sr_name_of(audit, row->players[row->players[0] == SR_NOBODY]);
    const char *second = sr_name_of(audit, row->players[1]);
    if (!sr_has_opponent(row)) {
        sr_add_finding(audit, "no-winner", row, nullptr,
                       "%s has no opponent and is not the winner, so the row counts for nothing; "
                       "for a bye or a drop, write \"bye\" or \"drop\" as the opponent",
                       first);
    } else if (*row->winner_text) {
        sr_add_finding(audit, "no-winner", row, nullptr,
                       "the winner \"%s\" is not %s, %s or \"draw\"", row->winner_text, first,
                       second);
    } else {
        sr_add_finding(audit, "no-winner", row, nullptr, "no winner is given for %s against %s",
                       first, second);
    }
}

void sr_check_results(sr_audit *audit) {
    SR_EACH (sr_row, row, audit->rows) {
        if (row->kind == SR_UNREPORTED) {
            report_no_winner(audit, row);
        }
        if (row->log_count > 0) {
            check_result(audit, row);
        } else if (!row->is_ambiguous && sr_has_opponent(row) &&
                   (row->kind == SR_PLAYED || row->kind >= SR_UNREPORTED)) {
            sr_add_finding(audit, "missing-log", row, nullptr, "there is no log of %s against %s",
                           sr_name_of(audit, row->players[0]), sr_name_of(audit, row->players[1]));
        }
    }
}
