/* Putting games' rows into a database. A game is there whole or not at all. */
#ifndef SR_STORE_LOADER_H
#define SR_STORE_LOADER_H

#include <jansson.h>

#include "store/database.h"
#include "store/rows.h"

/* Set `wants_reviews` and the database's `path` and `waits`, and zero the rest. */
typedef struct {
    sr_database base;
    bool wants_reviews; /* of the games that it is given; see reviews.h */
    uint64_t added, copies, completed, known, uncommitted;
    sr_buf warnings; /* a line for each, with users' text as it is */
    /* What the statement that is running copies from. */
    const sr_game_rows *game;
    int64_t key, players[2];
} sr_loader;

/* Each is false on failure, and `base.sql.why` then says why. `aliases` may be NULL. */
bool sr_start_loader(sr_loader *loader, json_t *aliases);
bool sr_load_rows(sr_loader *loader, const sr_buf *games);
bool sr_commit_loader(sr_loader *loader);

/* row_source.c: makes each table's rows of `game` readable as the table new_<name>. */
bool sr_attach_rows(sr_loader *loader);

/* reload.c: completes what is stored under the game's id. False if nothing is. */
bool sr_reload_game(sr_loader *loader);

/* For reload.c: these store `game` as the row `key`, or only its tags where that has none. */
void sr_replace_game(sr_loader *loader, int64_t key, sr_span log);
void sr_complete_tags(sr_loader *loader, int64_t key);

#endif
