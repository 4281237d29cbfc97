/* The rounds in their order, each match once, and nobody in two places. */
#include <stdlib.h>

#include "audit/outcome.h"

typedef struct {
    sr_round *round;
    int64_t keys[3];
} slot;

static int by_keys(const void *a, const void *b) {
    for (size_t i = 0; i < SR_COUNT_OF(((slot *)0)->keys); i++) {
        int64_t difference = ((const slot *)a)->keys[i] - ((const slot *)b)->keys[i];
        if (difference) {
            return difference < 0 ? -1 : 1;
        }
    }
    return 0;
}

/* A sheet may be sorted in any way, so its order counts only where the names do not tell. */
void sr_order_rounds(sr_audit *audit) {
    enum { UNNUMBERED = 10000000 };
    size_t count = SR_ITEM_COUNT(audit->rounds, sr_round);
    slot *slots = sr_allocate(count, sizeof *slots);
    bool are_sized = true;
    SR_EACH (sr_round, round, audit->rounds) {
        are_sized &= !round->is_knockout || round->name.players;
    }
    for (size_t i = 0; i < count; i++) {
        sr_round *round = &SR_ITEMS(audit->rounds, sr_round)[i];
        int64_t place = round->is_knockout && are_sized ? -(int64_t)round->name.players
                        : round->name.number            ? round->name.number
                                                        : UNNUMBERED + round->line;
        slots[i] = (slot){
            round,
            {round->is_knockout, round->is_knockout && are_sized ? 0 : round->stage_line, place}};
    }
    qsort(slots, count, sizeof *slots, by_keys);
    for (size_t i = 0, ordinal = 0; i < count; i++) {
        ordinal += i == 0 || by_keys(&slots[i - 1], &slots[i]) != 0;
        slots[i].round->ordinal = (unsigned)ordinal;
    }
    free(slots);
}

static bool do_agree(const sr_row *a, const sr_row *b) {
    bool is_same_score = !a->has_games || !b->has_games ||
                         (a->games[0] + a->games[1] == b->games[0] + b->games[1] &&
                          a->games[0] * a->games[1] == b->games[0] * b->games[1]);
    return a->kind == b->kind && sr_row_winner(a) == sr_row_winner(b) && is_same_score;
}

static void report_difference(sr_audit *audit, const sr_row *kept, const sr_row *first,
                              const sr_row *second) {
    sr_buf text = {};
    const sr_row *rows[] = {first, second};
    for (size_t i = 0; i < 2; i++) {
        sr_add_format(&text, "%s line %u says that ", i ? ", but" : "", rows[i]->line);
        sr_add_outcome(&text, audit, rows[i]);
    }
    sr_add_finding(audit, "reports-differ", kept, nullptr, "the match is reported twice:%s",
                   sr_buf_text(&text));
    sr_buf_free(&text);
}

/* A report with a ruling stands. Otherwise two that differ leave the match without a result. */
static void join(sr_audit *audit, sr_row *row, const sr_row *later) {
    sr_row first = *row;
    bool is_blank = later->kind == SR_UNREPORTED && !*later->winner_text;
    bool differ = !do_agree(row, later) && !is_blank &&
                  (first.kind != SR_UNREPORTED || *first.winner_text) && first.kind != SR_CONTESTED;
    bool takes_later = *later->ruling || (!*row->ruling && !is_blank && row->kind != SR_CONTESTED &&
                                          (row->kind == SR_UNREPORTED || later->has_games));
    const sr_row *other = takes_later ? &first : later;
    *row = takes_later ? *later : first;
    row->line = first.line;
    row->open = first.open;
    row->log_cells[1] = *other->log_cells[0] ? other->log_cells[0] : first.log_cells[1];
    row->says_timeout |= !differ && other->says_timeout;
    for (int side = 0; side < 2; side++) {
        row->drops[side] |= other->drops[side ^ (other->players[0] != row->players[0])];
    }
    if (differ) {
        report_difference(audit, row, &first, later);
        row->kind = *row->ruling ? row->kind : SR_CONTESTED;
        row->winner = *row->ruling ? row->winner : SR_NOBODY;
    }
}

void sr_join_reports(sr_audit *audit) {
    json_t *matches = json_object();
    sr_row *rows = SR_ITEMS(audit->rows, sr_row);
    size_t kept = 0;
    SR_EACH (sr_row, row, audit->rows) {
        const json_t *same = sr_index_add(matches, kept, "%zu %llx %d", row->round,
                                          sr_pair_of(row->players), row->kind == SR_DROPPED);
        if (sr_listed(same, 0) < kept) {
            join(audit, &rows[sr_listed(same, 0)], row);
        } else {
            sr_round_of(audit, row)->row_count++;
            rows[kept++] = *row;
        }
    }
    audit->rows.length = kept * sizeof *rows;
    json_decref(matches);
}

static void check_row(sr_audit *audit, const sr_row *row, json_t *seen) {
    bool is_reported = false;
    for (int side = 0; side < 2; side++) {
        int player = row->players[side];
        if (player == SR_NOBODY || row->kind == SR_DROPPED) {
            continue;
        }
        size_t paired = sr_listed(sr_index_add(seen, row->line, "%zu %d", row->round, player), 0);
        if (paired != row->line && !is_reported) {
            sr_add_finding(audit, "paired-twice", row, nullptr,
                           "%s is already paired in this round, on line %zu",
                           sr_name_of(audit, player), paired);
            is_reported = true;
        }
        bool is_bye = (row->kind == SR_BYE || row->kind == SR_HALF_BYE) &&
                      !sr_round_of(audit, row)->is_knockout;
        size_t bye =
            is_bye ? sr_listed(sr_index_add(seen, row->line, "bye %d", player), 0) : row->line;
        if (bye != row->line) {
            sr_add_finding(audit, "second-bye", row, nullptr,
                           "%s has had a bye already, on line %zu", sr_name_of(audit, player), bye);
        }
    }
}

/* The rounds in which a player dropped, and first lost in the knockout; or 0. */
typedef struct {
    unsigned dropped, knocked_out;
} departure;

static void note_earliest(unsigned *ordinal, unsigned candidate) {
    *ordinal = *ordinal && *ordinal < candidate ? *ordinal : candidate;
}

static departure *find_departures(const sr_audit *audit) {
    departure *departures = sr_allocate(audit->registered, sizeof *departures);
    SR_EACH (sr_row, row, audit->rows) {
        const sr_round *round = sr_round_of(audit, row);
        for (int side = 0; side < 2; side++) {
            if (row->players[side] != SR_NOBODY && row->drops[side]) {
                note_earliest(&departures[row->players[side]].dropped, round->ordinal);
            }
            if (round->is_knockout && sr_has_opponent(row) && row->winner == !side) {
                note_earliest(&departures[row->players[side]].knocked_out, round->ordinal);
            }
        }
    }
    return departures;
}

static void check_presence(sr_audit *audit, sr_row *row, const departure *departures) {
    const sr_round *round = sr_round_of(audit, row);
    bool is_out[2] = {false, false};
    for (int side = 0; side < 2; side++) {
        const departure *left =
            row->players[side] == SR_NOBODY ? &(departure){} : &departures[row->players[side]];
        is_out[side] = left->knocked_out && left->knocked_out < round->ordinal;
        if (left->dropped && left->dropped < round->ordinal &&
            (row->winner == side || row->kind <= SR_DRAWN)) {
            sr_add_finding(audit, "wrong-drop", row, nullptr, "%s plays on after dropping",
                           sr_name_of(audit, row->players[side]));
        }
    }
    row->is_consolation = round->name.is_for_third || (is_out[0] && is_out[1]);
    if (is_out[0] != is_out[1] && !row->is_consolation && row->kind != SR_DROPPED) {
        sr_add_finding(audit, "knocked-out", row, nullptr,
                       "%s plays on after losing in the knockout",
                       sr_name_of(audit, row->players[is_out[1]]));
    }
    if (row->has_unknown_drop) {
        sr_add_finding(audit, "wrong-drop", row, nullptr, "the drop column names neither player");
    }
}

void sr_check_schedule(sr_audit *audit) {
    json_t *seen = json_object();
    departure *departures = find_departures(audit);
    SR_EACH (sr_row, row, audit->rows) {
        check_row(audit, row, seen);
        check_presence(audit, row, departures);
    }
    free(departures);
    json_decref(seen);
}
