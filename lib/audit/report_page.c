/* The report as a page, with links to the games' pages where there are any. */
#include <ctype.h>

#include "audit/report.h"
#include "render/transcript.h"
#include "text/escape.h"

static const unsigned char style[] = {
#embed "lib/render/page/audit.css" suffix(, 0)
};

static void add_element(sr_buf *out, const char *start, const char *text, const char *end) {
    sr_add(out, start);
    sr_add_markup(out, text);
    sr_add(out, end);
}

/* A name, which may open a message, keeps its spelling. */
static void add_sentence(sr_buf *out, const char *text) {
    static const char *const openers[] = {"the ", "this ", "these ", "there ",   "two ",  "only ",
                                          "a ",   "no ",   "more ",  "another ", "turn ", "in "};
    size_t start = out->length;
    sr_add_markup(out, text);
    for (size_t i = 0; i < SR_COUNT_OF(openers); i++) {
        if (sr_has_prefix(sr_span_of(text), openers[i])) {
            out->data[start] = (char)toupper((uint8_t)*text);
        }
    }
    sr_add(out, ". ");
}

/* Of anything with a file, a game and a page. Without a turn, a page opens at its fault. */
static void add_link(sr_buf *out, const json_t *place, int turn, int line) {
    const char *page = sr_text_in(place, "page");
    sr_add_format(out, *page ? "<a href=\"%s" : "<span class=\"faint%s", page);
    if (*page && turn) {
        sr_add_format(out, "#turn-%d", turn);
    }
    add_element(out, "\">", sr_text_in(place, "file"), "");
    if (sr_number_in(place, "game") > 1) {
        sr_add_format(out, ", game %d", sr_number_in(place, "game"));
    }
    if (line) {
        sr_add_format(out, ", line %d", line);
    }
    sr_add(out, *page ? "</a>" : "</span>");
}

static void add_quoted_line(sr_buf *out, const json_t *line, const char *start) {
    sr_add_format(out, "%s<td>%.0d</td>", start, sr_number_in(line, "line"));
    add_element(out, "<td>", sr_text_in(line, "text"), "</td></tr>\n");
}

static void add_sides(sr_buf *out, const json_t *finding) {
    const json_t *side;
    const json_t *line;
    sr_add(out, "<div class=\"sides\">\n");
    SR_EACH_IN (side, json_object_get(finding, "sides")) {
        sr_add(out, "<table><caption>");
        add_link(out, side, sr_number_in(finding, "turn"), 0);
        sr_add(out, "</caption>\n");
        SR_EACH_IN (line, json_object_get(side, "before")) {
            add_quoted_line(out, line, "<tr>");
        }
        add_quoted_line(out, json_object_get(side, "at"), "<tr class=\"parting\">");
        SR_EACH_IN (line, json_object_get(side, "after")) {
            add_quoted_line(out, line, "<tr>");
        }
        sr_add(out, "</table>\n");
    }
    sr_add(out, "</div>\n");
}

static void add_finding(sr_buf *out, const json_t *finding) {
    const char *kind = sr_text_in(finding, "kind");
    bool opens_at_fault = false;
    for (enum sr_verdict verdict = SR_ILLEGAL; verdict <= SR_UNREADABLE; verdict++) {
        opens_at_fault |= strcmp(kind, sr_verdict_name(verdict)) == 0;
    }
    sr_add_format(out, "<li><span class=\"kind\">%s</span> ", kind);
    add_sentence(out, sr_text_in(finding, "message"));
    add_link(out, finding, opens_at_fault ? 0 : sr_number_in(finding, "turn"),
             sr_number_in(finding, "line"));
    if (json_object_get(finding, "sides")) {
        add_sides(out, finding);
    }
    sr_add(out, "</li>\n");
}

static void add_round(sr_buf *out, const json_t *match, const json_t *before) {
    const char *round = sr_text_in(match, "round");
    if (strcmp(round, sr_text_in(before, "round")) != 0 ||
        strcmp(sr_text_in(match, "stage"), sr_text_in(before, "stage")) != 0) {
        bool is_knockout = strcmp(sr_text_in(match, "stage"), "knockout") == 0;
        add_element(out,
                    !isdigit((uint8_t)*round) || !isdigit((uint8_t)round[strlen(round) - 1])
                        ? "<h3>"
                    : is_knockout ? "<h3>Knockout round "
                                  : "<h3>Round ",
                    round, "</h3>\n");
    }
}

static void add_group(sr_buf *out, const json_t *findings, const json_t *places,
                      const json_t *match) {
    const char *ruling = sr_text_in(json_array_get(findings, sr_listed(places, 0)), "ruling");
    sr_add(out, "<article class=\"panel\">");
    if (match) {
        const char *names[] = {sr_text_in(match, "player1"), sr_text_in(match, "player2")};
        add_element(out, "<h4>", names[0], *names[0] && *names[1] ? " against " : "");
        add_element(out, "", names[1], "</h4>\n");
        add_element(out, "<p class=\"faint\">Reported: ", sr_text_in(match, "result"), ".</p>\n");
    }
    sr_add(out, "<ul>\n");
    for (size_t i = 0; i < json_array_size(places); i++) {
        add_finding(out, json_array_get(findings, sr_listed(places, i)));
    }
    sr_add(out, "</ul>");
    if (*ruling) {
        add_element(out, "<p><b>Ruling:</b> ", ruling, "</p>");
    }
    sr_add(out, "</article>\n");
}

static void add_findings(sr_buf *out, const json_t *report, bool are_open) {
    const json_t *findings = json_object_get(report, "findings");
    json_t *by_row = json_object();
    for (size_t i = 0; i < json_array_size(findings); i++) {
        if (!*sr_text_in(json_array_get(findings, i), "ruling") == are_open) {
            sr_index_add(by_row, i, "%d", sr_number_in(json_array_get(findings, i), "row"));
        }
    }
    sr_add(out, are_open ? "<section id=\"open\"><h2>Open findings</h2>\n"
                         : "<section id=\"settled\"><h2>Settled findings</h2>\n");
    sr_add(out, json_object_size(by_row) ? "" : "<p>There are none.</p>\n");
    const json_t *match;
    const json_t *before = nullptr;
    SR_EACH_IN (match, json_object_get(report, "matches")) {
        const json_t *places = sr_index_get(by_row, "%d", sr_number_in(match, "row"));
        if (places) {
            add_round(out, match, before);
            add_group(out, findings, places, match);
            before = match;
        }
    }
    if (sr_index_get(by_row, "0")) {
        sr_add(out, "<h3>Logs of no row</h3>\n");
        add_group(out, findings, sr_index_get(by_row, "0"), nullptr);
    }
    sr_add(out, "</section>\n");
    json_decref(by_row);
}

static const struct {
    const char *key, *heading, *meaning;
} columns[] = {
    {"rank", "Rank", nullptr},
    {"player", "Player", nullptr},
    {"points", "Pts", "Swiss points"},
    {"won", "W-D-L", "Swiss matches won, drawn and lost"},
    {"opponents", "Opp", "the sum of the opponents' points"},
    {"head-to-head", "H2H", "points among those who are level"},
    {"wins", "Wins", "matches won"},
    {"games", "Games", "games won less games lost"},
    {"authority", "Auth", "the sum of final leads in Authority"},
    {"omw", "OMW", "the opponents' match-win percentage"},
    {"gw", "GW", "the game-win percentage"},
    {"ogw", "OGW", "the opponents' game-win percentage"},
};

/* What does not fit a column on a phone goes under the name. */
static void add_player(sr_buf *out, const json_t *standing) {
    int open = sr_number_in(standing, "open");
    add_element(out, "<th scope=\"row\">", sr_text_in(standing, "player"), "");
    if (*sr_text_in(standing, "knockout")) {
        add_element(out, "<small>", sr_text_in(standing, "knockout"), "</small>");
    }
    sr_add(out, json_is_true(json_object_get(standing, "dropped")) ? "<small>dropped</small>" : "");
    if (open) {
        sr_add_format(out, "<small class=\"open\">%d open finding%s</small>", open,
                      open > 1 ? "s" : "");
    }
    sr_add(out, "</th>");
}

static void add_standing_cell(sr_buf *out, const json_t *standing, const char *key) {
    const json_t *value = json_object_get(standing, key);
    if (strcmp(key, "player") == 0) {
        add_player(out, standing);
    } else if (strcmp(key, "won") == 0) {
        sr_add_format(out, "<td>%d-%d-%d</td>", sr_number_in(standing, "won"),
                      sr_number_in(standing, "drawn"), sr_number_in(standing, "lost"));
    } else {
        sr_add_format(out, sr_has_suffix(sr_span_of(key), "w") ? "<td>%.1f</td>" : "<td>%g</td>",
                      json_number_value(value));
    }
}

static void add_meaning(sr_buf *legend, size_t column) {
    if (columns[column].meaning) {
        sr_add_format(legend, "%s: %s. ", columns[column].heading, columns[column].meaning);
    }
}

static void add_standings(sr_buf *out, const json_t *report) {
    const json_t *standings = json_object_get(report, "standings");
    json_t *first = json_array_get(standings, 0);
    size_t shown[SR_COUNT_OF(columns)];
    size_t count = 0;
    sr_buf legend = {};
    sr_add(out, "<section id=\"standings\"><h2>Standings</h2>\n");
    if (json_is_true(json_object_get(report, "provisional"))) {
        add_element(out, "<p class=\"open\">", sr_provisional_note, "</p>\n");
    }
    sr_add(out, "<div class=\"panel scroll\"><table><thead><tr>");
    for (void *at = json_object_iter(first); at; at = json_object_iter_next(first, at)) {
        for (size_t i = 0; i < SR_COUNT_OF(columns); i++) {
            if (strcmp(columns[i].key, json_object_iter_key(at)) == 0) {
                shown[count++] = i;
                add_element(out, "<th scope=\"col\">", columns[i].heading, "</th>");
                add_meaning(&legend, i);
            }
        }
    }
    sr_add(out, "</tr></thead>\n<tbody>\n");
    const json_t *standing;
    SR_EACH_IN (standing, standings) {
        sr_add(out, "<tr>");
        for (size_t i = 0; i < count; i++) {
            add_standing_cell(out, standing, columns[shown[i]].key);
        }
        sr_add(out, "</tr>\n");
    }
    add_element(out, "</tbody></table></div>\n<p class=\"faint\">", sr_buf_text(&legend),
                "</p></section>\n");
    sr_buf_free(&legend);
}

static void add_game(sr_buf *out, const json_t *game) {
    sr_buf text = {};
    const json_t *word;
    int copies = sr_number_in(game, "copies");
    sr_add_game_ending(&text, game);
    sr_add_format(&text, "; %d %s", copies, copies == 1 ? "copy" : "copies");
    SR_EACH_IN (word, json_object_get(game, "assumes")) {
        for (size_t i = 0; i < SR_ASSUMPTION_COUNT; i++) {
            if (strcmp(sr_assumption_defs[i].word, json_string_value(word)) == 0) {
                sr_add_format(&text, "%s %s",
                              word_place ? "," : "; taken on trust:", sr_assumption_defs[i].phrase);
            }
        }
    }
    sr_add(out, "<p>");
    add_link(out, game, 0, 0);
    add_element(out, ": ", sr_buf_text(&text), ".</p>\n");
    sr_buf_free(&text);
}

static void add_results(sr_buf *out, const json_t *report) {
    const json_t *match;
    const json_t *game;
    const json_t *before = nullptr;
    sr_add(out, "<section id=\"results\"><h2>Results and their logs</h2>\n");
    if (json_array_size(json_object_get(report, "assumes")) > 0) {
        add_element(out, "<p>", sr_tables_note, "</p>\n");
    }
    SR_EACH_IN (match, json_object_get(report, "matches")) {
        add_round(out, match, before);
        add_element(out, "<article><h4>", sr_text_in(match, "result"), "</h4>\n");
        SR_EACH_IN (game, json_object_get(match, "games")) {
            add_game(out, game);
        }
        sr_add(out, "</article>\n");
        before = match;
    }
    sr_add(out, "</section>\n");
}

static void add_list(sr_buf *out, const json_t *items, const char *title,
                     void (*add_item)(sr_buf *, const json_t *)) {
    const json_t *item;
    if (json_array_size(items) > 0) {
        add_element(out, "<section><h2>", title, "</h2>\n<ul>\n");
        SR_EACH_IN (item, items) {
            sr_add(out, "<li>");
            add_item(out, item);
            sr_add(out, "</li>\n");
        }
        sr_add(out, "</ul></section>\n");
    }
}

static void add_ruling(sr_buf *out, const json_t *ruling) {
    add_element(out, "", sr_text_in(ruling, "player1"), " against ");
    add_element(out, "", sr_text_in(ruling, "player2"), ", round ");
    add_element(out, "", sr_text_in(ruling, "round"), ": ");
    sr_add_markup(out, sr_text_in(ruling, "ruling"));
}

static void add_passed_file(sr_buf *out, const json_t *file) {
    add_element(out, "", sr_text_in(file, "file"), ": ");
    sr_add_markup(out, sr_text_in(file, "reason"));
}

void sr_add_audit_page(sr_buf *out, const json_t *report) {
    sr_add_page_head(out, "Findings and standings", (const char *)style);
    sr_add(out, SR_AUDIT_MARK "\n<h1>Findings and standings</h1>\n<p id=\"result\">");
    sr_add_summary(out, report);
    sr_add(
        out,
        "</p>\n<p class=\"contents\"><a href=\"#open\">Open</a> <a href=\"#settled\">Settled</a> "
        "<a href=\"#standings\">Standings</a> <a href=\"#results\">Results</a></p>\n");
    add_findings(out, report, true);
    add_findings(out, report, false);
    add_standings(out, report);
    add_results(out, report);
    add_list(out, json_object_get(report, "rulings"), "Rulings", add_ruling);
    add_list(out, json_object_get(report, "passed_over"), "Files passed over", add_passed_file);
    sr_add(out,
           "<footer>Made with Starlog, an unofficial tool.</footer>\n</div>\n</body>\n</html>\n");
}
