/* Which logs belong to which row. Where that is open to doubt, it is a finding and not a guess. */
#include <stdlib.h>

#include "audit/audit.h"

static sr_log *game_of(const sr_audit *audit, const sr_log *log) {
    return &SR_ITEMS(audit->logs, sr_log)[log->game];
}

static bool is_same_pair(const int a[2], const int b[2]) {
    return (a[0] == b[0] && a[1] == b[1]) || (a[0] == b[1] && a[1] == b[0]);
}

/* One player may have copied the log before its last lines were written. */
static bool is_start_of(const sr_log *part, const sr_log *whole) {
    return part->entries.length > 0 && part->entries.length < whole->entries.length &&
           part->verdict == SR_LEGAL && part->players[0] == whole->players[0] &&
           part->players[1] == whole->players[1] &&
           memcmp(part->entries.data, whole->entries.data, part->entries.length) == 0;
}

static void find_copies(sr_audit *audit) {
    json_t *firsts = json_object();
    sr_log *logs = SR_ITEMS(audit->logs, sr_log);
    SR_EACH (sr_log, log, audit->logs) {
        log->players[0] = sr_player_number(audit, log->names[0]);
        log->players[1] = sr_player_number(audit, log->names[1]);
        if (!*log->id || !json_object_get(firsts, log->id)) {
            json_object_set_new(firsts, log->id, json_integer(log - logs));
        }
        log->game = (size_t)json_integer_value(json_object_get(firsts, log->id));
    }
    json_decref(firsts);
    SR_EACH (sr_log, log, audit->logs) {
        SR_EACH (sr_log, other, audit->logs) {
            if (log->seeded) {
                break;
            }
            log->game = is_start_of(game_of(audit, log), other) ? other->game : log->game;
        }
    }
    SR_EACH (sr_log, log, audit->logs) {
        while (game_of(audit, log)->game != log->game) {
            log->game = game_of(audit, log)->game;
        }
    }
}

static bool has_game(const sr_row *row, size_t game) {
    for (size_t i = 0; i < row->log_count; i++) {
        if (row->logs[i] == game) {
            return true;
        }
    }
    return false;
}

static void claim(sr_audit *audit, sr_row *row, const sr_log *log) {
    sr_log *game = game_of(audit, log);
    if (has_game(row, log->game) || row->log_count == SR_MATCH_GAME_LIMIT) {
        return;
    }
    row->logs[row->log_count++] = log->game;
    if (game->row) {
        sr_add_finding(audit, "duplicate-game", row, log,
                       "this game is also handed in for round %s, on line %u, as %s",
                       game->row->round, game->row->line, game->file);
    }
    game->row = game->row ? game->row : row;
}

/* A name is a game's id, or the end of its path with or without "#" and its number in the file. */
static bool is_named(const sr_log *log, const char *name) {
    const char *hash = strrchr(name, '#');
    char *end = NULL;
    bool has_number = hash && strtoull(hash + 1, &end, 10) == log->number && !*end;
    size_t length = has_number ? (size_t)(hash - name) : strlen(name);
    size_t whole = strlen(log->file);
    return strcmp(log->id, name) == 0 ||
           (length <= whole && strncmp(log->file + whole - length, name, length) == 0 &&
            (length == whole || log->file[whole - length - 1] == '/'));
}

static bool fits_tags(const sr_row *row, const sr_log *log) {
    return is_same_pair(row->players, log->players) &&
           (!*log->round || sr_same_round(log->round, row->round));
}

static size_t games_allowed(const sr_audit *audit, const sr_row *row) {
    size_t scored = row->has_games ? (size_t)(row->games[0] + row->games[1]) : 0;
    return scored > audit->best_of ? scored : audit->best_of;
}

/* A file of many games gives the row those that fit it. */
static void claim_named(sr_audit *audit, sr_row *row, const char *name) {
    size_t named = 0;
    size_t before = row->log_count;
    const sr_log *first = NULL;
    SR_EACH (sr_log, log, audit->logs) {
        named += is_named(log, name);
    }
    SR_EACH (sr_log, log, audit->logs) {
        if (!is_named(log, name) || (named > 1 && !fits_tags(row, log))) {
            continue;
        }
        first = first ? first : log;
        if (strcmp(first->file, log->file) != 0 && first->game != log->game) {
            sr_add_finding(audit, "ambiguous", row, NULL, "the log %s could be %s or %s", name,
                           first->file, log->file);
            row->is_ambiguous = game_of(audit, log)->is_disputed = true;
        } else {
            claim(audit, row, log);
        }
    }
    if (!first && row->log_count == before) {
        sr_add_finding(audit, "missing-log", row, NULL,
                       named ? "%s has no game of these players in this round"
                             : "the log %s is not among the files",
                       name);
        row->is_ambiguous = true;
    }
}

static void claim_all_named(sr_audit *audit, sr_row *row) {
    char *list = sr_copy_text(row->log);
    char *rest = NULL;
    for (char *slash = list; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    for (char *name = strtok_r(list, "|;\n", &rest); name; name = strtok_r(NULL, "|;\n", &rest)) {
        for (size_t end = strlen(name); end > 0 && name[end - 1] == ' ';) {
            name[--end] = '\0';
        }
        while (*name == ' ' || strncmp(name, "./", 2) == 0 || strncmp(name, "../", 3) == 0) {
            name += *name == ' ' ? 1 : strcspn(name, "/") + 1;
        }
        claim_named(audit, row, name);
    }
    free(list);
}

static bool seeks_log(const sr_row *row) {
    return !*row->log && row->kind != SR_BYE && row->kind != SR_FORFEITED;
}

/* A game that a row names is that row's, unless this copy of it says that it is this round's. */
static bool may_claim(const sr_audit *audit, const sr_row *row, const sr_log *log) {
    const sr_row *owner = game_of(audit, log)->row;
    return fits_tags(row, log) && (!owner || !*owner->log || *log->round);
}

static const sr_row *find_rival(const sr_audit *audit, const sr_row *row, const sr_log *log) {
    SR_EACH (sr_row, other, audit->rows) {
        if (other != row && seeks_log(other) && may_claim(audit, other, log)) {
            return other;
        }
    }
    return NULL;
}

static void dispute(sr_audit *audit, sr_row *row, const sr_row *rival) {
    sr_buf files = {0};
    row->is_ambiguous = true;
    SR_EACH (sr_log, log, audit->logs) {
        if (may_claim(audit, row, log)) {
            game_of(audit, log)->is_disputed = true;
            sr_add_format(&files, "%s%s#%llu", files.length ? ", " : "", log->file,
                          (unsigned long long)log->number);
        }
    }
    if (rival) {
        sr_add_finding(audit, "ambiguous", row, NULL,
                       "these players also meet on line %u, and a log column must say which of "
                       "these is this row's: %s",
                       rival->line, sr_buf_text(&files));
    } else {
        sr_add_finding(
            audit, "ambiguous", row, NULL,
            "more games fit than the match has; give a log column, a score or --best-of: %s",
            sr_buf_text(&files));
    }
    sr_buf_free(&files);
}

/* Where two rows have only one game between them, both claim it, and that is the finding. */
static void claim_by_players(sr_audit *audit, sr_row *row) {
    sr_row found = {0};
    const sr_row *rival = NULL;
    SR_EACH (sr_log, log, audit->logs) {
        if (may_claim(audit, row, log) && !has_game(&found, log->game) &&
            found.log_count < SR_MATCH_GAME_LIMIT) {
            found.logs[found.log_count++] = log->game;
            rival = rival ? rival : find_rival(audit, row, log);
        }
    }
    if ((rival && found.log_count > 1) || found.log_count > games_allowed(audit, row)) {
        dispute(audit, row, rival);
        return;
    }
    SR_EACH (sr_log, log, audit->logs) {
        if (may_claim(audit, row, log)) {
            claim(audit, row, log);
        }
    }
}

void sr_pair_logs(sr_audit *audit) {
    find_copies(audit);
    SR_EACH (sr_row, row, audit->rows) {
        if (*row->log && row->kind != SR_BYE && row->kind != SR_FORFEITED) {
            claim_all_named(audit, row);
        }
    }
    SR_EACH (sr_row, row, audit->rows) {
        if (seeks_log(row)) {
            claim_by_players(audit, row);
        }
    }
}
