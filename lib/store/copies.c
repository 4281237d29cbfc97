#include "store/copies.h"

#include "log/pack.h"
#include "log/srl.h"
#include "store/reviews.h"

void sr_read_stored_log(sr_span log, sr_sink sink) {
    if (log.length > 0 && sr_frame_length(log) == log.length && sr_frame_is_sound(log)) {
        sr_read_frame(log, sink);
    }
}

typedef struct {
    const sr_stored_copy *copy;
    const sr_record *record; /* of the copy */
    sqlite3_stmt *row;       /* of the game that it is held against */
    sr_kin_games found;
    sr_copy_rank fullest;
    char fullest_id[SR_ID_SIZE];
} inquiry;

enum { GAME, LOG, IS_LEGAL, HAS_WINNER, ID };
#define GAME_COLUMNS "games.game, log, verdict = 'legal', winner IS NOT NULL, id"

static sr_copy_rank rank_of(sqlite3_stmt *row, const sr_record *record, sr_landmarks *landmarks) {
    sr_find_landmarks(record, landmarks);
    return (sr_copy_rank){sqlite3_column_int(row, IS_LEGAL), sqlite3_column_int(row, HAS_WINNER),
                          landmarks->decisions, record->entry_count,
                          (const char *)sqlite3_column_text(row, ID)};
}

static void compare_with(void *context, const sr_record *stored) {
    inquiry *q = context;
    int64_t game = sqlite3_column_int64(q->row, GAME);
    enum sr_kin kin =
        stored->flaw.rule ? SR_UNRELATED : sr_compare_games(q->record, stored, SR_SAME_PLAYERS).kin;
    q->found.parted = kin == SR_PARTS && !stored->setup.seeded ? game : q->found.parted;
    if (!sr_are_copies(kin)) {
        return;
    }
    sr_landmarks landmarks;
    sr_copy_rank rank = rank_of(q->row, stored, &landmarks);
    *SR_APPEND(&q->found.games, int64_t) = game;
    if (sr_is_fuller(&rank, &q->fullest)) {
        sr_copy_fitting(q->fullest_id, sizeof q->fullest_id, rank.id);
        q->fullest = rank;
        q->fullest.id = q->fullest_id;
        q->found.fuller = game;
    }
}

static void compare(void *context, const sr_record *record) {
    inquiry *q = context;
    q->record = record;
    sr_read_stored_log(sr_sql_blob(q->row, LOG), (sr_sink){compare_with, q});
}

/* A log that stops in turn 1 may not name both players. One fuller game is enough to find. */
sr_kin_games sr_find_kin(sr_sql *sql, const sr_stored_copy *copy) {
    static const char candidates[] =
        "SELECT " GAME_COLUMNS
        " FROM landmarks CROSS JOIN seats ON seats.game = landmarks.game AND seat = 1 "
        "CROSS JOIN games ON games.game = landmarks.game CROSS JOIN logs ON logs.game = "
        "landmarks.game, "
        "(SELECT (SELECT player FROM names WHERE spelling = '') AS nobody) "
        "WHERE hash = ?1 AND is_last >= ?2 AND (player IN (?3, nobody) OR ?3 = nobody) "
        "AND (opponent IN (?4, nobody) OR ?4 = nobody)";
    inquiry q = {.copy = copy, .fullest = copy->rank};
    for (unsigned i = copy->landmarks.count; i-- > 0 && !q.found.fuller;) {
        q.row = SR_QUERY(sql, candidates, SR_NUMBER(copy->landmarks.keys[i]),
                         SR_NUMBER(i + 1 < copy->landmarks.count), SR_NUMBER(copy->players[0]),
                         SR_NUMBER(copy->players[1]));
        while (!q.found.fuller && sr_sql_step(sql, q.row)) {
            sr_read_stored_log(copy->log, (sr_sink){compare, &q});
        }
        sqlite3_reset(q.row);
    }
    return q.found;
}

void sr_add_landmarks(sr_sql *sql, int64_t game, const sr_landmarks *landmarks) {
    for (unsigned i = 0; i < landmarks->count; i++) {
        SR_RUN(sql, "INSERT OR IGNORE INTO landmarks VALUES (?, ?, ?)",
               SR_NUMBER(landmarks->keys[i]), SR_NUMBER(i + 1 == landmarks->count),
               SR_NUMBER(game));
    }
}

static void keep_landmarks(void *landmarks, const sr_record *record) {
    sr_find_landmarks(record, landmarks);
}

void sr_delete_game(sr_sql *sql, int64_t game) {
    static const char *const deletions[] = {
        "DELETE FROM logs WHERE game = ?",         "DELETE FROM seats WHERE game = ?",
        "DELETE FROM turns WHERE game = ?",        "DELETE FROM actions WHERE game = ?",
        "DELETE FROM acquisitions WHERE game = ?", "DELETE FROM games WHERE game = ?"};
    sr_landmarks landmarks = {.count = 0};
    sqlite3_stmt *row = SR_QUERY(sql, "SELECT log FROM logs WHERE game = ?", SR_NUMBER(game));
    while (sr_sql_step(sql, row)) {
        sr_read_stored_log(sr_sql_blob(row, 0), (sr_sink){keep_landmarks, &landmarks});
    }
    for (unsigned i = 0; i < landmarks.count; i++) {
        SR_RUN(sql, "DELETE FROM landmarks WHERE hash = ? AND is_last IN (0, 1) AND game = ?",
               SR_NUMBER(landmarks.keys[i]), SR_NUMBER(game));
    }
    for (size_t i = 0; i < SR_COUNT_OF(deletions); i++) {
        SR_RUN(sql, deletions[i], SR_NUMBER(game));
    }
}

void sr_demote_game(sr_sql *sql, int64_t game, int64_t keeper) {
    SR_RUN(sql,
           "INSERT OR REPLACE INTO copies SELECT id, ?2, verdict, turns, file, number, log FROM "
           "games JOIN logs USING (game) WHERE game = ?1",
           SR_NUMBER(game), SR_NUMBER(keeper));
    if (game != keeper) {
        SR_RUN(sql, "UPDATE copies SET game = ?2 WHERE game = ?1", SR_NUMBER(game),
               SR_NUMBER(keeper));
        SR_RUN(sql,
               "UPDATE games SET event = coalesce(games.event, old.event), round = "
               "coalesce(games.round, old.round), date = coalesce(games.date, old.date) "
               "FROM (SELECT event, round, date FROM games WHERE game = ?1) AS old WHERE game = ?2",
               SR_NUMBER(game), SR_NUMBER(keeper));
    }
    sr_forget_review(sql, game);
    sr_delete_game(sql, game);
}

typedef struct {
    sr_sql *sql;
    sqlite3_stmt *row;
    sr_landmarks landmarks;
    sr_kin_games kin;
} joining;

static void find_stored_kin(void *context, const sr_record *record) {
    joining *j = context;
    sr_stored_copy copy = {
        .log = sr_sql_blob(j->row, LOG),
        .players = {sqlite3_column_int64(j->row, ID + 1), sqlite3_column_int64(j->row, ID + 2)}};
    copy.rank = rank_of(j->row, record, &copy.landmarks);
    if (record->flaw.rule == SR_OK) {
        j->landmarks = copy.landmarks;
        j->kin = sr_find_kin(j->sql, &copy);
    }
}

void sr_join_copies(sr_sql *sql) {
    static const char next[] =
        "SELECT " GAME_COLUMNS
        ", player, opponent FROM games JOIN logs USING (game) JOIN seats USING (game) "
        "WHERE game > ? AND seat = 1 ORDER BY game LIMIT 1";
    sr_sql_script(sql, "DELETE FROM landmarks");
    for (int64_t game = INT64_MIN;;) {
        joining j = {.sql = sql, .row = SR_QUERY(sql, next, SR_NUMBER(game))};
        if (!sr_sql_step(sql, j.row)) {
            return;
        }
        game = sqlite3_column_int64(j.row, GAME);
        sr_read_stored_log(sr_sql_blob(j.row, LOG), (sr_sink){find_stored_kin, &j});
        sqlite3_reset(j.row);
        if (j.kin.fuller) {
            sr_demote_game(sql, game, j.kin.fuller);
        } else {
            for (size_t i = 0; i < SR_ITEM_COUNT(j.kin.games, int64_t); i++) {
                sr_demote_game(sql, SR_ITEMS(j.kin.games, int64_t)[i], game);
            }
            sr_add_landmarks(sql, game, &j.landmarks);
        }
        sr_buf_free(&j.kin.games);
    }
}
