/* Standings follow the reported results: a finding changes nothing until its row is changed.
 * sr-audit(1) has the formulas. */
#include <ctype.h>
#include <math.h>
#include <stdlib.h>

#include "audit/audit.h"

const char *const sr_tiebreak_names[] = {"opponents", "head-to-head", "wins", "games", "authority",
                                         "omw",       "gw",           "ogw",  nullptr};

/* What players are ranked by, before the event's tie-breaks. */
enum { LAST_ROUND, WINS_IN_IT, WON_THIRD, POINTS, FIRST_TIEBREAK };

typedef struct {
    const char *name;
    int results[3];
    long games[3]; /* likewise won, drawn and lost */
    unsigned opponents, open;
    const sr_row *last_knockout;
    bool has_dropped;
    double values[SR_TIEBREAK_COUNT];
    double keys[FIRST_TIEBREAK + SR_TIEBREAK_COUNT];
} standing;

static bool counts_in_swiss(const sr_audit *audit, const sr_row *row) {
    return row->kind < SR_DROPPED && !sr_round_of(audit, row)->is_knockout;
}

static int result_of(const sr_row *row, int side) {
    return row->kind == SR_DRAWN || row->kind == SR_HALF_BYE ? SR_FOR_DRAW
           : row->winner == side                             ? SR_FOR_WIN
                                                             : SR_FOR_LOSS;
}

/* By the score, or else by logs that bear the result out, or else as few as the result takes. */
static void count_games(const sr_row *row, const long logged[2], long won[2], long *drawn) {
    int leader = logged[0] == logged[1] ? SR_NOBODY : logged[1] > logged[0];
    for (int side = 0; side < 2; side++) {
        won[side] = row->has_games          ? sr_reported_games(row, side)
                    : leader == row->winner ? logged[side]
                    : side == row->winner   ? row->best_of / 2 + 1
                                            : 0;
    }
    *drawn =
        row->drawn_games + (result_of(row, 0) == SR_FOR_DRAW && won[0] + row->drawn_games == 0);
}

static void count_swiss_row(const sr_audit *audit, const sr_row *row, standing *table) {
    long logged[2];
    long won[2];
    long lead;
    long drawn;
    sr_count_wins(audit, row, logged, &lead);
    count_games(row, logged, won, &drawn);
    for (int side = 0; side < 2; side++) {
        if (row->players[side] != SR_NOBODY) {
            standing *own = &table[row->players[side]];
            int result = result_of(row, side);
            own->results[result]++;
            own->opponents += sr_has_opponent(row);
            own->games[SR_FOR_WIN] += won[side];
            own->games[SR_FOR_DRAW] += drawn;
            own->games[SR_FOR_LOSS] += won[!side];
            own->keys[POINTS] += audit->points[row->kind == SR_BYE ? SR_FOR_BYE : result];
            own->values[SR_BY_WINS] += result == SR_FOR_WIN;
            own->values[SR_BY_GAMES] += (double)(won[side] - won[!side]);
            own->values[SR_BY_AUTHORITY] += (double)(side ? -lead : lead);
        }
    }
}

static double floored_percent(double points, double possible) {
    static const double least = 33;
    return possible > 0 ? fmax(least, 100 * points / possible) : least;
}

static double match_wins(const sr_audit *audit, const standing *own) {
    return floored_percent(own->keys[POINTS],
                           audit->points[SR_FOR_WIN] *
                               (own->results[0] + own->results[1] + own->results[2]));
}

static double game_wins(const standing *own) {
    const long *games = own->games;
    return floored_percent((double)(3 * games[SR_FOR_WIN] + games[SR_FOR_DRAW]),
                           (double)(3 * (games[0] + games[1] + games[2])));
}

static int compare_keys(const standing *a, const standing *b) {
    for (size_t i = 0; i < SR_COUNT_OF(a->keys); i++) {
        if (a->keys[i] != b->keys[i]) {
            return a->keys[i] > b->keys[i] ? -1 : 1;
        }
    }
    return 0;
}

/* Head-to-head counts the points among those who are level on everything before it. */
static double worth_of_meeting(const sr_audit *audit, enum sr_tiebreak tiebreak,
                               const standing *own, const standing *other, int result) {
    switch (tiebreak) {
    case SR_BY_OPPONENTS:
        return other->keys[POINTS];
    case SR_BY_HEAD_TO_HEAD:
        return compare_keys(own, other) == 0 ? audit->points[result] : 0;
    case SR_BY_OMW:
        return match_wins(audit, other) / own->opponents;
    case SR_BY_OGW:
        return game_wins(other) / own->opponents;
    default:
        return 0;
    }
}

/* Sums in another order must still tie. */
static double rounded(double value, double parts) {
    return round(value * parts) / parts;
}

static void apply_tiebreak(const sr_audit *audit, standing *table, size_t place) {
    enum sr_tiebreak tiebreak = audit->tiebreaks[place];
    SR_EACH (sr_row, row, audit->rows) {
        for (int side = 0; side < 2 && counts_in_swiss(audit, row) && sr_has_opponent(row);
             side++) {
            standing *own = &table[row->players[side]];
            own->values[tiebreak] += worth_of_meeting(
                audit, tiebreak, own, &table[row->players[!side]], result_of(row, side));
        }
    }
    for (standing *own = table; own < table + audit->registered; own++) {
        own->keys[FIRST_TIEBREAK + place] =
            rounded(tiebreak == SR_BY_GW ? game_wins(own) : own->values[tiebreak], 1e7);
    }
}

/* Whoever got further is ahead. The match for third place only parts the semifinals' losers. */
static void count_knockout_row(const sr_audit *audit, const sr_row *row, int side, standing *own) {
    const sr_round *round = sr_round_of(audit, row);
    if (row->is_consolation) {
        own->keys[WON_THIRD] += row->winner == side;
    } else if (round->ordinal >= own->keys[LAST_ROUND]) {
        own->keys[WINS_IN_IT] =
            (round->ordinal == own->keys[LAST_ROUND] ? own->keys[WINS_IN_IT] : 0) +
            (row->winner == side);
        own->keys[LAST_ROUND] = round->ordinal;
        own->last_knockout = row;
    }
}

static int by_rank(const void *a, const void *b) {
    int order = compare_keys(a, b);
    return order ? order : strcmp(((const standing *)a)->name, ((const standing *)b)->name);
}

static json_t *number_json(double value) {
    return value == (double)(json_int_t)value ? json_integer((json_int_t)value) : json_real(value);
}

static json_t *knockout_json(const sr_audit *audit, const standing *own) {
    const sr_row *row = own->last_knockout;
    if (!row || own->keys[WON_THIRD] > 0) {
        return json_string(own->keys[WON_THIRD] > 0 ? "won the consolation" : "");
    }
    const sr_round *round = sr_round_of(audit, row);
    bool has_won =
        row->winner != SR_NOBODY && sr_name_of(audit, row->players[row->winner]) == own->name;
    return json_sprintf("%s %s%s",
                        has_won                                               ? "won"
                        : row->kind == SR_PLAYED || row->kind == SR_FORFEITED ? "lost"
                                                                              : "in",
                        round->name.number && isdigit((uint8_t)*round->text) ? "round " : "",
                        round->text);
}

/* The columns that not every event needs. */
typedef struct {
    bool knockout, drops, open;
} extras;

static json_t *standing_json(const sr_audit *audit, const standing *own, size_t rank, extras has) {
    json_t *json =
        json_pack("{si ss so si si si}", "rank", (int)rank, "player", own->name, "points",
                  number_json(own->keys[POINTS]), "won", own->results[SR_FOR_WIN], "drawn",
                  own->results[SR_FOR_DRAW], "lost", own->results[SR_FOR_LOSS]);
    for (size_t i = 0; i < audit->tiebreak_count; i++) {
        json_object_set_new(json, sr_tiebreak_names[audit->tiebreaks[i]],
                            number_json(rounded(own->keys[FIRST_TIEBREAK + i], 1e4)));
    }
    if (has.knockout) {
        json_object_set_new(json, "knockout", knockout_json(audit, own));
    }
    if (has.drops) {
        json_object_set_new(json, "dropped", json_boolean(own->has_dropped));
    }
    if (has.open) {
        json_object_set_new(json, "open", json_integer(own->open));
    }
    return json;
}

static extras count_other_rows(const sr_audit *audit, standing *table) {
    extras has = {};
    SR_EACH (sr_row, row, audit->rows) {
        for (int side = 0; side < 2; side++) {
            if (row->players[side] == SR_NOBODY) {
                continue;
            }
            standing *own = &table[row->players[side]];
            if (sr_round_of(audit, row)->is_knockout && row->kind != SR_DROPPED) {
                count_knockout_row(audit, row, side, own);
                has.knockout = true;
            }
            own->open += row->open;
            own->has_dropped |= row->drops[side];
            has.open |= row->open > 0;
            has.drops |= row->drops[side];
        }
    }
    return has;
}

json_t *sr_standings(const sr_audit *audit) {
    standing *table = sr_allocate(audit->registered, sizeof *table);
    SR_EACH (sr_row, row, audit->rows) {
        if (counts_in_swiss(audit, row)) {
            count_swiss_row(audit, row, table);
        }
    }
    for (size_t player = 0; player < audit->registered; player++) {
        table[player].name = sr_name_of(audit, (int)player);
        table[player].keys[POINTS] = rounded(table[player].keys[POINTS], 1e7);
    }
    for (size_t i = 0; i < audit->tiebreak_count; i++) {
        apply_tiebreak(audit, table, i);
    }
    extras has = count_other_rows(audit, table);
    qsort(table, audit->registered, sizeof *table, by_rank);
    json_t *standings = json_array();
    for (size_t i = 0, rank = 1; i < audit->registered; i++) {
        rank = i > 0 && compare_keys(&table[i - 1], &table[i]) == 0 ? rank : i + 1;
        json_array_append_new(standings, standing_json(audit, &table[i], rank, has));
    }
    free(table);
    return standings;
}
