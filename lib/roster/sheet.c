#include "roster/sheet.h"

#include <csv.h>
#include <ctype.h>

#include "log/lines.h"
#include "text/kinds.h"

typedef struct {
    bool (*is_start)(void *context, json_t *row);
    void *context;
    json_t *rows, *row;
    uint32_t line;
    bool has_text;
} reader;

const char *sr_cell(const json_t *row, size_t column) {
    const char *text = json_string_value(json_array_get(row, column));
    return text ? text : "";
}

uint32_t sr_row_line(const json_t *row) {
    return (uint32_t)json_integer_value(json_array_get(row, 0));
}

bool sr_cell_is(const char *cell, const char *word) {
    for (; *cell; cell++) {
        if (isalnum((uint8_t)*cell) && tolower((uint8_t)*cell) != *word++) {
            return false;
        }
    }
    return !*word;
}

bool sr_cell_is_any(const char *cell, const char *const *words) {
    while (*words && !sr_cell_is(cell, *words)) {
        words++;
    }
    return *words != nullptr;
}

size_t sr_find_heading(const json_t *row, const char *const *headings, size_t from) {
    for (; *headings; headings++) {
        for (size_t column = from; column < json_array_size(row); column++) {
            if (sr_cell_is(sr_cell(row, column), *headings)) {
                return column;
            }
        }
    }
    return 0;
}

/* Spaces inside quotes go too, and no-break spaces. */
static sr_span trimmed(sr_span cell) {
    for (size_t before = 0; cell.length != before;) {
        before = cell.length;
        size_t lead = strchr(" \t\r\n", *cell.data)                       ? 1
                      : before > 1 && memcmp(cell.data, "\u00A0", 2) == 0 ? 2
                                                                          : 0;
        const char *end = cell.data + before;
        size_t tail = lead                                              ? 0
                      : strchr(" \t\r\n", end[-1])                      ? 1
                      : before > 1 && memcmp(end - 2, "\u00A0", 2) == 0 ? 2
                                                                        : 0;
        cell = (sr_span){cell.data + lead, before - lead - tail};
        before = cell.length ? before : 0;
    }
    return cell;
}

static void on_cell(void *bytes, size_t length, void *context) {
    reader *in = context;
    sr_span cell = trimmed((sr_span){bytes, length});
    in->row = in->row ? in->row : json_pack("[i]", (int)in->line);
    json_array_append_new(in->row, json_stringn_nocheck(cell.length ? cell.data : "", cell.length));
    in->has_text |= cell.length > 0;
}

static void on_row(int, void *context) {
    reader *in = context;
    if (in->has_text && (json_array_size(in->rows) > 0 || in->is_start(in->context, in->row))) {
        json_array_append(in->rows, in->row);
    }
    json_decref(in->row);
    in->row = nullptr;
    in->has_text = false;
}

/* Fed line by line, so that each row knows its line. */
static void parse(reader *in, sr_span text, unsigned char delimiter, sr_buf *why) {
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, delimiter);
    sr_lines lines = {text, 0};
    sr_record checked;
    sr_clear_record(&checked);
    for (sr_span line;
         sr_next_line(&lines, &line) && sr_check_line(&checked, line, lines.number);) {
        in->line = lines.number;
        csv_parse(&parser, line.data, line.length, on_cell, on_row, in);
        csv_parse(&parser, "\n", 1, on_cell, on_row, in);
        if (json_array_size(in->rows) > 1 + SR_SHEET_ROW_LIMIT) {
            sr_set_flaw(&checked, SR_RULE_LIMIT, lines.number,
                        "there are more than the limit of %d rows", SR_SHEET_ROW_LIMIT);
            break;
        }
    }
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, on_cell, on_row, in) != 0 && json_array_size(in->rows) > 0) {
        sr_set_flaw(&checked, SR_RULE_UNREADABLE, in->row ? sr_row_line(in->row) : in->line,
                    "a quote is never closed");
    }
    csv_free(&parser);
    json_decref(in->row);
    if (checked.flaw.rule != SR_OK) {
        sr_add_format(why, "%u: %s", checked.flaw.line, checked.flaw.message);
    }
}

json_t *sr_read_sheet(sr_span text, bool (*is_start)(void *context, json_t *row), void *context,
                      sr_buf *why) {
    const char *kind = sr_foreign_kind(text);
    if (kind) {
        sr_add_format(why, "1: this is %s", kind);
    }
    for (const char *delimiter = "\t;,"; *delimiter && why->length == 0; delimiter++) {
        reader in = {.is_start = is_start, .context = context, .rows = json_array()};
        parse(&in, text, (unsigned char)*delimiter, why);
        if (json_array_size(in.rows) > 0 && why->length == 0) {
            return in.rows;
        }
        json_decref(in.rows);
    }
    return nullptr;
}
