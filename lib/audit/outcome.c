#include "audit/outcome.h"

#include <ctype.h>
#include <stdlib.h>

#include "audit/columns.h"
#include "roster/people.h"
#include "roster/sheet.h"

/* Bits, since the cells of a row each add their own. */
enum word {
    FORFEIT,
    BOTH_LOSE,
    TIMEOUT,
    CONCESSION,
    DRAW,
    BYE,
    HALF_BYE,
    DROP,
    WIN,
    LOSS,
    NOBODY,
    WORD_COUNT
};
#define SAYS(words, word) ((words) >> (word) & 1)

static const char *const *const vocabulary[WORD_COUNT] = {
    [FORFEIT] = SR_WORDS("forfeit", "forfeited", "ff", "walkover", "wo", "noshow", "default", "dq"),
    [BOTH_LOSE] =
        SR_WORDS("doubleforfeit", "doubleff", "dff", "doubleloss", "doublenoshow", "bothforfeit",
                 "bothforfeited", "bothlose", "ffff", "doublewo", "doublewalkover"),
    [TIMEOUT] = SR_WORDS("timeout", "timedout", "time", "to"),
    [CONCESSION] = SR_WORDS("concession", "concede", "conceded", "resigned", "resignation"),
    [DRAW] =
        SR_WORDS("draw", "drawn", "tie", "tied", "id", "intentionaldraw", "d", "half", "halfpoint"),
    [BYE] = SR_WORDS("bye"),
    [HALF_BYE] = SR_WORDS("halfbye", "halfpointbye", "12bye", "12pointbye", "byehalf"),
    [DROP] = SR_WORDS("drop", "dropped", "withdrew", "withdrawn"),
    [WIN] = SR_WORDS("win", "won", "wins", "w"),
    [LOSS] = SR_WORDS("loss", "lost", "lose", "l"),
    [NOBODY] = SR_WORDS("none", "nobody", "neither", "noone"),
};

static bool is_made_of(const char *cell, const char *marks) {
    return !cell[strspn(cell, marks)];
}

bool sr_says_nothing(const char *cell) {
    return is_made_of(cell, " -\u2013\u2014_=*.?/'\"()") || strcmp(cell, "n/a") == 0 ||
           strcmp(cell, "N/A") == 0;
}

static unsigned words_in(const char *cell) {
    bool is_half = strstr(cell, "\u00bd") || strncmp(cell, "1/2-1/2", 7) == 0 ||
                   strncmp(cell, "0.5", 3) == 0 || strncmp(cell, "0,5", 3) == 0;
    unsigned words = is_half ? 1U << DRAW : 0;
    for (enum word word = FORFEIT; word < WORD_COUNT; word++) {
        words |= (unsigned)sr_cell_is_any(cell, vocabulary[word]) << word;
    }
    return words;
}

bool sr_is_no_player(const char *cell) {
    return is_made_of(cell, "-\u2013\u2014") ||
           (words_in(cell) & (1 << BYE | 1 << HALF_BYE | 1 << DROP));
}

/* "2-1" is games won, and a third number is games drawn; "21 to -4" is final Authority. Returns
 * what follows them, or NULL. */
static const char *read_numbers(sr_row *row, const char *text) {
    char *end;
    long first = strtol(text, &end, 10);
    const char *second = end + strspn(end, " ");
    size_t joint = strncmp(second, "to", 2) == 0       ? 2
                   : strncmp(second, "\u2013", 3) == 0 ? 3
                                                       : strspn(second, "-:/") > 0;
    long last = strtol(second + joint, &end, 10);
    if (!joint || end == second + joint) {
        return nullptr;
    }
    row->has_games = joint != 2 && first >= 0 && last >= 0 &&
                     first <= SR_MATCH_GAME_LIMIT / 2 + 1 && last <= SR_MATCH_GAME_LIMIT / 2 + 1;
    row->has_authority = !row->has_games;
    long *pair = row->has_games ? row->games : row->authority;
    pair[0] = first;
    pair[1] = last;
    bool has_draws = row->has_games && *end == '-' && isdigit((uint8_t)end[1]);
    row->drawn_games = has_draws ? end[1] - '0' : 0;
    return end + (has_draws ? 2 : 0);
}

/* Takes "won", "by" and "on" from the front. */
static const char *after_verb(const char *text, unsigned *words) {
    static const char *const verbs[] = {"wins ", "won ", "win ", "by ", "on "};
    text += strspn(text, " (,:");
    for (size_t i = 0; i < SR_COUNT_OF(verbs); i++) {
        if (sr_has_prefix(sr_span_of(text), verbs[i])) {
            text += strlen(verbs[i]);
            *words |= *verbs[i] == 'w' ? 1U << WIN : 0;
        }
    }
    return text;
}

/* Numbers, words or both, as in "2-1 (timeout)". The row changes only if all of it makes sense. */
static bool read_score(sr_row *row, const char *cell, unsigned *words) {
    char *text = sr_name_key(cell);
    sr_row read = *row;
    unsigned said = words_in(cell);
    size_t start = strcspn(text, "0123456789");
    start -= text[start] && start > 0 && text[start - 1] == '-' &&
             (start == 1 || text[start - 2] == ' ');
    const char *rest = text[start] && !said ? read_numbers(&read, text + start) : "";
    bool is_sound = said || rest;
    if (!said && rest) {
        sr_buf remark = {};
        sr_add_format(&remark, "%.*s%s", (int)start, text, rest);
        const char *word = after_verb(sr_buf_text(&remark), &said);
        said |= words_in(word);
        is_sound = words_in(word) || sr_says_nothing(word);
        sr_buf_free(&remark);
    }
    if (is_sound) {
        *row = read;
        *words |= said;
    }
    free(text);
    return is_sound;
}

/* A name comes first, since a player may be called "1" or "Draw". */
int sr_side_named(const sr_audit *audit, const sr_row *row, const char *cell) {
    int named = sr_known_player(audit, cell);
    if (named != SR_NOBODY && (named == row->players[0] || named == row->players[1])) {
        return named == row->players[1];
    }
    for (int side = 0; side < 2; side++) {
        bool is_place = sr_cell_is(cell, side ? "2" : "1") || sr_cell_is(cell, side ? "b" : "a") ||
                        strcmp(cell, side ? "2.0" : "1.0") == 0 ||
                        sr_is_heading(cell, side ? SR_PLAYER_2_COLUMN : SR_PLAYER_1_COLUMN);
        if (is_place && (named == SR_NOBODY || isdigit((uint8_t)*cell))) {
            return side;
        }
    }
    return SR_NOBODY;
}

/* "Ana won 2-1". Since "Bo forfeit" may mean that Bo lost, and no log would show it, that is not
 * understood. */
static bool read_winner_and_score(const sr_audit *audit, sr_row *row, unsigned *words) {
    char *text = sr_name_key(row->winner_text);
    for (int side = 0; side < 2 && row->winner == SR_NOBODY && sr_has_opponent(row); side++) {
        char *name = sr_name_key(sr_name_of(audit, row->players[side]));
        const char *rest = sr_has_prefix(sr_span_of(text), name) ? text + strlen(name) : "";
        unsigned said = 0;
        if (*rest == ' ' && read_score(row, rest, &said) &&
            (SAYS(said, WIN) || !(said & ~(1U << TIMEOUT)))) {
            row->winner = side;
            *words |= said;
        }
        free(name);
    }
    free(text);
    return row->winner != SR_NOBODY;
}

/* A result without a name is as the first player sees it. "1-0" may then stand for any win. */
static void read_bare_result(sr_row *row, unsigned *words) {
    const long *pair = row->has_games ? row->games : row->authority;
    if (SAYS(*words, WIN) || SAYS(*words, LOSS)) {
        row->winner = SAYS(*words, LOSS);
    } else if (pair[0] != pair[1]) {
        row->winner = pair[1] > pair[0];
    } else if (row->has_games && pair[0] + row->drawn_games > 0) {
        *words |= 1U << DRAW;
    }
    row->has_games &= pair[0] + pair[1] != 1;
}

static enum sr_outcome_kind kind_without_opponent(sr_row *row, unsigned words, bool is_named) {
    int side = row->players[0] == SR_NOBODY;
    bool has_won =
        row->winner == side || (SAYS(words, BYE) && row->winner == SR_NOBODY && !is_named);
    row->winner = SR_NOBODY;
    row->drops[side] |= SAYS(words, DROP);
    if (SAYS(words, DROP) && !SAYS(words, BYE)) {
        return SR_DROPPED;
    }
    if (SAYS(words, HALF_BYE) || SAYS(words, DRAW)) {
        return SR_HALF_BYE;
    }
    if (SAYS(words, LOSS) || SAYS(words, NOBODY)) {
        return SR_FORFEITED;
    }
    row->winner = has_won ? side : SR_NOBODY;
    return has_won ? SR_BYE : SR_UNREPORTED;
}

static enum sr_outcome_kind kind_of_match(const sr_row *row, unsigned words, bool is_named) {
    bool is_unplayed = SAYS(words, FORFEIT) || SAYS(words, BOTH_LOSE) || SAYS(words, DROP);
    if (row->winner != SR_NOBODY) {
        return SAYS(words, BOTH_LOSE) ? SR_UNREPORTED : is_unplayed ? SR_FORFEITED : SR_PLAYED;
    }
    if (is_named) {
        return SR_UNREPORTED;
    }
    return SAYS(words, DRAW)                                ? SR_DRAWN
           : SAYS(words, FORFEIT) || SAYS(words, BOTH_LOSE) ? SR_FORFEITED
                                                            : SR_UNREPORTED;
}

bool sr_read_outcome(const sr_audit *audit, sr_row *row, const char *vacancy, const char *score) {
    unsigned words =
        words_in(vacancy) | (words_in(row->log_cells[0]) & (1 << FORFEIT | 1 << BOTH_LOSE));
    bool is_named = false; /* the winner is somebody else, or something that is not understood */
    row->winner = sr_side_named(audit, row, row->winner_text);
    if (row->winner == SR_NOBODY && !read_winner_and_score(audit, row, &words)) {
        unsigned said = 0;
        is_named = !read_score(row, row->winner_text, &said);
        read_bare_result(row, &said);
        /* "forfeit" alone does not say who did. */
        is_named |= row->winner == SR_NOBODY && SAYS(said, FORFEIT) && !row->has_games;
        words |= said;
    }
    bool is_sound = read_score(row, score, &words);
    row->says_timeout = SAYS(words, TIMEOUT);
    row->kind = sr_has_opponent(row) ? kind_of_match(row, words, is_named)
                                     : kind_without_opponent(row, words, is_named);
    return is_sound;
}

void sr_add_outcome(sr_buf *out, const sr_audit *audit, const sr_row *row) {
    static const char *const alone[] = {[SR_BYE] = "had a bye",
                                        [SR_HALF_BYE] = "had a half-point bye",
                                        [SR_FORFEITED] = "missed the round",
                                        [SR_DROPPED] = "dropped",
                                        [SR_UNREPORTED] = "has no opponent",
                                        [SR_CONTESTED] = "has no opponent"};
    int first = row->winner == SR_NOBODY ? row->players[0] == SR_NOBODY : row->winner;
    const char *names[] = {sr_name_of(audit, row->players[first]),
                           sr_name_of(audit, row->players[!first])};
    if (!sr_has_opponent(row)) {
        sr_add_format(out, "%s %s", names[0], alone[row->kind]);
        return;
    }
    if (row->winner != SR_NOBODY) {
        sr_add_format(out, "%s beat %s%s", names[0], names[1],
                      row->kind == SR_FORFEITED ? " by forfeit" : "");
    } else {
        sr_add_format(out, "%s and %s %s", names[0], names[1],
                      row->kind == SR_DRAWN       ? "drew"
                      : row->kind == SR_FORFEITED ? "both forfeited"
                                                  : "have no result");
    }
    if (row->has_games && row->kind <= SR_DRAWN) {
        sr_add_format(out, " %ld-%ld", sr_reported_games(row, first),
                      sr_reported_games(row, !first));
    }
    sr_add(out, row->says_timeout ? " by timeout" : "");
}
