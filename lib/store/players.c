#include "store/players.h"

#include <stdlib.h>

#include "roster/people.h"

static int64_t player_spelt(sr_sql *sql, const char *key) {
    return SR_RUN(sql, "SELECT player FROM names JOIN players USING (player) WHERE spelling = ?",
                  SR_TEXT(key));
}

static void add_spelling(sr_sql *sql, const char *key, int64_t player) {
    SR_RUN(sql, "INSERT OR REPLACE INTO names VALUES (?, ?)", SR_TEXT(key), SR_NUMBER(player));
}

/* A player who was renamed by hand has a name that is none of their spellings. */
int64_t sr_find_player(sr_sql *sql, const char *name) {
    char *key = sr_name_key(name);
    int64_t player = player_spelt(sql, key);
    if (!player) {
        SR_RUN(sql, "INSERT OR IGNORE INTO players VALUES (NULL, ?)", SR_TEXT(name));
        player = SR_RUN(sql, "SELECT player FROM players WHERE name = ?", SR_TEXT(name));
        add_spelling(sql, key, player);
    }
    free(key);
    return player;
}

/* The pairs are gathered first, so that the seats are gone through once. */
static void begin_joining(sr_sql *sql) {
    sr_sql_script(sql, "CREATE TEMP TABLE IF NOT EXISTS joined (old INTEGER PRIMARY KEY, new)");
}

static void join(sr_sql *sql, int64_t old, int64_t kept) {
    SR_RUN(sql, "UPDATE joined SET new = ?2 WHERE new = ?1", SR_NUMBER(old), SR_NUMBER(kept));
    SR_RUN(sql, "INSERT INTO joined VALUES (?, ?)", SR_NUMBER(old), SR_NUMBER(kept));
    SR_RUN(sql, "UPDATE names SET player = ?2 WHERE player = ?1", SR_NUMBER(old), SR_NUMBER(kept));
}

static bool finish_joining(sr_sql *sql) {
    bool has_any = SR_ASK(sql, "SELECT count(*) FROM joined") > 0;
    if (has_any) {
        sr_sql_script(sql, "UPDATE seats SET player = new FROM joined WHERE player = old;"
                           "UPDATE seats SET opponent = new FROM joined WHERE opponent = old;"
                           "DELETE FROM players WHERE player IN (SELECT old FROM joined);"
                           "DELETE FROM joined");
    }
    return has_any;
}

void sr_spell_players(sr_sql *sql) {
    begin_joining(sql);
    sqlite3_stmt *row =
        SR_QUERY(sql, "SELECT player, name FROM players WHERE player >= ? ORDER BY player",
                 SR_NUMBER(INT64_MIN));
    while (sr_sql_step(sql, row)) {
        char *key = sr_name_key((const char *)sqlite3_column_text(row, 1));
        int64_t earlier = player_spelt(sql, key);
        if (earlier) {
            join(sql, sqlite3_column_int64(row, 0), earlier);
        } else {
            add_spelling(sql, key, sqlite3_column_int64(row, 0));
        }
        free(key);
    }
    finish_joining(sql);
}

/* True if the key is the player's own name, and not an alias that was given before. */
static bool is_own_name(sr_sql *sql, int64_t player, const char *key) {
    bool is_own = false;
    sqlite3_stmt *row =
        SR_QUERY(sql, "SELECT name FROM players WHERE player = ?", SR_NUMBER(player));
    while (sr_sql_step(sql, row)) {
        is_own = sr_is_same_name((const char *)sqlite3_column_text(row, 0), key);
    }
    return is_own;
}

/* An alias that was another's stands for its new player from now on; the old games stay as they
 * are. */
bool sr_keep_aliases(sr_sql *sql, json_t *aliases) {
    const char *key;
    json_t *name;
    begin_joining(sql);
    json_object_foreach(aliases, key, name) {
        int64_t player = sr_find_player(sql, json_string_value(name));
        int64_t old = player_spelt(sql, key);
        if (old && old != player && is_own_name(sql, old, key)) {
            join(sql, old, player);
        }
        add_spelling(sql, key, player);
    }
    return finish_joining(sql);
}
