/* Logs that are one game up to a point, or under other names: where, and what each says there. */
#include <stdlib.h>
#include <sys/stat.h>

#include "app/paste.h"
#include "audit/audit.h"
#include "log/words.h"
#include "text/escape.h"

enum { CONTEXT = 5 }; /* lines on each side of the one that differs */

/* The file that was quoted last, since the next quote is often from it too. */
typedef struct {
    const char *file;
    sr_buf bytes;
    sr_paste paste;
    sr_unpacker unpacker;
} source;

static void reread(source *s, const char *file) {
    if (s->file && strcmp(s->file, file) == 0) {
        return;
    }
    struct stat status;
    bool can_reread = strcmp(file, "-") != 0 && stat(file, &status) == 0 &&
                      S_ISREG(status.st_mode) && status.st_size <= SR_TEXT_LIMIT;
    size_t size = can_reread ? (size_t)status.st_size : 0;
    FILE *stream = can_reread ? fopen(file, "rb") : nullptr;
    char *place = sr_buf_reserve(&s->bytes, size);
    size = stream ? fread(place, 1, size, stream) : 0;
    if (stream) {
        fclose(stream);
    }
    sr_free_paste(&s->paste);
    sr_split_paste(&s->paste, (sr_span){place, size}, SR_ENTRY_LIMIT);
    s->file = file;
}

static int by_number(const void *number, const void *line) {
    uint32_t other = ((const sr_pasted_line *)line)->number;
    return (*(const uint32_t *)number > other) - (*(const uint32_t *)number < other);
}

/* A log without lines, or one that came through a pipe, is quoted in the notation. */
static void add_quote(sr_buf *out, const source *s, const sr_record *record, size_t at) {
    uint32_t line = at < record->entry_count ? record->entries[at].line : record->result_line;
    const sr_pasted_line *found =
        s->paste.count ? bsearch(&line, s->paste.lines, s->paste.count, sizeof *found, by_number)
                       : nullptr;
    if (found) {
        sr_add_bytes(out, found->text.data, found->text.length);
    } else if (at < record->entry_count) {
        sr_add_entry(out, &record->entries[at]);
    } else if (record->has_result) {
        sr_add_format(out, "result %d wins by %s", record->winner, sr_ending_names[record->ending]);
    } else {
        sr_add(out, "(the log ends)");
    }
}

static json_t *line_json(const source *s, const sr_record *record, size_t at) {
    sr_buf text = {};
    add_quote(&text, s, record, at);
    uint32_t line = at < record->entry_count ? record->entries[at].line : record->result_line;
    json_t *json = json_pack("{so so}", "line", line ? json_integer(line) : json_null(), "text",
                             sr_json_text(sr_buf_text(&text)));
    sr_buf_free(&text);
    return json;
}

/* One line may hold several entries. */
static json_t *lines_json(const source *s, const sr_record *record, size_t first, size_t end,
                          const json_t *apart) {
    json_t *lines = json_array();
    for (size_t at = first; at < end && at < record->entry_count; at++) {
        json_t *line = line_json(s, record, at);
        const json_t *last = json_array_get(lines, json_array_size(lines) - 1);
        if (!record->entries[at].line || !(json_equal(line, last) || json_equal(line, apart))) {
            json_array_append(lines, line);
        }
        json_decref(line);
    }
    return lines;
}

static json_t *side_json(const sr_audit *audit, source *s, const sr_log *log, size_t at) {
    const sr_record *record = sr_open_record(&s->unpacker, log);
    reread(s, log->lines.length ? log->file : "-");
    json_t *there = line_json(s, record, at);
    return json_pack("{so sI so so so so}", "file", sr_json_text(log->file), "game",
                     (json_int_t)log->number, "page", sr_page_json(audit, log), "before",
                     lines_json(s, record, at > CONTEXT ? at - CONTEXT : 0, at, there), "at", there,
                     "after", lines_json(s, record, at + 1, at + 1 + CONTEXT, there));
}

static void add_saying(sr_buf *out, const sr_log *log, const json_t *side) {
    const json_t *at = json_object_get(side, "at");
    json_int_t line = json_integer_value(json_object_get(at, "line"));
    if (line) {
        sr_add_format(out, "line %lld of ", line);
    }
    sr_add_log_name(out, log);
    sr_add_format(out, " says \"%.200s\"", json_string_value(json_object_get(at, "text")));
}

static void report_parting(sr_audit *audit, source sources[2], const sr_log *log) {
    const sr_log *logs[] = {log, sr_log_at(audit, log->kin)};
    json_t *sides = json_array();
    sr_buf text = {};
    for (size_t i = 0; i < 2; i++) {
        json_array_append_new(sides,
                              side_json(audit, &sources[i], logs[i], log->kinship.entries[i]));
        sr_add(&text, i ? ", but " : "");
        add_saying(&text, logs[i], json_array_get(sides, i));
    }
    json_t *finding = sr_add_finding(audit, "copies-disagree", sr_game_of(audit, log)->row, log,
                                     "two logs are of one game until turn %u, and then part: %s",
                                     log->kinship.turn, sr_buf_text(&text));
    json_object_set(finding, "line",
                    json_object_get(json_object_get(json_array_get(sides, 0), "at"), "line"));
    json_object_set_new(finding, "turn", json_integer(log->kinship.turn));
    json_object_set_new(finding, "sides", sides);
    sr_buf_free(&text);
}

static void report_twin(sr_audit *audit, const sr_log *log, const sr_log *twin) {
    sr_buf name = {};
    sr_add_log_name(&name, twin);
    sr_add_format(&name, ", where the players are %s and %s", twin->names[0], twin->names[1]);
    if (twin->row) {
        sr_add_format(&name, " (round %s, on line %u)", sr_round_of(audit, twin->row)->text,
                      twin->row->line);
    }
    sr_add_finding(audit, "duplicate-game", log->row, log,
                   "this game is also handed in under other names, as %s", sr_buf_text(&name));
    sr_buf_free(&name);
}

void sr_check_partings(sr_audit *audit) {
    source *sources = sr_allocate(2, sizeof *sources);
    SR_EACH (sr_log, log, audit->logs) {
        if (log->is_repeat || log->kinship.kin == SR_UNRELATED) {
            continue;
        }
        if (log->game != log->kin) {
            report_twin(audit, log, sr_log_at(audit, log->kin));
        }
        if (log->kinship.kin == SR_PARTS) {
            report_parting(audit, sources, log);
        }
    }
    for (size_t i = 0; i < 2; i++) {
        sr_buf_free(&sources[i].bytes);
        sr_buf_free(&sources[i].unpacker.entries);
        sr_free_paste(&sources[i].paste);
    }
    free(sources);
}
