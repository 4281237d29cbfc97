/* The rows of the results file. */
#include <stdlib.h>
#include <strings.h>

#include "audit/columns.h"
#include "audit/outcome.h"
#include "roster/sheet.h"

typedef struct {
    sr_audit *audit;
    sr_columns columns;
    const json_t *cells;
    const char *round, *stage; /* the last that were given, since a merged cell is saved once */
    json_t *index;
    sr_buf sources; /* the cells of each row, as const json_t * */
} reader;

static const char *cell(const reader *in, enum sr_column column) {
    return sr_cell(in->cells, in->columns.at[column]);
}

static const char *filled(const reader *in, enum sr_column column) {
    return sr_says_nothing(cell(in, column)) ? "" : cell(in, column);
}

/* The text of the row's only cell that has any, "" if there is none, or else NULL. */
static const char *lone_text(const json_t *cells) {
    const char *text = "";
    for (size_t i = 1; i < json_array_size(cells); i++) {
        if (!sr_says_nothing(sr_cell(cells, i))) {
            if (*text && strcmp(text, sr_cell(cells, i)) != 0) {
                return nullptr;
            }
            text = sr_cell(cells, i);
        }
    }
    return text;
}

/* True if the row is no match: a title such as "Round 2", a rule, a note or the header again. */
static bool takes_divider(reader *in) {
    const char *text = lone_text(in->cells);
    sr_round_name name = sr_read_round(text ? text : "");
    if (text && (name.is_plain || name.is_knockout || name.is_swiss)) {
        bool ends_stage = name.is_swiss || sr_read_round(in->stage).is_one_round;
        in->round = name.is_prose ? in->round : text;
        in->stage = name.is_prose      ? in->stage
                    : name.is_knockout ? text
                    : ends_stage       ? ""
                                       : in->stage;
        return true;
    }
    const json_t *header = json_array_get(in->audit->sheet, 0);
    if (strcmp(cell(in, SR_PLAYER_1_COLUMN), sr_cell(header, in->columns.at[SR_PLAYER_1_COLUMN])) ==
            0 &&
        strcmp(cell(in, SR_ROUND_COLUMN), sr_cell(header, in->columns.at[SR_ROUND_COLUMN])) == 0) {
        return true;
    }
    in->round = *filled(in, SR_ROUND_COLUMN) ? cell(in, SR_ROUND_COLUMN) : in->round;
    in->stage = *filled(in, SR_STAGE_COLUMN) ? cell(in, SR_STAGE_COLUMN) : in->stage;
    return !*filled(in, SR_PLAYER_1_COLUMN) && !*filled(in, SR_PLAYER_2_COLUMN) &&
           (text || !*filled(in, SR_WINNER_COLUMN));
}

#define BY_NAME "%d\n%s\n%s"

/* Whatever it is called, a new round that has no number cannot take the event back to its Swiss. */
static bool follows_knockout(const reader *in, const sr_round_name *name, const char *stage_key) {
    const sr_round *rounds = SR_ITEMS(in->audit->rounds, sr_round);
    size_t count = SR_ITEM_COUNT(in->audit->rounds, sr_round);
    return count > 0 && rounds[count - 1].is_knockout && !name->is_plain && !name->is_swiss &&
           (!rounds[0].is_knockout || rounds[count - 1].name.players > 2) &&
           !sr_index_get(in->index, BY_NAME, false, stage_key, name->key);
}

/* A stage that the row itself states outweighs the name of its round. */
static size_t find_round(reader *in, uint32_t line) {
    sr_buf *rounds = &in->audit->rounds;
    sr_round_name name = sr_read_round(in->round);
    sr_round_name stage = sr_read_round(in->stage);
    bool is_knockout =
        stage.is_knockout ||
        ((name.is_knockout || follows_knockout(in, &name, stage.is_swiss ? "" : stage.key)) &&
         !(stage.is_swiss && *cell(in, SR_STAGE_COLUMN)));
    const char *stage_key = is_knockout      ? (name.players ? "" : stage.key)
                            : stage.is_swiss ? ""
                                             : stage.key;
    size_t next = SR_ITEM_COUNT(*rounds, sr_round);
    size_t round =
        sr_listed(sr_index_add(in->index, next, BY_NAME, is_knockout, stage_key, name.key), 0);
    if (round == next) {
        size_t stage_line =
            sr_listed(sr_index_add(in->index, line, "%d\n%s", is_knockout, stage_key), 0);
        *SR_APPEND(rounds, sr_round) = (sr_round){.text = in->round,
                                                  .name = name,
                                                  .line = line,
                                                  .stage_line = (uint32_t)stage_line,
                                                  .is_knockout = is_knockout};
    }
    return round;
}

static bool says_no(const char *text) {
    return sr_says_nothing(text) ||
           sr_cell_is_any(text, SR_WORDS("na", "no", "none", "nil", "null", "false", "0"));
}

static const char *ruling_of(const reader *in) {
    static const char *const undecided[] = {"pending", "await",     "under review", "in review",
                                            "not yet", "no ruling", "tbd",          "tba",
                                            "to be ",  "todo",      "ask ",         "unresolved"};
    const char *text = cell(in, SR_RULING_COLUMN);
    bool is_open = says_no(text) || sr_cell_is(text, "open");
    for (size_t i = 0; i < SR_COUNT_OF(undecided); i++) {
        is_open |= strncasecmp(text + strspn(text, "(["), undecided[i], strlen(undecided[i])) == 0;
    }
    return is_open ? "" : text;
}

/* All names are known before any winner is read. */
static void list_rows(reader *in) {
    sr_audit *audit = in->audit;
    for (size_t i = 1; i < json_array_size(audit->sheet); i++) {
        in->cells = json_array_get(audit->sheet, i);
        if (takes_divider(in)) {
            continue;
        }
        uint32_t line = sr_row_line(in->cells);
        sr_row *row = SR_APPEND(&audit->rows, sr_row);
        *row = (sr_row){.line = line,
                        .round = find_round(in, line),
                        .table = filled(in, SR_TABLE_COLUMN),
                        .log_cells = {filled(in, SR_LOG_COLUMN), ""},
                        .ruling = ruling_of(in),
                        .winner_text = cell(in, SR_WINNER_COLUMN)};
        for (int side = 0; side < 2; side++) {
            const char *name = cell(in, side ? SR_PLAYER_2_COLUMN : SR_PLAYER_1_COLUMN);
            row->players[side] = sr_is_no_player(name) ? SR_NOBODY : sr_player_number(audit, name);
        }
        *SR_APPEND(&in->sources, const json_t *) = in->cells;
    }
    audit->registered = json_array_size(audit->names);
}

static bool read_best_of(const reader *in, sr_row *row) {
    const char *text = filled(in, SR_BEST_OF_COLUMN);
    unsigned long games = strtoul(text + strcspn(text, "0123456789"), nullptr, 10);
    row->best_of =
        *text ? (unsigned)games : in->audit->best_of[sr_round_of(in->audit, row)->is_knockout];
    return !*text || (games >= 1 && games <= SR_MATCH_GAME_LIMIT);
}

static void read_drops(const reader *in, sr_row *row) {
    const char *text = cell(in, SR_DROP_COLUMN);
    int side = sr_side_named(in->audit, row, text);
    for (int i = 0; i < 2; i++) {
        row->drops[i] |=
            i == side || sr_cell_is(text, "both") || (!sr_has_opponent(row) && !says_no(text));
    }
    row->has_unknown_drop = !row->drops[0] && !row->drops[1] && !says_no(text);
}

static const char *read_row(const reader *in, sr_row *row) {
    if (!*sr_round_of(in->audit, row)->text) {
        return "the round is missing";
    }
    if (row->players[0] == row->players[1]) {
        return row->players[0] == SR_NOBODY ? "the players are missing"
                                            : "both players are the same";
    }
    if (!read_best_of(in, row)) {
        return "a match is the best of 1 to 9 games";
    }
    const char *vacancy =
        sr_has_opponent(row)
            ? ""
            : cell(in, row->players[0] == SR_NOBODY ? SR_PLAYER_1_COLUMN : SR_PLAYER_2_COLUMN);
    if (!sr_read_outcome(in->audit, row, vacancy, cell(in, SR_SCORE_COLUMN)) &&
        sr_has_opponent(row) && !in->columns.is_score_a_guess) {
        return "a score is games won (2-1), final Authority (21 to -4), \"forfeit\" or "
               "\"timeout\"; a spreadsheet may have turned it into a date";
    }
    read_drops(in, row);
    return nullptr;
}

bool sr_read_results(sr_audit *audit, sr_span text, sr_buf *why) {
    reader in = {.audit = audit, .round = "", .stage = "", .index = json_object()};
    audit->sheet = sr_read_columns(text, audit->columns, &in.columns, why);
    if (why->length == 0) {
        list_rows(&in);
    }
    for (size_t i = 0; i < SR_ITEM_COUNT(audit->rows, sr_row) && why->length == 0; i++) {
        sr_row *row = &SR_ITEMS(audit->rows, sr_row)[i];
        in.cells = SR_ITEMS(in.sources, const json_t *)[i];
        const char *problem = read_row(&in, row);
        if (problem) {
            sr_add_format(why, "%u: %s", row->line, problem);
        }
    }
    if (why->length == 0) {
        sr_order_rounds(audit);
        sr_join_reports(audit);
    }
    json_decref(in.index);
    sr_buf_free(&in.sources);
    return why->length == 0;
}
