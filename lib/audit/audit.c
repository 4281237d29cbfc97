/* What the parts of an audit share: players by name, logs, and findings. */
#include "audit/audit.h"

#include <stdarg.h>
#include <stdlib.h>

#include "roster/people.h"
#include "text/escape.h"

void sr_start_audit(sr_audit *audit) {
    audit->names = json_array();
    audit->findings = json_array();
    audit->numbers = json_object();
    sr_buf_reserve(&audit->rows, 0);
    sr_buf_reserve(&audit->logs, 0);
}

void sr_free_audit(sr_audit *audit) {
    SR_EACH (sr_log, log, audit->logs) {
        char *texts[] = {log->file,  log->names[0], log->names[1],
                         log->round, log->table,    log->message};
        for (size_t i = 0; i < SR_COUNT_OF(texts); i++) {
            free(texts[i]);
        }
        sr_buf_free(&log->entries);
    }
    json_t *values[] = {audit->sheet, audit->names, audit->numbers, audit->aliases,
                        audit->findings};
    for (size_t i = 0; i < SR_COUNT_OF(values); i++) {
        json_decref(values[i]);
    }
    sr_buf_free(&audit->rows);
    sr_buf_free(&audit->logs);
}

static char *copy_tag(const sr_record *record, const char *name) {
    const char *value = sr_tag_value(record, name);
    return sr_copy_text(value ? value : "");
}

void sr_describe_log(sr_log *log, const sr_source *game, const sr_judgement *judgement) {
    const sr_record *record = game->record;
    const sr_setup *setup = &record->setup;
    *log = (sr_log){.file = sr_copy_text(game->file),
                    .names = {sr_copy_text(record->players[0]), sr_copy_text(record->players[1])},
                    .round = copy_tag(record, "Round"),
                    .table = copy_tag(record, "Table"),
                    .message = sr_copy_text(judgement->fault.message),
                    .number = game->number,
                    .verdict = judgement->verdict,
                    .line = judgement->fault.line,
                    .winner = judgement->winner,
                    .turns = judgement->turns,
                    .authority = {judgement->authority[0], judgement->authority[1]},
                    .sets = judgement->sets,
                    .seeded = setup->seeded,
                    .is_arranged = setup->position != NULL};
    memcpy(log->seed, setup->seed, SR_SEED_BYTES);
    if (record->flaw.rule == SR_OK) {
        sr_record_id(log->id, record);
    }
    for (size_t i = 0; !setup->seeded && i < record->entry_count; i++) {
        sr_add_bytes(&log->entries, &record->entries[i], offsetof(sr_entry, line));
    }
}

bool sr_same_round(const char *a, const char *b) {
    sr_buf keys[2] = {{0}};
    sr_add_place(&keys[0], a);
    sr_add_place(&keys[1], b);
    bool same = strcmp(sr_buf_text(&keys[0]), sr_buf_text(&keys[1])) == 0;
    sr_buf_free(&keys[0]);
    sr_buf_free(&keys[1]);
    return same;
}

int sr_player_number(sr_audit *audit, const char *name) {
    char *key = sr_name_key(name);
    const char *registered = json_string_value(json_object_get(audit->aliases, key));
    if (registered) {
        free(key);
        key = sr_name_key(name = registered);
    }
    if (*key && !json_object_get(audit->numbers, key)) {
        json_object_set_new(audit->numbers, key,
                            json_integer((json_int_t)json_array_size(audit->names)));
        json_array_append_new(audit->names, sr_json_text(name));
    }
    int number = *key ? (int)json_integer_value(json_object_get(audit->numbers, key)) : SR_NOBODY;
    free(key);
    return number;
}

const char *sr_name_of(const sr_audit *audit, int player) {
    return player == SR_NOBODY ? "nobody"
                               : json_string_value(json_array_get(audit->names, (size_t)player));
}

/* The place to open is the log's, if there is one, and else the row's. */
void sr_add_finding(sr_audit *audit, const char *kind, const sr_row *row, const sr_log *log,
                    const char *format, ...) {
    char message[2048];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    uint32_t line = log ? log->line : row->line;
    json_array_append_new(audit->findings,
                          json_pack("{ss so so so so ss? so ss?}", "kind", kind, "file",
                                    sr_json_text(log ? log->file : audit->results_path), "line",
                                    line ? json_integer(line) : json_null(), "game",
                                    log ? json_integer((json_int_t)log->number) : json_null(),
                                    "row", row ? json_integer(row->line) : json_null(), "round",
                                    row ? row->round : NULL, "message", sr_json_text(message),
                                    "ruling", row && *row->ruling ? row->ruling : NULL));
}
