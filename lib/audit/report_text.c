/* The report for a terminal, and the standings for a spreadsheet. */
#include "audit/report.h"
#include "text/escape.h"
#include "text/grid.h"

static void add_line(sr_buf *out, sr_buf *text) {
    sr_add_plain(out, sr_buf_text(text));
    sr_add_char(out, '\n');
    text->length = 0;
}

static void add_finding(sr_buf *text, const json_t *report, const json_t *finding) {
    sr_add(text, sr_text_in(finding, "file"));
    if (sr_number_in(finding, "line")) {
        sr_add_format(text, ":%d", sr_number_in(finding, "line"));
    }
    if (sr_number_in(finding, "game") > 1) {
        sr_add_format(text, ": game %d", sr_number_in(finding, "game"));
    }
    sr_add_format(text, ": %s: %s", sr_text_in(finding, "kind"), sr_text_in(finding, "message"));
    if (sr_number_in(finding, "row")) {
        sr_add_format(text, " [round %s, %s:%d]", sr_text_in(finding, "round"),
                      sr_text_in(report, "results"), sr_number_in(finding, "row"));
    }
    if (*sr_text_in(finding, "ruling")) {
        sr_add_format(text, " Settled: %s", sr_text_in(finding, "ruling"));
    }
}

/* The objects' keys are the headings. */
static void add_table(sr_buf *out, const json_t *list) {
    json_t *first = json_array_get(list, 0);
    sr_grid grid = {.columns = json_object_size(first)};
    sr_buf cell = {};
    for (size_t row = 0; first && row <= json_array_size(list); row++) {
        for (void *at = json_object_iter(first); at; at = json_object_iter_next(first, at)) {
            const char *key = json_object_iter_key(at);
            cell.length = 0;
            sr_add_cell(&cell, json_object_get(json_array_get(list, row - 1), key));
            sr_grid_add(&grid, row ? sr_buf_text(&cell) : key,
                        json_is_number(json_object_iter_value(at)));
        }
    }
    if (first) {
        sr_add_char(out, '\n');
        sr_add_grid(out, &grid);
    }
    sr_buf_free(&cell);
}

static json_t *evidence_of(const json_t *match, const json_t *game, bool is_first) {
    sr_buf ending = {};
    sr_buf assumes = {};
    const json_t *word;
    if (game) {
        sr_add_game_ending(&ending, game);
    }
    SR_EACH_IN (word, json_object_get(game, "assumes")) {
        sr_add_format(&assumes, "%s%s", assumes.length ? ", " : "", json_string_value(word));
    }
    json_t *line =
        json_pack("{ss ss ss si ss}", "round", is_first ? sr_text_in(match, "round") : "", "result",
                  is_first ? sr_text_in(match, "result") : "", "game", sr_buf_text(&ending),
                  "copies", sr_number_in(game, "copies"), "assumes", sr_buf_text(&assumes));
    sr_buf_free(&ending);
    sr_buf_free(&assumes);
    return line;
}

static void add_evidence(sr_buf *out, const json_t *report) {
    json_t *lines = json_array();
    const json_t *match;
    SR_EACH_IN (match, json_object_get(report, "matches")) {
        const json_t *games = json_object_get(match, "games");
        for (size_t i = 0; i == 0 || i < json_array_size(games); i++) {
            json_array_append_new(lines, evidence_of(match, json_array_get(games, i), i == 0));
        }
    }
    add_table(out, lines);
    json_decref(lines);
}

void sr_add_audit_text(sr_buf *out, const json_t *report) {
    sr_buf text = {};
    const json_t *item;
    SR_EACH_IN (item, json_object_get(report, "findings")) {
        add_finding(&text, report, item);
        add_line(out, &text);
    }
    SR_EACH_IN (item, json_object_get(report, "passed_over")) {
        sr_add_format(&text, "%s: passed over: %s", sr_text_in(item, "file"),
                      sr_text_in(item, "reason"));
        add_line(out, &text);
    }
    sr_add_summary(&text, report);
    add_line(out, &text);
    if (json_array_size(json_object_get(report, "assumes")) > 0) {
        sr_add_format(out, "%s\n", sr_tables_note);
    }
    add_evidence(out, report);
    add_table(out, json_object_get(report, "rulings"));
    add_table(out, json_object_get(report, "standings"));
    if (json_is_true(json_object_get(report, "provisional"))) {
        sr_add_format(out, "\n%s\n", sr_provisional_note);
    }
    sr_buf_free(&text);
}

void sr_add_standings_csv(sr_buf *out, const json_t *report) {
    const json_t *standings = json_object_get(report, "standings");
    json_t *first = json_array_get(standings, 0);
    sr_buf cell = {};
    for (size_t row = 0; first && row <= json_array_size(standings); row++) {
        for (void *at = json_object_iter(first); at; at = json_object_iter_next(first, at)) {
            const json_t *value =
                json_object_get(json_array_get(standings, row - 1), json_object_iter_key(at));
            cell.length = 0;
            sr_add_cell(&cell, value);
            (json_is_number(value) ? sr_add : sr_add_csv)(out, row ? sr_buf_text(&cell)
                                                                   : json_object_iter_key(at));
            sr_add_char(out, json_object_iter_next(first, at) ? ',' : '\n');
        }
    }
    sr_buf_free(&cell);
}
