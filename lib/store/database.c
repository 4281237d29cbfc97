#include "store/database.h"

#include "cards/describe.h"
#include "cards/names.h"

enum { APPLICATION_ID = 0x53524C44, SCHEMA_VERSION = 1, PATIENCE_MS = 30 * 60 * 1000 };

static const unsigned char schema[] = {
#include "schema/starlog.sql.bytes"
};

static bool run(sqlite3 *db, const char *sql) {
    return sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK;
}

static bool read_number(sqlite3 *db, const char *sql, int *number) {
    sqlite3_stmt *query = NULL;
    bool found = sqlite3_prepare_v2(db, sql, -1, &query, NULL) == SQLITE_OK &&
                 sqlite3_step(query) == SQLITE_ROW;
    *number = found ? sqlite3_column_int(query, 0) : 0;
    sqlite3_finalize(query);
    return found;
}

static bool add_card(sqlite3_stmt *insert, sr_card card) {
    const sr_card_def *def = &sr_cards[card];
    sr_buf faction = {0};
    sr_buf text = {0};
    sr_add_factions(&faction, def->factions, "/");
    sr_describe_card(&text, card, "; ");
    const char *texts[] = {def->name, sr_sets[def->set].key, sr_kind_name(card),
                           sr_buf_text(&faction), sr_buf_text(&text)};
    for (int i = 0; i < (int)SR_COUNT_OF(texts); i++) {
        sqlite3_bind_text(insert, i + 1, texts[i], -1, SQLITE_STATIC);
    }
    sqlite3_bind_int(insert, 6, card);
    sqlite3_bind_int(insert, 7, def->cost);
    sqlite3_bind_int(insert, 8, def->defense);
    sqlite3_step(insert);
    sr_buf_free(&faction);
    sr_buf_free(&text);
    return sqlite3_reset(insert) == SQLITE_OK;
}

/* A later build may know more cards than the one that made the database. */
static bool add_new_cards(sqlite3 *db) {
    int known = 0;
    sqlite3_stmt *insert = NULL;
    bool sound = read_number(db, "SELECT max(card) FROM cards", &known) &&
                 sqlite3_prepare_v2(
                     db, "INSERT INTO cards VALUES (?6, ?1, ?2, ?3, ?4, ?7, nullif(?8, 0), ?5)", -1,
                     &insert, NULL) == SQLITE_OK;
    for (int card = known < 0 ? 1 : known + 1; sound && card < sr_card_count; card++) {
        sound = add_card(insert, (sr_card)card);
    }
    sqlite3_finalize(insert);
    return sound;
}

/* A loader's first transaction is left open, so that a new database comes with its first games. */
static bool check_kind(sqlite3 *db, bool for_loading, sr_buf *why) {
    int id = 0;
    int version = 0;
    int tables = 0;
    if (!run(db, for_loading ? "PRAGMA cache_size = -24000; BEGIN IMMEDIATE"
                             : "PRAGMA query_only = 1") ||
        !read_number(db, "PRAGMA application_id", &id) ||
        !read_number(db, "PRAGMA user_version", &version) ||
        !read_number(db, "SELECT count(*) FROM sqlite_schema", &tables)) {
        return false;
    }
    if (for_loading && !id && !version && !tables) {
        return run(db, (const char *)schema) && add_new_cards(db);
    }
    if (id != APPLICATION_ID) {
        sr_add(why, "this is not a Starlog database");
    } else if (version != SCHEMA_VERSION) {
        sr_add_format(why, "the database has schema version %d, and this build knows version %d",
                      version, SCHEMA_VERSION);
    }
    return why->length == 0 && (!for_loading || add_new_cards(db));
}

/* Even a reader asks to write, since that is how a killed loader's journal is rolled back.
 * A name such as ":memory:" or "file:x" is made a plain path. */
sqlite3 *sr_open_database(const char *path, bool for_loading, sr_buf *why) {
    sqlite3 *db = NULL;
    sr_buf plain = {0};
    sr_add_format(&plain, "%s%s", *path == '/' ? "" : "./", path);
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    int flags =
        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (for_loading ? SQLITE_OPEN_CREATE : 0);
    bool sound = sqlite3_open_v2(sr_buf_text(&plain), &db, flags, NULL) == SQLITE_OK &&
                 sqlite3_busy_timeout(db, PATIENCE_MS) == SQLITE_OK &&
                 check_kind(db, for_loading, why);
    sr_buf_free(&plain);
    if (sound) {
        return db;
    }
    sr_add(why, why->length ? "" : sqlite3_errmsg(db));
    sqlite3_close(db);
    return NULL;
}
