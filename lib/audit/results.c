/* The results file. */
#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "audit/audit.h"
#include "log/words.h"
#include "roster/sheet.h"

enum column {
    ROUND,
    PLAYER_1,
    PLAYER_2,
    WINNER,
    REQUIRED,
    LOG = REQUIRED,
    SCORE,
    TABLE,
    RULING,
    COLUMN_COUNT
};
static const char *const column_names[COLUMN_COUNT] = {"round", "player1", "player2", "winner",
                                                       "log",   "score",   "table",   "ruling"};

/* "Player 1" and "PLAYER_1" are "player1". */
static bool is_word(const char *cell, const char *word) {
    for (; *cell; cell++) {
        if (!strchr(" _-", *cell) && (*cell & 0x80) == 0 && tolower(*cell) != *word++) {
            return false;
        }
    }
    return !*word;
}

/* The column's number, or 0; `from` is the first to look at. */
static size_t find_column(const json_t *header, enum column column, size_t from) {
    for (size_t i = from; i < json_array_size(header); i++) {
        if (is_word(sr_cell(header, i), column_names[column])) {
            return i;
        }
    }
    return 0;
}

static bool is_header(const json_t *row) {
    for (enum column column = ROUND; column < REQUIRED; column++) {
        if (!find_column(row, column, 1)) {
            return false;
        }
    }
    return true;
}

static bool is_any(const char *cell, const char *const *words) {
    while (*words && strcasecmp(cell, *words) != 0) {
        words++;
    }
    return *words != NULL;
}

static bool is_forfeit(const char *cell) {
    return is_any(cell, (const char *const[]){"forfeit", "ff", "walkover", "no show", NULL});
}

/* "2-1" is games won, and a third number is games drawn; "21 to -4" is final Authority. */
static bool read_score(sr_row *row, const char *cell) {
    char text[32] = {0};
    sr_fold_phrase(text, (sr_span){cell, strnlen(cell, sizeof text - 1)});
    char *end;
    long first = strtol(text, &end, 10);
    const char *second = end + strspn(end, " ");
    size_t joint = strncmp(second, "to", 2) == 0       ? 2
                   : strncmp(second, "\u2013", 3) == 0 ? 3
                                                       : strspn(second, "-:/") > 0;
    if (end == text || !joint) {
        return false;
    }
    long last = strtol(second + joint, &end, 10);
    row->has_games = joint != 2 && first >= 0 && last >= 0 &&
                     first <= SR_MATCH_GAME_LIMIT / 2 + 1 && last <= SR_MATCH_GAME_LIMIT / 2 + 1;
    row->has_authority = !row->has_games;
    long *pair = row->has_games ? row->games : row->authority;
    pair[0] = first;
    pair[1] = last;
    return end > second + joint &&
           (!*end || (row->has_games && *end == '-' && isdigit((uint8_t)end[1]) && !end[2]));
}

/* A name comes first, since a player may be called "1" or "Draw". */
static void read_winner(sr_audit *audit, sr_row *row) {
    const char *text = row->winner_text;
    int named = sr_player_number(audit, text);
    for (int side = 0; side < 2; side++) {
        row->winner = named != SR_NOBODY && named == row->players[side] ? side : row->winner;
    }
    for (int side = 0; side < 2 && row->winner == SR_NOBODY; side++) {
        bool by_place =
            is_word(text, side ? "2" : "1") || is_word(text, column_names[PLAYER_1 + side]);
        row->winner = by_place ? side : SR_NOBODY;
    }
    if (row->winner == SR_NOBODY && row->kind == SR_PLAYED) {
        row->kind = is_any(text, (const char *const[]){"draw", "tie", "drawn", NULL})
                        ? SR_DRAWN
                        : SR_UNREPORTED;
    }
}

static const char *read_row(sr_audit *audit, sr_row *row, const json_t *cells,
                            const size_t *columns) {
    const char *score = sr_cell(cells, columns[SCORE]);
    if (!*row->round) {
        return "the round is missing";
    }
    if (row->players[0] == row->players[1]) {
        return row->players[0] == SR_NOBODY ? "the players are missing"
                                            : "both players are the same";
    }
    if (row->players[0] == SR_NOBODY || row->players[1] == SR_NOBODY) {
        row->kind = SR_BYE;
        row->winner = row->players[0] == SR_NOBODY;
        return NULL;
    }
    row->kind = is_forfeit(score) || is_forfeit(row->log) ? SR_FORFEITED : SR_PLAYED;
    read_winner(audit, row);
    row->kind = row->kind == SR_FORFEITED && row->winner == SR_NOBODY && *row->winner_text
                    ? SR_UNREPORTED
                    : row->kind;
    if (*score && !is_forfeit(score) && !read_score(row, score)) {
        return "a score is games won (2-1), final Authority (21 to -4) or \"forfeit\"; a "
               "spreadsheet "
               "may have turned it into a date";
    }
    return NULL;
}

static void list_rows(sr_audit *audit, const size_t *columns) {
    for (size_t i = 1; i < json_array_size(audit->sheet); i++) {
        const json_t *cells = json_array_get(audit->sheet, i);
        sr_row *row = SR_APPEND(&audit->rows, sr_row);
        *row = (sr_row){.line = sr_row_line(cells),
                        .round = sr_cell(cells, columns[ROUND]),
                        .table = sr_cell(cells, columns[TABLE]),
                        .log = sr_cell(cells, columns[LOG]),
                        .ruling = sr_cell(cells, columns[RULING]),
                        .winner_text = sr_cell(cells, columns[WINNER]),
                        .winner = SR_NOBODY};
        for (int side = 0; side < 2; side++) {
            const char *name = sr_cell(cells, columns[PLAYER_1 + side]);
            bool is_bye = is_any(name, (const char *const[]){"bye", "(bye)", "-", NULL});
            row->players[side] = is_bye ? SR_NOBODY : sr_player_number(audit, name);
        }
    }
    audit->registered = json_array_size(audit->names);
}

bool sr_read_results(sr_audit *audit, sr_span text, sr_buf *why) {
    audit->sheet = sr_read_sheet(text, is_header, why);
    if (!audit->sheet) {
        sr_add(why,
               why->length ? "" : "1: no row names the columns round, player1, player2 and winner");
        return false;
    }
    const json_t *header = json_array_get(audit->sheet, 0);
    size_t columns[COLUMN_COUNT];
    for (enum column column = ROUND; column < COLUMN_COUNT; column++) {
        columns[column] = find_column(header, column, 1);
        if (columns[column] && find_column(header, column, columns[column] + 1)) {
            sr_add_format(why, "%u: two columns are named %s", sr_row_line(header),
                          column_names[column]);
            return false;
        }
    }
    list_rows(audit, columns);
    size_t index = 0;
    SR_EACH (sr_row, row, audit->rows) {
        const char *problem = read_row(audit, row, json_array_get(audit->sheet, ++index), columns);
        if (problem) {
            sr_add_format(why, "%u: %s", row->line, problem);
            return false;
        }
    }
    return true;
}
