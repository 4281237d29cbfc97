#include "store/loader.h"

/* Few enough that others get their turn at the database, and many enough to spread the sync. */
enum { GAMES_PER_COMMIT = 2500 };

bool sr_start_loader(sr_loader *loader, sqlite3 *db) {
    static const char *const fixed[SR_ADD_ROWS] = {
        ("INSERT OR ROLLBACK INTO games VALUES (NULL, ?7, ?8, ?9, nullif(?11, 0), ?12, ?13, ?14, "
         "?1, ?2, "
         "?3, ?4, ?5, ?15, ?10, nullif(?16, 0), ?6) ON CONFLICT (id) DO NOTHING"),
        "INSERT OR REPLACE INTO logs VALUES (?, ?)", "SELECT player FROM players WHERE name = ?",
        "INSERT INTO players VALUES (NULL, ?)"};
    *loader = (sr_loader){.db = db};
    bool sound = sr_attach_rows(loader);
    for (int i = 0; sound && i < (int)SR_COUNT_OF(loader->statements); i++) {
        sr_buf sql = {0};
        if (i < SR_ADD_ROWS) {
            sr_add(&sql, fixed[i]);
        } else {
            const char *name = sr_tables[i - SR_ADD_ROWS].name;
            sr_add_format(&sql, "INSERT OR ROLLBACK INTO %s SELECT * FROM new_%s", name, name);
        }
        sound = sqlite3_prepare_v2(db, sr_buf_text(&sql), -1, &loader->statements[i], NULL) ==
                SQLITE_OK;
        sr_buf_free(&sql);
    }
    return sound;
}

static bool finish(sqlite3_stmt *statement) {
    sqlite3_step(statement);
    return sqlite3_reset(statement) == SQLITE_OK;
}

static const char *text_of(const sr_game_rows *game, int which) {
    return game->texts[which] ? (const char *)game + game->texts[which] : NULL;
}

static bool add_game(sr_loader *loader, const sr_game_rows *game) {
    sqlite3_stmt *insert = loader->statements[SR_ADD_GAME];
    const char *words[] = {game->id, sr_verdict_name(game->verdict), sr_ending_names[game->ending],
                           game->rule ? sr_rule_name(game->rule) : NULL};
    const int64_t numbers[] = {game->winner, game->turns,           game->actions,
                               game->seeded, (int64_t)game->number, game->line};
    int place = 0;
    for (int i = 0; i <= SR_TEXT_MESSAGE; i++) {
        sqlite3_bind_text(insert, ++place, text_of(game, i), -1, SQLITE_STATIC);
    }
    for (size_t i = 0; i < SR_COUNT_OF(words); i++) {
        sqlite3_bind_text(insert, ++place, words[i], -1, SQLITE_STATIC);
    }
    for (size_t i = 0; i < SR_COUNT_OF(numbers); i++) {
        sqlite3_bind_int64(insert, ++place, numbers[i]);
    }
    return finish(insert);
}

static bool find_player(sr_loader *loader, const char *name, int64_t *player) {
    sqlite3_stmt *find = loader->statements[SR_FIND_PLAYER];
    sqlite3_stmt *insert = loader->statements[SR_ADD_PLAYER];
    sqlite3_bind_text(find, 1, name, -1, SQLITE_STATIC);
    bool is_known = sqlite3_step(find) == SQLITE_ROW;
    *player = is_known ? sqlite3_column_int64(find, 0) : 0;
    if (sqlite3_reset(find) != SQLITE_OK || is_known) {
        return is_known;
    }
    sqlite3_bind_text(insert, 1, name, -1, SQLITE_STATIC);
    bool sound = finish(insert);
    *player = sqlite3_last_insert_rowid(loader->db);
    return sound;
}

static bool add_details(sr_loader *loader, const sr_game_rows *game) {
    sqlite3_stmt *log = loader->statements[SR_ADD_LOG];
    loader->game = game;
    loader->key = sqlite3_last_insert_rowid(loader->db);
    sqlite3_bind_int64(log, 1, loader->key);
    sqlite3_bind_blob64(log, 2, (const char *)game + game->log, game->log_size, SQLITE_STATIC);
    bool sound = finish(log) &&
                 find_player(loader, text_of(game, SR_TEXT_PLAYER_1), &loader->players[0]) &&
                 find_player(loader, text_of(game, SR_TEXT_PLAYER_2), &loader->players[1]);
    for (int table = 0; sound && table < SR_TABLE_COUNT; table++) {
        sound = game->row_counts[table] == 0 || finish(loader->statements[SR_ADD_ROWS + table]);
    }
    return sound;
}

bool sr_commit_loader(sr_loader *loader) {
    loader->uncommitted = 0;
    return sqlite3_get_autocommit(loader->db) ||
           sqlite3_exec(loader->db, "COMMIT", NULL, NULL, NULL) == SQLITE_OK;
}

bool sr_load_rows(sr_loader *loader, const sr_buf *games) {
    bool sound = !sqlite3_get_autocommit(loader->db) ||
                 sqlite3_exec(loader->db, "BEGIN IMMEDIATE", NULL, NULL, NULL) == SQLITE_OK;
    for (size_t at = 0; sound && at < games->length; loader->uncommitted++) {
        const sr_game_rows *game = (const void *)(games->data + at);
        sound = add_game(loader, game);
        bool is_new = sound && sqlite3_changes(loader->db) > 0;
        sound = sound && (!is_new || add_details(loader, game));
        loader->added += is_new;
        loader->known += !is_new;
        at += game->size;
    }
    return sound && (loader->uncommitted < GAMES_PER_COMMIT || sr_commit_loader(loader));
}

void sr_close_loader(sr_loader *loader) {
    for (size_t i = 0; i < SR_COUNT_OF(loader->statements); i++) {
        sqlite3_finalize(loader->statements[i]);
    }
    sqlite3_close(loader->db);
}
