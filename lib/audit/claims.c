/* The logs that the log column names. */
#include <stdlib.h>

#include "audit/audit.h"

enum { MOST_NAMED = 4 * SR_MATCH_GAME_LIMIT };

static bool has_game(const sr_row *row, size_t game) {
    for (size_t i = 0; i < row->log_count; i++) {
        if (row->logs[i] == game) {
            return true;
        }
    }
    return false;
}

void sr_claim(sr_audit *audit, sr_row *row, const sr_log *log) {
    sr_log *game = sr_game_of(audit, log);
    if (has_game(row, log->game) || row->log_count == SR_MATCH_GAME_LIMIT) {
        return;
    }
    row->logs[row->log_count++] = log->game;
    if (game->row) {
        sr_add_finding(audit, "duplicate-game", row, log,
                       "this game is also handed in for round %s, on line %u, as %s",
                       sr_round_of(audit, game->row)->text, game->row->line,
                       sr_log_at(audit, log == game ? game->spare : log->game)->file);
    }
    game->row = game->row ? game->row : row;
}

#define BY_NAME "%s"
#define BY_MATCH "%s\n%llx\n%s"

static void list_name(json_t *index, size_t number, const sr_log *log, const char *name) {
    sr_index_add(index, number, BY_NAME, name);
    sr_index_add(index, number, BY_MATCH, name, sr_pair_of(log->players),
                 sr_read_round(log->round).key);
    sr_index_add(index, number, BY_NAME "#%llu", name, (unsigned long long)log->number);
}

/* A name is a game's id, or the end of its path with or without "#" and its number in the file. */
static json_t *list_names(const sr_audit *audit, const json_t *wanted) {
    json_t *index = json_object();
    SR_EACH (sr_log, log, audit->logs) {
        if (json_object_get(wanted, log->id)) {
            list_name(index, sr_log_index(audit, log), log, log->id);
        }
        for (const char *end = log->file; end;
             end = strchr(end, '/') ? strchr(end, '/') + 1 : nullptr) {
            if (json_object_get(wanted, end)) {
                list_name(index, sr_log_index(audit, log), log, end);
            }
        }
    }
    return index;
}

static void report_missing(sr_audit *audit, sr_row *row, const char *name, bool is_there) {
    sr_add_finding(audit, "missing-log", row, nullptr,
                   is_there ? "%s has no game of these players in this round"
                            : "the log %s is not among the logs",
                   name);
    row->is_ambiguous = true;
}

/* A file of many games gives the row those that fit it. */
static void claim_named(sr_audit *audit, sr_row *row, const char *name, const json_t *index) {
    const json_t *lists[] = {sr_index_get(index, BY_NAME, name), nullptr};
    size_t named = json_array_size(lists[0]);
    if (named > 1) {
        lists[0] = sr_index_get(index, BY_MATCH, name, sr_pair_of(row->players),
                                sr_round_of(audit, row)->name.key);
        lists[1] = sr_index_get(index, BY_MATCH, name, sr_pair_of(row->players), "");
    }
    const sr_log *first = nullptr;
    size_t tagged = json_array_size(lists[0]);
    for (size_t i = 0; i < tagged + json_array_size(lists[1]) && i < MOST_NAMED; i++) {
        const sr_log *log =
            sr_log_at(audit, i < tagged ? sr_listed(lists[0], i) : sr_listed(lists[1], i - tagged));
        first = first ? first : log;
        if (strcmp(first->file, log->file) != 0 && first->game != log->game) {
            sr_add_finding(audit, "ambiguous", row, nullptr, "the log %s could be %s or %s", name,
                           first->file, log->file);
            row->is_ambiguous = sr_game_of(audit, log)->is_disputed = true;
            return;
        }
        sr_claim(audit, row, log);
    }
    if (!lists[0] && !lists[1]) {
        report_missing(audit, row, name, named > 0);
    }
}

static void add_names(json_t *names, const char *cell) {
    char *list = sr_copy_text(cell);
    char *rest = nullptr;
    for (char *slash = list; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    for (char *name = strtok_r(list, "|;\n", &rest); name;
         name = strtok_r(nullptr, "|;\n", &rest)) {
        for (size_t end = strlen(name); end > 0 && name[end - 1] == ' ';) {
            name[--end] = '\0';
        }
        while (*name == ' ' || strncmp(name, "./", 2) == 0 || strncmp(name, "../", 3) == 0) {
            name += *name == ' ' ? 1 : strcspn(name, "/") + 1;
        }
        if (*name) {
            json_object_set_new(names, name, json_true());
        }
    }
    free(list);
}

/* The keys are the names, in their order. */
static json_t *names_of(const sr_row *row) {
    json_t *names = json_object();
    for (size_t i = 0; i < 2 && sr_has_opponent(row) && row->kind != SR_FORFEITED; i++) {
        add_names(names, row->log_cells[i]);
    }
    return names;
}

static json_t *wanted_files(const sr_audit *audit) {
    json_t *wanted = json_object();
    SR_EACH (sr_row, row, audit->rows) {
        json_t *names = names_of(row);
        for (void *at = json_object_iter(names); at; at = json_object_iter_next(names, at)) {
            const char *name = json_object_iter_key(at);
            const char *hash = strrchr(name, '#');
            json_object_set_new(wanted, name, json_true());
            json_object_setn_new(wanted, name,
                                 hash && hash > name ? (size_t)(hash - name) : strlen(name),
                                 json_true());
        }
        json_decref(names);
    }
    return wanted;
}

void sr_claim_named_logs(sr_audit *audit) {
    json_t *wanted = wanted_files(audit);
    json_t *index = list_names(audit, wanted);
    SR_EACH (sr_row, row, audit->rows) {
        json_t *names = names_of(row);
        for (void *at = json_object_iter(names); at; at = json_object_iter_next(names, at)) {
            claim_named(audit, row, json_object_iter_key(at), index);
        }
        json_decref(names);
    }
    json_decref(index);
    json_decref(wanted);
}
