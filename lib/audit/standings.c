/* Standings follow the reported results: a finding changes nothing until its row is changed. */
#include <stdlib.h>

#include "audit/audit.h"

const char *const sr_tiebreak_names[] = {"opponents", "head-to-head", "wins",
                                         "games",     "authority",    NULL};

enum { WIN, DRAW, LOSS };

typedef struct {
    const char *name;
    int results[3];
    double values[SR_TIEBREAK_COUNT];
    double keys[1 + SR_TIEBREAK_COUNT]; /* points, then the event's tie-breaks */
} standing;

static int result_of(const sr_row *row, int side) {
    return row->kind == SR_DRAWN ? DRAW : row->winner == side ? WIN : LOSS;
}

static void count_row(const sr_audit *audit, const sr_row *row, standing *table) {
    long wins[2];
    long lead;
    sr_count_wins(audit, row, wins, &lead);
    long games = row->has_games   ? labs(row->games[0] - row->games[1])
                 : row->log_count ? labs(wins[0] - wins[1])
                                  : 0;
    for (int side = 0; side < 2; side++) {
        if (row->players[side] != SR_NOBODY) {
            standing *own = &table[row->players[side]];
            int result = result_of(row, side);
            own->results[result]++;
            own->keys[0] += audit->points[result];
            own->values[SR_BY_WINS] += result == WIN;
            own->values[SR_BY_GAMES] += (double)((1 - result) * games);
            own->values[SR_BY_AUTHORITY] += (double)(side ? -lead : lead);
        }
    }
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
static void count_meetings(const sr_audit *audit, standing *table, enum sr_tiebreak tiebreak) {
    SR_EACH (sr_row, row, audit->rows) {
        for (int side = 0; side < 2 && row->kind != SR_BYE && row->kind != SR_UNREPORTED; side++) {
            standing *own = &table[row->players[side]];
            const standing *other = &table[row->players[!side]];
            if (tiebreak == SR_BY_OPPONENTS) {
                own->values[tiebreak] += other->keys[0];
            } else if (tiebreak == SR_BY_HEAD_TO_HEAD && compare_keys(own, other) == 0) {
                own->values[tiebreak] += audit->points[result_of(row, side)];
            }
        }
    }
}

static int by_rank(const void *a, const void *b) {
    int order = compare_keys(a, b);
    return order ? order : strcmp(((const standing *)a)->name, ((const standing *)b)->name);
}

static json_t *number_json(double value) {
    return value == (double)(json_int_t)value ? json_integer((json_int_t)value) : json_real(value);
}

static json_t *standing_json(const sr_audit *audit, const standing *own, size_t rank) {
    json_t *json = json_pack("{si ss so si si si}", "rank", (int)rank, "player", own->name,
                             "points", number_json(own->keys[0]), "won", own->results[WIN], "drawn",
                             own->results[DRAW], "lost", own->results[LOSS]);
    for (size_t i = 0; i < audit->tiebreak_count; i++) {
        json_object_set_new(json, sr_tiebreak_names[audit->tiebreaks[i]],
                            number_json(own->keys[1 + i]));
    }
    return json;
}

json_t *sr_standings(const sr_audit *audit) {
    standing *table = sr_allocate(audit->registered, sizeof *table);
    SR_EACH (sr_row, row, audit->rows) {
        if (row->kind != SR_UNREPORTED) {
            count_row(audit, row, table);
        }
    }
    for (size_t i = 0; i < audit->tiebreak_count; i++) {
        count_meetings(audit, table, audit->tiebreaks[i]);
        for (size_t player = 0; player < audit->registered; player++) {
            table[player].keys[1 + i] = table[player].values[audit->tiebreaks[i]];
        }
    }
    for (size_t player = 0; player < audit->registered; player++) {
        table[player].name = sr_name_of(audit, (int)player);
    }
    qsort(table, audit->registered, sizeof *table, by_rank);
    json_t *standings = json_array();
    for (size_t i = 0, rank = 1; i < audit->registered; i++) {
        rank = i > 0 && compare_keys(&table[i - 1], &table[i]) == 0 ? rank : i + 1;
        json_array_append_new(standings, standing_json(audit, &table[i], rank));
    }
    free(table);
    return standings;
}
