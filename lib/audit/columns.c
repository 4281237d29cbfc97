#include "audit/columns.h"

#include <stdlib.h>

#include "roster/people.h"
#include "roster/sheet.h"

/* The first of each is the column's own name, and the earliest that a file has wins. */
static const char *const *const headings[SR_COLUMN_COUNT] = {
    SR_WORDS("round", "roundno", "roundnumber", "roundnum", "roundname", "rd", "rnd", "week"),
    SR_WORDS("player1", "playera", "p1", "playerone", "player1name", "firstplayer", "home",
             "player", "yourname"),
    SR_WORDS("player2", "playerb", "p2", "playertwo", "player2name", "secondplayer", "away",
             "opponent", "opponentname", "opponentsname", "youropponent"),
    SR_WORDS("winner", "matchwinner", "winnername", "wonby", "whowon", "result", "matchresult",
             "outcome", "score"),
    SR_WORDS("score", "matchscore", "gamescore", "finalscore", "games", "result", "matchresult"),
    SR_WORDS("log", "logs", "logfile", "logfiles"),
    SR_WORDS("table", "tableno", "tablenumber"),
    SR_WORDS("ruling", "rulings", "judgeruling", "judgesruling"),
    SR_WORDS("stage", "phase"),
    SR_WORDS("bestof"),
    SR_WORDS("drop", "drops", "dropped"),
};

bool sr_is_heading(const char *cell, enum sr_column column) {
    return sr_cell_is_any(cell, headings[column]);
}

typedef struct {
    char *list;
    const char *mapped[SR_COLUMN_COUNT];
    json_t *nearest; /* the row that is most like a header */
    size_t nearness;
} search;

static bool read_mapping(search *s, const char *mapping) {
    char *rest = nullptr;
    s->list = sr_copy_text(mapping ? mapping : "");
    for (char *name = strtok_r(s->list, ",", &rest); name; name = strtok_r(nullptr, ",", &rest)) {
        char *heading = name + strcspn(name, "=");
        if (!*heading || !heading[1]) {
            return false;
        }
        *heading++ = '\0';
        enum sr_column column = SR_ROUND_COLUMN;
        while (column < SR_COLUMN_COUNT && !sr_cell_is(name, *headings[column])) {
            column++;
        }
        if (column == SR_COLUMN_COUNT) {
            return false;
        }
        s->mapped[column] = heading;
    }
    return true;
}

bool sr_check_mapping(const char *mapping, sr_buf *why) {
    search s = {};
    bool is_sound = read_mapping(&s, mapping);
    for (enum sr_column column = SR_ROUND_COLUMN; !is_sound && column < SR_COLUMN_COUNT; column++) {
        sr_add_format(
            why, "%s%s",
            column ? ", "
                   : "--columns takes a list such as winner=Victor,round=Heat, of the columns ",
            *headings[column]);
    }
    free(s.list);
    return is_sound;
}

static size_t find_column(const search *s, const json_t *row, enum sr_column column) {
    for (size_t i = 1; s->mapped[column] && i < json_array_size(row); i++) {
        if (sr_is_same_name(sr_cell(row, i), s->mapped[column])) {
            return i;
        }
    }
    return s->mapped[column] ? 0 : sr_find_heading(row, headings[column], 1);
}

static bool is_missing(const search *s, const json_t *row, enum sr_column column) {
    return (column <= SR_WINNER_COLUMN || s->mapped[column]) && !find_column(s, row, column);
}

static bool is_header(void *context, json_t *row) {
    search *s = context;
    size_t missing = 0;
    for (enum sr_column column = SR_ROUND_COLUMN; column < SR_COLUMN_COUNT; column++) {
        missing += is_missing(s, row, column);
    }
    size_t filled = 0;
    for (size_t i = 1; i < json_array_size(row) && filled < 4; i++) {
        filled += *sr_cell(row, i) != '\0';
    }
    size_t nearness = (SR_COLUMN_COUNT - missing) + 2 * filled;
    if (nearness > s->nearness) {
        json_decref(s->nearest);
        s->nearest = json_incref(row);
        s->nearness = nearness;
    }
    return missing == 0;
}

static void explain_missing(const search *s, sr_buf *why) {
    enum { MOST_SHOWN = 20 };
    const char *last = nullptr;
    sr_add_format(why, "%u: no row names the columns; this one lacks", sr_row_line(s->nearest));
    for (enum sr_column column = SR_ROUND_COLUMN; column < SR_COLUMN_COUNT; column++) {
        if (is_missing(s, s->nearest, column)) {
            sr_add_format(why, "%s %s", last ? "," : "",
                          s->mapped[column] ? s->mapped[column] : *headings[column]);
            last = *headings[column];
        }
    }
    sr_add(why, " and has");
    for (size_t i = 1; i < json_array_size(s->nearest) && i <= MOST_SHOWN; i++) {
        sr_add_format(why, "%s \"%.60s\"", i > 1 ? "," : "", sr_cell(s->nearest, i));
    }
    sr_add_format(why, "; --columns %s=HEADING says which it is", last);
}

static void find_columns(const search *s, const json_t *header, sr_columns *columns, sr_buf *why) {
    size_t *at = columns->at;
    for (enum sr_column column = SR_ROUND_COLUMN; column < SR_COLUMN_COUNT; column++) {
        at[column] = find_column(s, header, column);
        for (size_t i = at[column] + 1;
             at[column] && i < json_array_size(header) && why->length == 0; i++) {
            if (sr_is_same_name(sr_cell(header, i), sr_cell(header, at[column]))) {
                sr_add_format(why, "%u: two columns are named %s", sr_row_line(header),
                              sr_cell(header, i));
            }
        }
    }
    at[SR_SCORE_COLUMN] = at[SR_SCORE_COLUMN] == at[SR_WINNER_COLUMN] ? 0 : at[SR_SCORE_COLUMN];
    columns->is_score_a_guess =
        !s->mapped[SR_SCORE_COLUMN] && !sr_cell_is(sr_cell(header, at[SR_SCORE_COLUMN]), "score");
}

json_t *sr_read_columns(sr_span text, const char *mapping, sr_columns *columns, sr_buf *why) {
    search s = {};
    read_mapping(&s, mapping);
    json_t *rows = sr_read_sheet(text, is_header, &s, why);
    if (rows) {
        find_columns(&s, json_array_get(rows, 0), columns, why);
    } else if (why->length == 0 && s.nearest) {
        explain_missing(&s, why);
    } else if (why->length == 0) {
        sr_add(why, "1: the file is empty");
    }
    json_decref(s.nearest);
    free(s.list);
    return rows;
}
