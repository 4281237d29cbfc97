#include "audit/report.h"

#include <stdlib.h>

#include "audit/outcome.h"
#include "render/verdict.h"
#include "text/escape.h"

const char sr_provisional_note[] = "Open findings could change these standings.";
const char sr_tables_note[] =
    "The seeds derive from tables. It is taken on trust that the rounds, the tables and the order "
    "of each row's names were posted before any secret was revealed.";

static json_t *name_json(const sr_audit *audit, int player) {
    return player == SR_NOBODY ? json_null() : json_string(sr_name_of(audit, player));
}

static json_t *game_json(const sr_audit *audit, const sr_log *game) {
    return json_pack("{so sI ss? ss so ss si si sb so so}", "file", sr_json_text(game->file),
                     "game", (json_int_t)game->number, "id", *game->id ? game->id : nullptr,
                     "verdict", sr_verdict_name(game->verdict), "winner",
                     name_json(audit, game->verdict == SR_LEGAL ? sr_log_winner(game) : SR_NOBODY),
                     "ending", sr_ending_names[game->ending], "turns", game->turns, "copies",
                     (int)game->copies, "copies_disagree", game->has_versions, "assumes",
                     sr_assumptions_json(game->assumes), "page", sr_page_json(audit, game));
}

static json_t *match_json(const sr_audit *audit, const sr_row *row) {
    const sr_round *round = sr_round_of(audit, row);
    sr_buf result = {};
    sr_add_outcome(&result, audit, row);
    json_t *games = json_array();
    for (size_t i = 0; i < row->log_count; i++) {
        json_array_append_new(games, game_json(audit, sr_log_at(audit, row->logs[i])));
    }
    json_t *json =
        json_pack("{si ss ss so so so so so}", "row", (int)row->line, "round", round->text, "stage",
                  round->is_knockout ? "knockout" : "swiss", "player1",
                  name_json(audit, row->players[0]), "player2", name_json(audit, row->players[1]),
                  "winner", name_json(audit, sr_row_winner(row)), "result",
                  sr_json_text(sr_buf_text(&result)), "games", games);
    sr_buf_free(&result);
    return json;
}

typedef struct {
    uint64_t key;
    const sr_row *row;
} slot;

static int by_key(const void *a, const void *b) {
    const slot *slots[] = {a, b};
    int order = (slots[0]->key > slots[1]->key) - (slots[0]->key < slots[1]->key);
    return order ? order : (slots[0]->row > slots[1]->row) - (slots[0]->row < slots[1]->row);
}

static json_t *matches_json(const sr_audit *audit) {
    size_t count = SR_ITEM_COUNT(audit->rows, sr_row);
    slot *slots = sr_allocate(count, sizeof *slots);
    for (size_t i = 0; i < count; i++) {
        const sr_row *row = &SR_ITEMS(audit->rows, sr_row)[i];
        slots[i] = (slot){(uint64_t)sr_round_of(audit, row)->ordinal << 32 | row->round, row};
    }
    qsort(slots, count, sizeof *slots, by_key);
    json_t *matches = json_array();
    for (size_t i = 0; i < count; i++) {
        json_array_append_new(matches, match_json(audit, slots[i].row));
    }
    free(slots);
    return matches;
}

static json_t *rulings_json(const sr_audit *audit) {
    json_t *rulings = json_array();
    SR_EACH (sr_row, row, audit->rows) {
        if (*row->ruling) {
            json_array_append_new(rulings, json_pack("{si ss ss ss ss}", "row", (int)row->line,
                                                     "round", sr_round_of(audit, row)->text,
                                                     "player1", sr_name_of(audit, row->players[0]),
                                                     "player2", sr_name_of(audit, row->players[1]),
                                                     "ruling", row->ruling));
        }
    }
    return rulings;
}

json_t *sr_audit_report(const sr_audit *audit) {
    int open = 0;
    int games = 0;
    const json_t *finding;
    SR_EACH_IN (finding, audit->findings) {
        open += !*sr_text_in(finding, "ruling");
    }
    SR_EACH (sr_log, log, audit->logs) {
        games += log == sr_game_of(audit, log);
    }
    return json_pack(
        "{so si si si si sb so sO so sO so so}", "results", sr_json_text(audit->results_path),
        "rows", (int)SR_ITEM_COUNT(audit->rows, sr_row), "games", games, "copies",
        (int)SR_ITEM_COUNT(audit->logs, sr_log) - games, "open", open, "provisional", open > 0,
        "assumes", audit->trusts_tables ? json_pack("[s]", "tables") : json_array(), "findings",
        audit->findings, "rulings", rulings_json(audit), "passed_over", audit->passed_over,
        "matches", matches_json(audit), "standings", sr_standings(audit));
}

const char *sr_text_in(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

int sr_number_in(const json_t *object, const char *key) {
    return (int)json_integer_value(json_object_get(object, key));
}

void sr_add_summary(sr_buf *out, const json_t *report) {
    int open = sr_number_in(report, "open");
    sr_add_format(out, "Rows: %d. Games: %d. Further copies: %d. Open findings: %d. Settled: %d.",
                  sr_number_in(report, "rows"), sr_number_in(report, "games"),
                  sr_number_in(report, "copies"), open,
                  (int)json_array_size(json_object_get(report, "findings")) - open);
}

void sr_add_cell(sr_buf *out, const json_t *value) {
    if (json_is_number(value)) {
        sr_add_format(out, "%.10g", json_number_value(value));
    } else {
        sr_add(out, json_is_string(value) ? json_string_value(value)
                    : json_is_true(value) ? "yes"
                                          : "");
    }
}

void sr_add_game_ending(sr_buf *out, const json_t *game) {
    const char *ending = sr_text_in(game, "ending");
    if (json_is_true(json_object_get(game, "copies_disagree"))) {
        sr_add(out, "its copies disagree");
    } else if (*sr_text_in(game, "winner")) {
        bool is_usual = strcmp(ending, sr_ending_names[SR_DEFEAT]) == 0;
        const char *how = strcmp(ending, sr_ending_names[SR_AWARDED]) == 0 ? "timeout" : ending;
        sr_add_format(out, "%s won%s%s in turn %d", sr_text_in(game, "winner"),
                      is_usual ? "" : " by ", is_usual ? "" : how, sr_number_in(game, "turns"));
    } else if (strcmp(sr_text_in(game, "verdict"), sr_verdict_name(SR_LEGAL)) == 0) {
        sr_add_format(out, "unfinished in turn %d", sr_number_in(game, "turns"));
    } else {
        sr_add_format(out, "the log is %s", sr_text_in(game, "verdict"));
    }
}
