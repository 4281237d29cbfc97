/* Putting games' rows into a database. A game is there whole or not at all. */
#ifndef SR_STORE_LOADER_H
#define SR_STORE_LOADER_H

#include "store/database.h"
#include "store/rows.h"

enum sr_statement_kind { SR_ADD_GAME, SR_ADD_LOG, SR_FIND_PLAYER, SR_ADD_PLAYER, SR_ADD_ROWS };

typedef struct {
    sqlite3 *db;
    sqlite3_stmt *statements[SR_ADD_ROWS + SR_TABLE_COUNT];
    uint64_t added, known, uncommitted;
    /* What the statement that is running copies from. */
    const sr_game_rows *game;
    int64_t key, players[2];
} sr_loader;

/* Each is false on failure, and sqlite3_errmsg() then says why. */
bool sr_start_loader(sr_loader *loader, sqlite3 *db);
bool sr_load_rows(sr_loader *loader, const sr_buf *games);
bool sr_commit_loader(sr_loader *loader);

/* Closes the database. What was not committed is dropped. */
void sr_close_loader(sr_loader *loader);

/* row_source.c: makes each table's rows of `game` readable as the table new_<name>. */
bool sr_attach_rows(sr_loader *loader);

#endif
