/* What the parts of an audit share: players by name, and findings. */
#include "audit/audit.h"

#include <stdarg.h>
#include <stdlib.h>

#include "roster/people.h"
#include "text/escape.h"

void sr_start_audit(sr_audit *audit) {
    audit->names = json_array();
    audit->findings = json_array();
    audit->passed_over = json_array();
    audit->numbers = json_object();
    sr_buf_reserve(&audit->rounds, 0);
    sr_buf_reserve(&audit->rows, 0);
    sr_buf_reserve(&audit->logs, 0);
}

void sr_run_audit(sr_audit *audit) {
    sr_pass_over_files(audit);
    sr_find_copies(audit);
    sr_claim_named_logs(audit);
    sr_pair_logs(audit);
    sr_check_schedule(audit);
    sr_check_results(audit);
    sr_check_games(audit);
    sr_check_partings(audit);
    sr_check_setups(audit);
    sr_check_deals(audit);
}

void sr_free_audit(sr_audit *audit) {
    SR_EACH (sr_log, log, audit->logs) {
        sr_free_log(log);
    }
    json_t *values[] = {audit->sheet,   audit->names,    audit->numbers,
                        audit->aliases, audit->findings, audit->passed_over};
    for (size_t i = 0; i < SR_COUNT_OF(values); i++) {
        json_decref(values[i]);
    }
    sr_buf_free(&audit->rounds);
    sr_buf_free(&audit->rows);
    sr_buf_free(&audit->logs);
}

/* Turns an alias into the registered name, and returns the key of that. */
static char *key_of(const sr_audit *audit, const char **name) {
    char *key = sr_name_key(*name);
    const char *registered = json_string_value(json_object_get(audit->aliases, key));
    if (registered) {
        free(key);
        *name = registered;
        key = sr_name_key(registered);
    }
    return key;
}

static int number_of(const sr_audit *audit, const char *key) {
    const json_t *number = json_object_get(audit->numbers, key);
    return number ? (int)json_integer_value(number) : SR_NOBODY;
}

int sr_known_player(const sr_audit *audit, const char *name) {
    char *key = key_of(audit, &name);
    int number = number_of(audit, key);
    free(key);
    return number;
}

int sr_player_number(sr_audit *audit, const char *name) {
    char *key = key_of(audit, &name);
    int number = number_of(audit, key);
    if (*key && number == SR_NOBODY) {
        number = (int)json_array_size(audit->names);
        json_object_set_new_nocheck(audit->numbers, key, json_integer(number));
        json_array_append_new(audit->names, sr_json_text(name));
    }
    free(key);
    return number;
}

const char *sr_name_of(const sr_audit *audit, int player) {
    return player == SR_NOBODY ? "nobody"
                               : json_string_value(json_array_get(audit->names, (size_t)player));
}

/* A score may be written from either player's side. */
long sr_reported_games(const sr_row *row, int side) {
    int higher = row->games[1] > row->games[0];
    return row->games[row->winner == SR_NOBODY ? side : side == row->winner ? higher : !higher];
}

long sr_most_wins(const sr_row *row, int side) {
    long best_of = (long)row->best_of;
    return row->has_games             ? sr_reported_games(row, side)
           : row->winner == SR_NOBODY ? best_of
                                      : best_of / 2 + (side == row->winner);
}

void sr_count_wins(const sr_audit *audit, const sr_row *row, long wins[2], long *lead) {
    wins[0] = wins[1] = *lead = 0;
    for (size_t i = 0; i < row->log_count; i++) {
        const sr_log *log = sr_log_at(audit, row->logs[i]);
        if (log->verdict == SR_LEGAL && log->winner && !log->has_versions &&
            sr_has_players(row, log)) {
            int first = log->players[0] == row->players[1];
            wins[(log->winner - 1) ^ first]++;
            *lead += log->authority[first] - log->authority[!first];
        }
    }
}

json_t *sr_page_json(const sr_audit *audit, const sr_log *log) {
    sr_buf name = {};
    bool has_page =
        log && audit->has_pages && sr_add_page_name(&name, log, sr_log_index(audit, log));
    json_t *page = has_page ? json_string(sr_buf_text(&name)) : json_null();
    sr_buf_free(&name);
    return page;
}

/* The place to open is the log's, if there is one, and else the row's. */
json_t *sr_add_finding(sr_audit *audit, const char *kind, const sr_row *row, const sr_log *log,
                       const char *format, ...) {
    char message[4096];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    uint32_t line = log ? log->line : row->line;
    json_t *finding =
        json_pack("{ss so so so so ss? so ss? so so}", "kind", kind, "file",
                  sr_json_text(log ? log->file : audit->results_path), "line",
                  line ? json_integer(line) : json_null(), "game",
                  log ? json_integer((json_int_t)log->number) : json_null(), "row",
                  row ? json_integer(row->line) : json_null(), "round",
                  row ? sr_round_of(audit, row)->text : nullptr, "message", sr_json_text(message),
                  "ruling", row && *row->ruling ? row->ruling : nullptr, "turn",
                  log && log->turns ? json_integer(log->turns) : json_null(), "page",
                  sr_page_json(audit, log));
    json_array_append_new(audit->findings, finding);
    if (row && !*row->ruling) {
        SR_ITEMS(audit->rows, sr_row)[row - SR_ITEMS(audit->rows, sr_row)].open++;
    }
    return finding;
}
