/* An audit's findings and standings, as JSON, text and a page. */
#include "audit/audit.h"
#include "render/transcript.h"
#include "text/escape.h"
#include "text/grid.h"

json_t *sr_audit_report(const sr_audit *audit) {
    size_t open = 0;
    size_t games = 0;
    json_t *rulings = json_array();
    for (size_t i = 0; i < json_array_size(audit->findings); i++) {
        open += json_is_null(json_object_get(json_array_get(audit->findings, i), "ruling"));
    }
    SR_EACH (sr_log, log, audit->logs) {
        games += log == &SR_ITEMS(audit->logs, sr_log)[log->game];
    }
    SR_EACH (sr_row, row, audit->rows) {
        if (*row->ruling) {
            json_array_append_new(
                rulings, json_pack("{si ss ss ss ss}", "row", (int)row->line, "round", row->round,
                                   "player1", sr_name_of(audit, row->players[0]), "player2",
                                   sr_name_of(audit, row->players[1]), "ruling", row->ruling));
        }
    }
    return json_pack("{so si si si si sO so so}", "results", sr_json_text(audit->results_path),
                     "rows", (int)SR_ITEM_COUNT(audit->rows, sr_row), "games", (int)games, "copies",
                     (int)(SR_ITEM_COUNT(audit->logs, sr_log) - games), "open", (int)open,
                     "findings", audit->findings, "rulings", rulings, "standings",
                     sr_standings(audit));
}

static const char *text_of(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static int number_of(const json_t *object, const char *key) {
    return (int)json_integer_value(json_object_get(object, key));
}

static void add_summary(sr_buf *out, const json_t *report) {
    int open = number_of(report, "open");
    sr_add_format(out, "Rows: %d. Games: %d. Further copies: %d. Open findings: %d. Settled: %d.",
                  number_of(report, "rows"), number_of(report, "games"),
                  number_of(report, "copies"), open,
                  (int)json_array_size(json_object_get(report, "findings")) - open);
}

/* Each finding goes through `escape`, between `before` and `after`. */
static void add_findings(sr_buf *out, const json_t *report, void (*escape)(sr_buf *, const char *),
                         const char *before, const char *after) {
    const json_t *findings = json_object_get(report, "findings");
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);
        sr_buf text = {0};
        sr_add(&text, text_of(finding, "file"));
        if (number_of(finding, "line")) {
            sr_add_format(&text, ":%d", number_of(finding, "line"));
        }
        if (number_of(finding, "game") > 1) {
            sr_add_format(&text, ": game %d", number_of(finding, "game"));
        }
        sr_add_format(&text, ": %s: %s", text_of(finding, "kind"), text_of(finding, "message"));
        if (number_of(finding, "row")) {
            sr_add_format(&text, " [round %s, %s:%d]", text_of(finding, "round"),
                          text_of(report, "results"), number_of(finding, "row"));
        }
        if (text_of(finding, "ruling")) {
            sr_add_format(&text, " Settled: %s", text_of(finding, "ruling"));
        }
        sr_add(out, before);
        escape(out, sr_buf_text(&text));
        sr_add(out, after);
        sr_buf_free(&text);
    }
}

/* Row 0 is the heading. */
static const char *cell_of(sr_buf *scratch, size_t row, const char *key, const json_t *list) {
    const json_t *value = row ? json_object_get(json_array_get(list, row - 1), key) : NULL;
    scratch->length = 0;
    if (json_is_number(value)) {
        sr_add_format(scratch, "%.10g", json_number_value(value));
    } else {
        sr_add(scratch, value ? json_string_value(value) : key);
    }
    return sr_buf_text(scratch);
}

static void add_table(sr_buf *out, const json_t *list, bool as_html) {
    json_t *first = json_array_get(list, 0);
    sr_grid grid = {.columns = json_object_size(first)};
    sr_buf cell = {0};
    sr_add(out, as_html ? "<div class=\"panel scroll\"><table>\n" : "\n");
    for (size_t row = 0; row <= json_array_size(list); row++) {
        sr_add(out, as_html ? "<tr>" : "");
        for (void *at = json_object_iter(first); at; at = json_object_iter_next(first, at)) {
            const char *text = cell_of(&cell, row, json_object_iter_key(at), list);
            if (as_html) {
                sr_add(out, row ? "<td>" : "<th>");
                sr_add_markup(out, text);
                sr_add(out, row ? "</td>" : "</th>");
            } else {
                sr_grid_add(&grid, text, json_is_number(json_object_iter_value(at)));
            }
        }
        sr_add(out, as_html ? "</tr>\n" : "");
    }
    sr_add(out, as_html ? "</table></div>\n" : "");
    sr_add_grid(out, &grid);
    sr_buf_free(&cell);
}

static void add_tables(sr_buf *out, const json_t *report, bool as_html) {
    static const char *const keys[] = {"rulings", "standings"};
    for (size_t i = 0; i < SR_COUNT_OF(keys); i++) {
        if (json_array_size(json_object_get(report, keys[i])) > 0) {
            add_table(out, json_object_get(report, keys[i]), as_html);
        }
    }
}

void sr_add_audit_text(sr_buf *out, const json_t *report) {
    add_findings(out, report, sr_add_plain, "", "\n");
    add_summary(out, report);
    sr_add_char(out, '\n');
    add_tables(out, report, false);
}

void sr_add_audit_page(sr_buf *out, const json_t *report) {
    sr_add_page_head(out, "Findings and standings");
    sr_add(out, "<h1>Findings and standings</h1>\n<p id=\"result\">");
    add_summary(out, report);
    sr_add(out, "</p>\n");
    add_findings(out, report, sr_add_markup, "<p class=\"panel\">", "</p>\n");
    add_tables(out, report, true);
    sr_add(out, "<footer>Made with Starlog, an unofficial tool.</footer>\n</body>\n</html>\n");
}
