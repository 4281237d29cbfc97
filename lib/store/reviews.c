#include "store/reviews.h"

static void begin_wanting(sr_sql *sql) {
    sr_sql_script(sql, "CREATE TEMP TABLE IF NOT EXISTS wanted (id TEXT PRIMARY KEY)");
}

void sr_want_review(sr_sql *sql, const char *id) {
    begin_wanting(sql);
    SR_RUN(sql, "INSERT OR IGNORE INTO wanted VALUES (?)", SR_TEXT(id));
}

int64_t sr_want_all_reviews(sr_sql *sql) {
    begin_wanting(sql);
    SR_ASK(sql, "INSERT OR IGNORE INTO wanted SELECT id FROM games");
    return SR_ASK(sql, "SELECT count(*) FROM wanted");
}

#define DUE_GAMES                                                                                  \
    " FROM games JOIN logs USING (game) WHERE verdict = 'legal' AND (+id IN wanted OR EXISTS "     \
    "(SELECT 1 FROM copies JOIN wanted USING (id) WHERE game = games.game)) AND NOT EXISTS "       \
    "(SELECT 1 FROM reviews WHERE game = games.game AND edition = ?1)"

uint64_t sr_count_due_games(sr_sql *sql, const char *edition) {
    begin_wanting(sql);
    return (uint64_t)SR_RUN(sql, "SELECT count(*)" DUE_GAMES, SR_TEXT(edition));
}

bool sr_next_due_game(sr_sql *sql, const char *edition, int64_t after, sr_due_game *due) {
    sqlite3_stmt *row = SR_QUERY(sql,
                                 "SELECT game, id, log, file || ': game ' || number" DUE_GAMES
                                 " AND game > ?2 ORDER BY game LIMIT 1",
                                 SR_TEXT(edition), SR_NUMBER(after));
    if (!sr_sql_step(sql, row)) {
        return false;
    }
    sr_span log = sr_sql_blob(row, 2);
    due->game = sqlite3_column_int64(row, 0);
    sr_copy_fitting(due->id, sizeof due->id, (const char *)sqlite3_column_text(row, 1));
    due->log.length = due->place.length = 0;
    sr_add_bytes(&due->log, log.data, log.length);
    sr_add(&due->place, (const char *)sqlite3_column_text(row, 3));
    sqlite3_reset(row);
    return true;
}

void sr_forget_review(sr_sql *sql, int64_t game) {
    static const char *const deletions[] = {
        "DELETE FROM ratings WHERE game = ?", "DELETE FROM chances WHERE game = ?",
        "DELETE FROM mistakes WHERE game = ?", "DELETE FROM purchases WHERE game = ?",
        "DELETE FROM reviews WHERE game = ?"};
    for (size_t i = 0; i < SR_COUNT_OF(deletions); i++) {
        SR_RUN(sql, deletions[i], SR_NUMBER(game));
    }
}

/* Runs the statement with each parameter :name set to that field of the object. */
static void run_with_fields(sr_sql *sql, sqlite3_stmt *statement, const json_t *object) {
    for (int place = 1; place <= sqlite3_bind_parameter_count(statement); place++) {
        const char *name = sqlite3_bind_parameter_name(statement, place);
        if (*name != ':') {
            continue;
        }
        const json_t *field = json_object_get(object, name + 1);
        if (json_is_number(field)) {
            sqlite3_bind_double(statement, place, json_number_value(field));
        } else {
            sqlite3_bind_text(statement, place, json_string_value(field), -1, SQLITE_STATIC);
        }
    }
    sr_sql_finish(sql, statement);
}

static void insert_lists(sr_sql *sql, int64_t game, const json_t *review) {
    static const struct {
        const char *name, *insertion;
    } lists[] = {
        {"seats", "INSERT INTO ratings VALUES (?1, :seat, :judged, :accuracy, :decisions, :luck)"},
        {"chances", "INSERT INTO chances VALUES (?1, :turn, :chance)"},
        {"mistakes", "INSERT INTO mistakes VALUES (?1, :turn, :seat, :kind, :loss, :text)"},
        {"missed_wins",
         "INSERT INTO mistakes VALUES (?1, :turn, :seat, 'missed win', :loss, :text)"},
        {"purchases", "INSERT INTO purchases VALUES (?1, :turn, :seat, "
                      "(SELECT card FROM cards WHERE name = :card), :worth)"}};
    for (size_t i = 0; i < SR_COUNT_OF(lists); i++) {
        const json_t *list = json_object_get(review, lists[i].name);
        for (size_t at = 0; at < json_array_size(list); at++) {
            run_with_fields(sql, SR_QUERY(sql, lists[i].insertion, SR_NUMBER(game)),
                            json_array_get(list, at));
        }
    }
}

bool sr_keep_review(sr_sql *sql, const sr_due_game *due, const char *edition,
                    const json_t *review) {
    sr_sql_script(sql, "BEGIN IMMEDIATE");
    bool is_there = SR_RUN(sql, "SELECT verdict = 'legal' FROM games WHERE game = ? AND id = ?",
                           SR_NUMBER(due->game), SR_TEXT(due->id));
    if (is_there) {
        sr_forget_review(sql, due->game);
        run_with_fields(sql,
                        SR_QUERY(sql, "INSERT INTO reviews VALUES (?1, ?2, :decided_in, :summary)",
                                 SR_NUMBER(due->game), SR_TEXT(edition)),
                        review);
        insert_lists(sql, due->game, review);
    }
    sr_sql_script(sql, "COMMIT");
    return is_there && !sr_sql_failed(sql);
}
