/* Which logs are of one game. The fullest comes first, and each later one looks for its kin. */
#include <stdlib.h>

#include "audit/audit.h"

/* So many games alike are findings already, or else are too short to tell apart. */
enum { MOST_COMPARED = 8 };

typedef struct {
    sr_audit *audit;
    json_t *index;
    sr_unpacker unpackers[2];
} search;

static sr_copy_rank rank_of(const sr_log *log) {
    return (sr_copy_rank){log->verdict == SR_LEGAL, log->winner != 0, log->landmarks.decisions,
                          log->entry_count, log->id};
}

static int by_fullness(const void *a, const void *b) {
    const sr_log *logs[] = {*(sr_log *const *)a, *(sr_log *const *)b};
    sr_copy_rank ranks[] = {rank_of(logs[0]), rank_of(logs[1])};
    int order = sr_is_fuller(&ranks[1], &ranks[0]) - sr_is_fuller(&ranks[0], &ranks[1]);
    return order ? order : (logs[0] > logs[1]) - (logs[0] < logs[1]);
}

static bool fits_seat(const sr_log *log, const sr_log *game, int seat) {
    return log->players[seat] == SR_NOBODY || log->players[seat] == game->players[seat];
}

static enum sr_lineup lineup_of(const sr_log *log, const sr_log *game) {
    return fits_seat(log, game, 0) && fits_seat(log, game, 1)      ? SR_SAME_PLAYERS
           : sr_pair_of(log->players) == sr_pair_of(game->players) ? SR_SWAPPED_PLAYERS
                                                                   : SR_OTHER_PLAYERS;
}

static bool finds_kin(search *s, sr_log *log, const json_t *games) {
    for (size_t i = 0; i < json_array_size(games) && i < MOST_COMPARED; i++) {
        const sr_log *game = sr_log_at(s->audit, sr_listed(games, i));
        enum sr_lineup lineup = lineup_of(log, game);
        log->kinship = sr_compare_games(sr_open_record(&s->unpackers[0], log),
                                        sr_open_record(&s->unpackers[1], game), lineup);
        /* The same seed played again is another game, and a finding of its own. */
        if (log->kinship.kin == SR_PARTS && log->seeded && strcmp(log->round, game->round) != 0) {
            log->kinship.kin = SR_UNRELATED;
        }
        if (log->kinship.kin != SR_UNRELATED) {
            log->kin = sr_listed(games, i);
            log->game = lineup == SR_SAME_PLAYERS ? log->kin : log->game;
            return true;
        }
    }
    return false;
}

#define BY_SEATS "%llx %d %d"
#define BY_PLAY "%llx"

/* A log that stops in turn 1 may not name both players. */
static void list_game(search *s, const sr_log *log) {
    for (unsigned i = 0; i < log->landmarks.count; i++) {
        unsigned long long key = log->landmarks.keys[i];
        sr_index_add(s->index, log->game, BY_SEATS, key, log->players[0], log->players[1]);
        if (i < 2) {
            sr_index_add(s->index, log->game, BY_SEATS, key, log->players[0], SR_NOBODY);
            sr_index_add(s->index, log->game, BY_SEATS, key, SR_NOBODY, SR_NOBODY);
        }
        if (i >= 2) {
            sr_index_add(s->index, log->game, BY_PLAY, key);
        }
    }
}

/* A game that was given up early may be another as far as its last landmark but one. */
static void place_log(search *s, sr_log *log) {
    const sr_landmarks *marks = &log->landmarks;
    bool ends_early = !marks->is_beyond_chance && log->winner && marks->count > 2;
    for (unsigned back = 1; back <= 1U + ends_early && log->kinship.kin == SR_UNRELATED; back++) {
        unsigned long long key = marks->keys[marks->count - back];
        if (!finds_kin(s, log,
                       sr_index_get(s->index, BY_SEATS, key, log->players[0], log->players[1])) &&
            (marks->is_beyond_chance || ends_early)) {
            finds_kin(s, log, sr_index_get(s->index, BY_PLAY, key));
        }
    }
    if (sr_game_of(s->audit, log) == log) {
        list_game(s, log);
    }
}

static void count_copy(search *s, const sr_log *log) {
    sr_log *game = sr_game_of(s->audit, log);
    bool parts = game != log && log->kinship.kin == SR_PARTS;
    game->has_versions |= parts;
    game->spare = game == log ? game->spare : sr_log_index(s->audit, log);
    if (game == log || (!parts && log->verdict == game->verdict && log->winner == game->winner &&
                        log->ending == game->ending)) {
        game->copies += json_array_size(sr_index_add(s->index, 0, "file %zu %llx %llx", log->game,
                                                     (unsigned long long)log->device,
                                                     (unsigned long long)log->inode)) == 1;
    }
}

void sr_find_copies(sr_audit *audit) {
    search *s = sr_allocate(1, sizeof *s);
    *s = (search){.audit = audit, .index = json_object()};
    size_t count = SR_ITEM_COUNT(audit->logs, sr_log);
    sr_log **order = sr_allocate(count, sizeof(sr_log *));
    SR_EACH (sr_log, log, audit->logs) {
        log->players[0] = sr_player_number(audit, log->names[0]);
        log->players[1] = sr_player_number(audit, log->names[1]);
        log->game = log->kin = log->spare = sr_log_index(audit, log);
        order[log->game] = log;
    }
    qsort(order, count, sizeof(sr_log *), by_fullness);
    for (size_t i = 0; i < count; i++) {
        sr_log *log = order[i];
        log->is_repeat = i > 0 && *log->id && strcmp(log->id, order[i - 1]->id) == 0;
        if (log->is_repeat) {
            log->game = order[i - 1]->game;
            log->kinship.kin = log->game == sr_log_index(audit, order[i - 1])
                                   ? SR_SAME_GAME
                                   : order[i - 1]->kinship.kin;
        } else if (log->packed.length > 0) {
            place_log(s, log);
        }
        count_copy(s, log);
    }
    free(order);
    json_decref(s->index);
    sr_buf_free(&s->unpackers[0].entries);
    sr_buf_free(&s->unpackers[1].entries);
    free(s);
}
