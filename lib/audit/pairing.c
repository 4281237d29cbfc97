/* Which logs belong to a row that names none: by the players, a Round tag, a round in the path, and
 * the winner. Where that leaves a doubt, it is a finding and not a guess. */
#include <stdlib.h>

#include "audit/audit.h"

enum { OFFER_LIMIT = SR_MATCH_GAME_LIMIT + 1, MOST_LISTED = 6 };

/* The distinct games that may be a row's. It claims them if they are not too many. */
typedef struct {
    sr_row *row;
    size_t count;
    const sr_log *logs[OFFER_LIMIT];
} offer;

typedef struct {
    sr_audit *audit;
    json_t *rows, *logs; /* indexes, by the same keys */
    offer *offers;       /* by row */
    unsigned *takers;    /* by game: the offers that hold it */
    size_t shared_path;  /* the length of the folders that hold all logs, which say nothing */
} pairing;

/* The rows and logs of one pair of players, or of one round of theirs. */
typedef struct {
    const json_t *rows, *logs;
} contest;

#define BY_MATCH "%llx %s"

static bool seeks_log(const sr_row *row) {
    return !*row->log_cells[0] && !*row->log_cells[1] && sr_has_opponent(row) &&
           row->kind != SR_FORFEITED;
}

static size_t games_allowed(const sr_row *row) {
    size_t scored = row->has_games ? (size_t)(row->games[0] + row->games[1] + row->drawn_games) : 0;
    return scored > row->best_of ? scored : row->best_of;
}

/* How many more games the player may have won, by what the row says. */
static long wins_left(const pairing *p, const offer *o, int player) {
    const sr_row *row = o->row;
    long left = sr_most_wins(row, player == row->players[1]);
    for (size_t i = 0; i < o->count; i++) {
        left -= sr_log_winner(sr_game_of(p->audit, o->logs[i])) == player;
    }
    return o->count < games_allowed(row) ? left : 0;
}

static bool lacks_games(const pairing *p, const offer *o) {
    const sr_row *row = o->row;
    if (row->has_games) {
        return wins_left(p, o, row->players[0]) > 0 || wins_left(p, o, row->players[1]) > 0;
    }
    return row->winner == SR_NOBODY ? o->count == 0
                                    : wins_left(p, o, row->players[row->winner]) > 0;
}

static void add_offer(pairing *p, offer *o, const sr_log *log) {
    for (size_t i = 0; i < o->count; i++) {
        if (o->logs[i]->game == log->game) {
            return;
        }
    }
    if (o->count < OFFER_LIMIT) {
        o->logs[o->count++] = log;
        p->takers[log->game]++;
    }
}

static offer *offer_at(const pairing *p, const contest *c, size_t i) {
    return &p->offers[sr_listed(c->rows, i)];
}

static const sr_log *log_at(const pairing *p, const contest *c, size_t i) {
    return sr_log_at(p->audit, sr_listed(c->logs, i));
}

/* Round 1 of the Swiss and round 1 of the knockout are told apart by a folder such as "top cut". */
static offer *offer_by_stage(const pairing *p, const sr_log *log, const json_t *rows) {
    sr_round_name path = sr_read_round(log->file + p->shared_path);
    offer *offers[] = {&p->offers[sr_listed(rows, 0)], &p->offers[sr_listed(rows, 1)]};
    bool is_first_knockout = sr_round_of(p->audit, offers[0]->row)->is_knockout;
    bool differ = is_first_knockout != sr_round_of(p->audit, offers[1]->row)->is_knockout;
    return differ && (path.is_knockout || path.is_swiss)
               ? offers[is_first_knockout != path.is_knockout]
               : nullptr;
}

/* The part of the path nearest to the file decides. */
static offer *offer_by_path(const pairing *p, const sr_log *log) {
    const char *start = log->file + p->shared_path;
    for (const char *end = start + strlen(start); end > start;) {
        const char *part = end;
        while (part > start && part[-1] != '/') {
            part--;
        }
        sr_round_name round = sr_round_in_path((sr_span){part, (size_t)(end - part)}, *end == '/');
        const json_t *rows =
            *round.key ? sr_index_get(p->rows, BY_MATCH, sr_pair_of(log->players), round.key)
                       : nullptr;
        if (json_array_size(rows) == 1 || json_array_size(rows) == 2) {
            return json_array_size(rows) == 1 ? &p->offers[sr_listed(rows, 0)]
                                              : offer_by_stage(p, log, rows);
        }
        end = part > start ? part - 1 : start;
    }
    return nullptr;
}

/* Paths that would give a row too many games were not about rounds. */
static void offer_by_paths(pairing *p, const contest *c) {
    for (size_t i = 0; i < json_array_size(c->logs); i++) {
        offer *o = *log_at(p, c, i)->round ? nullptr : offer_by_path(p, log_at(p, c, i));
        if (o) {
            add_offer(p, o, log_at(p, c, i));
        }
    }
    for (size_t i = 0; i < json_array_size(c->rows); i++) {
        offer *o = offer_at(p, c, i);
        for (bool is_over = o->count > games_allowed(o->row);
             is_over && o->count > 0 && !*o->logs[o->count - 1]->round;) {
            p->takers[o->logs[--o->count]->game]--;
        }
    }
}

/* Gathers the games that no row has yet: those that a player won, or with SR_NOBODY all. */
static offer gather(pairing *p, const contest *c, int winner) {
    offer found = {};
    for (size_t i = 0; i < json_array_size(c->logs); i++) {
        const sr_log *log = log_at(p, c, i);
        if (!p->takers[log->game] &&
            (winner == SR_NOBODY || sr_log_winner(sr_game_of(p->audit, log)) == winner)) {
            add_offer(p, &found, log);
        }
    }
    for (size_t i = 0; i < found.count; i++) {
        p->takers[found.logs[i]->game]--;
    }
    return found;
}

static void hand_over(pairing *p, offer *to, const offer *games) {
    for (size_t i = 0; i < games->count; i++) {
        add_offer(p, to, games->logs[i]);
    }
}

static void offer_by_winner(pairing *p, const contest *c, int player) {
    offer *taker = nullptr;
    size_t takers = 0;
    for (size_t i = 0; i < json_array_size(c->rows); i++) {
        if (wins_left(p, offer_at(p, c, i), player) > 0) {
            taker = offer_at(p, c, i);
            takers++;
        }
    }
    offer won = gather(p, c, player);
    if (takers == 1 && (long)won.count <= wins_left(p, taker, player)) {
        hand_over(p, taker, &won);
    }
}

static void add_files(sr_buf *out, const offer *games) {
    for (size_t i = 0; i < games->count && i < MOST_LISTED; i++) {
        sr_add(out, i ? ", " : "");
        sr_add_log_name(out, games->logs[i]);
    }
    sr_add(out, games->count > MOST_LISTED ? " and more" : "");
}

static void dispute(pairing *p, const contest *c, const offer *left) {
    sr_buf files = {};
    add_files(&files, left);
    for (size_t i = 0; i < json_array_size(c->logs); i++) {
        sr_game_of(p->audit, log_at(p, c, i))->is_disputed = true;
    }
    for (size_t i = 0; i < json_array_size(c->rows); i++) {
        sr_row *row = offer_at(p, c, i)->row;
        if (!row->is_ambiguous && lacks_games(p, offer_at(p, c, i))) {
            row->is_ambiguous = true;
            sr_add_finding(p->audit, "ambiguous", row, nullptr,
                           "these players also meet on line %u, and a log column or a round in the "
                           "files' names must say which of these is this row's: %s",
                           offer_at(p, c, i == 0)->row->line, sr_buf_text(&files));
        }
    }
    sr_buf_free(&files);
}

/* A row with no game of its own takes one that would bear it out, and that is the finding. */
static void offer_again(pairing *p, const contest *c) {
    const sr_log *won[2] = {nullptr, nullptr};
    int first = offer_at(p, c, 0)->row->players[0];
    for (size_t i = 0; i < json_array_size(c->logs); i++) {
        if (log_at(p, c, i)->winner) {
            won[sr_log_winner(log_at(p, c, i)) == first] = log_at(p, c, i);
        }
    }
    for (size_t i = 0; i < json_array_size(c->rows); i++) {
        offer *o = offer_at(p, c, i);
        const sr_log *log =
            o->row->kind == SR_PLAYED ? won[o->row->players[o->row->winner] == first] : nullptr;
        if (log && o->count == 0 && !o->row->is_ambiguous) {
            add_offer(p, o, log);
        }
    }
}

static void share_out(pairing *p, const contest *c) {
    const int *players = offer_at(p, c, 0)->row->players;
    offer_by_paths(p, c);
    for (int turn = 0; turn < 3; turn++) {
        offer_by_winner(p, c, players[turn % 2]);
    }
    offer left = gather(p, c, SR_NOBODY);
    offer *first = nullptr;
    size_t lacking = 0;
    for (size_t i = 0; i < json_array_size(c->rows); i++) {
        bool lacks = lacks_games(p, offer_at(p, c, i));
        first = lacks && !first ? offer_at(p, c, i) : first;
        lacking += lacks;
    }
    if (lacking == 1 || (lacking > 1 && left.count == 1)) {
        hand_over(p, first, &left);
    } else if (lacking > 1 && left.count > 1) {
        dispute(p, c, &left);
    }
    offer_again(p, c);
}

static void hold_contests(pairing *p, bool are_tagged) {
    for (void *at = json_object_iter(p->logs); at; at = json_object_iter_next(p->logs, at)) {
        contest c = {json_object_get(p->rows, json_object_iter_key(at)),
                     json_object_iter_value(at)};
        if (!c.rows || (*log_at(p, &c, 0)->round != '\0') != are_tagged) {
            continue;
        }
        if (json_array_size(c.rows) > 1) {
            share_out(p, &c);
        }
        for (size_t i = 0; json_array_size(c.rows) == 1 && i < json_array_size(c.logs); i++) {
            add_offer(p, offer_at(p, &c, 0), log_at(p, &c, i));
            sr_game_of(p->audit, log_at(p, &c, i))->is_disputed =
                true; /* unless the row takes it */
        }
    }
}

static void settle(pairing *p, const offer *o) {
    if (o->count <= games_allowed(o->row)) {
        for (size_t i = 0; i < o->count; i++) {
            sr_claim(p->audit, o->row, o->logs[i]);
        }
        return;
    }
    sr_buf files = {};
    add_files(&files, o);
    o->row->is_ambiguous = true;
    for (size_t i = 0; i < o->count; i++) {
        sr_game_of(p->audit, o->logs[i])->is_disputed = true;
    }
    sr_add_finding(p->audit, "ambiguous", o->row, nullptr,
                   "more games fit than the match has; give a log column, a score or --best-of: %s",
                   sr_buf_text(&files));
    sr_buf_free(&files);
}

/* A game that a row names is that row's, unless this copy of it says that it is another round's. */
static void list_logs(pairing *p) {
    const sr_audit *audit = p->audit;
    p->shared_path = SIZE_MAX;
    SR_EACH (sr_log, log, audit->logs) {
        const char *first = sr_log_at(audit, 0)->file;
        size_t shared = 0;
        for (size_t at = 0; at < p->shared_path && first[at] && first[at] == log->file[at]; at++) {
            shared = first[at] == '/' ? at + 1 : shared;
        }
        p->shared_path = shared;
        if (*log->round || !sr_game_of(audit, log)->row) {
            sr_index_add(p->logs, sr_log_index(audit, log), BY_MATCH, sr_pair_of(log->players),
                         sr_read_round(log->round).key);
        }
    }
}

void sr_pair_logs(sr_audit *audit) {
    size_t count = SR_ITEM_COUNT(audit->rows, sr_row);
    pairing p = {audit,
                 json_object(),
                 json_object(),
                 sr_allocate(count, sizeof(offer)),
                 sr_allocate(SR_ITEM_COUNT(audit->logs, sr_log), sizeof(unsigned)),
                 0};
    for (size_t i = 0; i < count; i++) {
        sr_row *row = p.offers[i].row = &SR_ITEMS(audit->rows, sr_row)[i];
        if (seeks_log(row)) {
            sr_index_add(p.rows, i, BY_MATCH, sr_pair_of(row->players), "");
            sr_index_add(p.rows, i, BY_MATCH, sr_pair_of(row->players),
                         sr_round_of(audit, row)->name.key);
        }
    }
    list_logs(&p);
    hold_contests(&p, true);
    hold_contests(&p, false);
    for (size_t i = 0; i < count; i++) {
        settle(&p, &p.offers[i]);
    }
    json_decref(p.rows);
    json_decref(p.logs);
    free(p.offers);
    free(p.takers);
}
