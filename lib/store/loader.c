#include "store/loader.h"

#include <stdlib.h>

#include "store/copies.h"
#include "store/players.h"
#include "store/reviews.h"

/* Few enough that others get their turn at the database. But a commit rewrites much of each index
 * of hashes, so commits grow with the load. */
static uint64_t games_per_commit(const sr_loader *loader) {
    enum { FEWEST = 2500, MOST = 25000 };
    uint64_t games = FEWEST + loader->added / 3;
    return games < MOST ? games : MOST;
}

bool sr_start_loader(sr_loader *loader, json_t *aliases) {
    sr_sql *sql = &loader->base.sql;
    if (sr_open_database(&loader->base, true) && !sr_attach_rows(loader)) {
        sr_add(&sql->why, sqlite3_errmsg(sql->db));
    }
    if (aliases && sr_keep_aliases(sql, aliases)) {
        sr_join_copies(sql);
    }
    return !sr_sql_failed(sql);
}

static void insert_rows(sr_loader *loader, enum sr_table table) {
    static const char *const insertions[SR_TABLE_COUNT] = {
        "INSERT OR ROLLBACK INTO seats SELECT * FROM new_seats",
        "INSERT OR ROLLBACK INTO turns SELECT * FROM new_turns",
        "INSERT OR ROLLBACK INTO actions SELECT * FROM new_actions",
        "INSERT OR ROLLBACK INTO acquisitions SELECT * FROM new_acquisitions"};
    if (loader->game->row_counts[table] > 0) {
        SR_ASK(&loader->base.sql, insertions[table]);
    }
}

static void find_players(sr_loader *loader) {
    for (int side = 0; side < 2; side++) {
        loader->players[side] =
            sr_find_player(&loader->base.sql, sr_game_text(loader->game, SR_TEXT_PLAYER_1 + side));
    }
}

static void insert_game(sr_loader *loader, int64_t key, sr_span log) {
    sr_sql *sql = &loader->base.sql;
    const sr_game_rows *game = loader->game;
    SR_RUN(sql,
           "INSERT OR ROLLBACK INTO games VALUES (nullif(?, 0), ?, ?, ?, nullif(?, 0), ?, ?, ?, ?, "
           "?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?)",
           SR_NUMBER(key), SR_TEXT(game->id), SR_TEXT(sr_verdict_name(game->verdict)),
           SR_TEXT(sr_ending_names[game->ending]), SR_NUMBER(game->winner), SR_NUMBER(game->turns),
           SR_NUMBER(game->actions), SR_NUMBER(game->seeded),
           SR_TEXT(sr_game_text(game, SR_TEXT_SETS)), SR_TEXT(sr_game_text(game, SR_TEXT_EVENT)),
           SR_TEXT(sr_game_text(game, SR_TEXT_ROUND)), SR_TEXT(sr_game_text(game, SR_TEXT_DATE)),
           SR_TEXT(sr_game_text(game, SR_TEXT_FILE)), SR_NUMBER(game->number),
           SR_TEXT(game->rule ? sr_rule_name(game->rule) : nullptr), SR_NUMBER(game->line),
           SR_TEXT(sr_game_text(game, SR_TEXT_MESSAGE)),
           SR_TEXT(sr_game_text(game, SR_TEXT_VARIANT)));
    loader->key = sqlite3_last_insert_rowid(sql->db);
    SR_RUN(sql, "INSERT OR REPLACE INTO logs VALUES (?, ?)", SR_NUMBER(loader->key), SR_BLOB(log));
    sr_add_landmarks(sql, loader->key, &game->landmarks);
    for (enum sr_table table = 0; table < SR_TABLE_COUNT; table++) {
        insert_rows(loader, table);
    }
}

/* The game keeps its number, and the tags that it had. */
static void replace_game(sr_loader *loader, int64_t key, sr_span log, bool keeps_old) {
    sr_sql *sql = &loader->base.sql;
    char *tags[SR_GAME_TAGS] = {nullptr};
    sqlite3_stmt *row =
        SR_QUERY(sql, "SELECT event, round, date FROM games WHERE game = ?", SR_NUMBER(key));
    if (sr_sql_step(sql, row)) {
        for (int i = 0; i < SR_GAME_TAGS; i++) {
            const char *tag = (const char *)sqlite3_column_text(row, i);
            tags[i] = tag ? sr_copy_text(tag) : nullptr;
        }
    }
    sqlite3_reset(row);
    if (keeps_old) {
        sr_demote_game(sql, key, key);
    } else {
        sr_delete_game(sql, key);
    }
    insert_game(loader, key, log);
    SR_RUN(sql,
           "UPDATE games SET event = coalesce(?2, event), round = coalesce(?3, round), date = "
           "coalesce(?4, date) WHERE game = ?1",
           SR_NUMBER(key), SR_TEXT(tags[0]), SR_TEXT(tags[1]), SR_TEXT(tags[2]));
    for (int i = 0; i < SR_GAME_TAGS; i++) {
        free(tags[i]);
    }
}

void sr_complete_tags(sr_loader *loader, int64_t key) {
    const sr_game_rows *game = loader->game;
    SR_RUN(&loader->base.sql,
           "UPDATE games SET event = coalesce(event, ?2), round = coalesce(round, ?3), date = "
           "coalesce(date, ?4) WHERE game = ?1",
           SR_NUMBER(key), SR_TEXT(sr_game_text(game, SR_TEXT_EVENT)),
           SR_TEXT(sr_game_text(game, SR_TEXT_ROUND)), SR_TEXT(sr_game_text(game, SR_TEXT_DATE)));
}

void sr_replace_game(sr_loader *loader, int64_t key, sr_span log) {
    find_players(loader);
    replace_game(loader, key, log, false);
}

static void add_copy(sr_loader *loader, int64_t key) {
    const sr_game_rows *game = loader->game;
    SR_RUN(&loader->base.sql, "INSERT OR REPLACE INTO copies VALUES (?, ?, ?, ?, ?, ?, ?)",
           SR_TEXT(game->id), SR_NUMBER(key), SR_TEXT(sr_verdict_name(game->verdict)),
           SR_NUMBER(game->turns), SR_TEXT(sr_game_text(game, SR_TEXT_FILE)),
           SR_NUMBER(game->number), SR_BLOB(sr_game_log(game)));
    sr_complete_tags(loader, key);
}

static void warn_of_parting(sr_loader *loader, int64_t other) {
    sqlite3_stmt *row = SR_QUERY(&loader->base.sql, "SELECT file, number FROM games WHERE game = ?",
                                 SR_NUMBER(other));
    while (sr_sql_step(&loader->base.sql, row)) {
        sr_add_format(&loader->warnings,
                      "%s: game %llu agrees with game %lld of %s for many turns, and then differs; "
                      "both are counted\n",
                      sr_game_text(loader->game, SR_TEXT_FILE),
                      (unsigned long long)loader->game->number,
                      (long long)sqlite3_column_int64(row, 1), sqlite3_column_text(row, 0));
    }
}

static void add_game(sr_loader *loader) {
    const sr_game_rows *game = loader->game;
    find_players(loader);
    sr_stored_copy copy = {sr_game_log(game),
                           game->landmarks,
                           {game->verdict == SR_LEGAL, game->winner, game->landmarks.decisions,
                            game->entries, game->id},
                           {loader->players[0], loader->players[1]}};
    sr_kin_games kin = sr_find_kin(&loader->base.sql, &copy);
    const int64_t *games = SR_ITEMS(kin.games, int64_t);
    size_t count = SR_ITEM_COUNT(kin.games, int64_t);
    if (kin.fuller) {
        add_copy(loader, kin.fuller);
    } else if (count > 0) {
        replace_game(loader, games[0], copy.log, true);
    } else {
        insert_game(loader, 0, copy.log);
    }
    for (size_t i = 1; !kin.fuller && i < count; i++) {
        sr_demote_game(&loader->base.sql, games[i], games[0]);
    }
    if (kin.parted && count == 0) {
        warn_of_parting(loader, kin.parted);
    }
    *(count > 0 ? &loader->copies : &loader->added) += 1;
    sr_buf_free(&kin.games);
}

bool sr_commit_loader(sr_loader *loader) {
    sr_sql *sql = &loader->base.sql;
    loader->uncommitted = 0;
    sr_sql_script(sql, sr_sql_failed(sql) || sqlite3_get_autocommit(sql->db) ? "" : "COMMIT");
    return !sr_sql_failed(sql);
}

bool sr_load_rows(sr_loader *loader, const sr_buf *games) {
    sr_sql *sql = &loader->base.sql;
    sr_sql_script(sql, sqlite3_get_autocommit(sql->db) ? "BEGIN IMMEDIATE" : "");
    for (size_t at = 0; !sr_sql_failed(sql) && at < games->length; at += loader->game->size) {
        loader->game = (const void *)(games->data + at);
        if (!sr_reload_game(loader)) {
            add_game(loader);
        }
        if (loader->wants_reviews) {
            sr_want_review(sql, loader->game->id);
        }
        loader->uncommitted++;
    }
    return loader->uncommitted < games_per_commit(loader) ? !sr_sql_failed(sql)
                                                          : sr_commit_loader(loader);
}
