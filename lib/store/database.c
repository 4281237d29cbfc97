#include "store/database.h"

#include <sys/stat.h>

#include "cards/describe.h"
#include "cards/names.h"
#include "store/backfill.h"
#include "store/copies.h"
#include "store/players.h"

enum { APPLICATION_ID = 0x53524C44, SCHEMA_VERSION = 4, HEADER_BYTES = 100 };

static const unsigned char version_1[] = {
#embed "schema/starlog.sql" suffix(, 0)
};
static const unsigned char version_2[] = {
#embed "schema/version-2.sql" suffix(, 0)
};
static const unsigned char version_3[] = {
#embed "schema/version-3.sql" suffix(, 0)
};
static const unsigned char version_4[] = {
#embed "schema/version-4.sql" suffix(, 0)
};

static void add_card(sr_sql *sql, sr_card card) {
    const sr_card_def *def = &sr_cards[card];
    sr_buf faction = {};
    sr_buf text = {};
    sr_add_factions(&faction, def->factions, "/");
    sr_describe_card(&text, card, " ");
    SR_RUN(sql,
           "INSERT INTO cards VALUES (?, ?, ?, ?, ?, ?, nullif(?, 0), ?) ON CONFLICT (card) DO "
           "UPDATE SET text = excluded.text",
           SR_NUMBER(card), SR_TEXT(def->name), SR_TEXT(sr_sets[def->set].key),
           SR_TEXT(sr_kind_name(card)), SR_TEXT(sr_buf_text(&faction)), SR_NUMBER(def->cost),
           SR_NUMBER(def->defense), SR_TEXT(sr_buf_text(&text)));
    sr_buf_free(&faction);
    sr_buf_free(&text);
}

/* A later build may know more cards than the one that made the database, and word them anew. */
static void upgrade(sr_sql *sql, int64_t version) {
    if (version < 1) {
        sr_sql_script(sql, (const char *)version_1);
    }
    if (version < 2) {
        sr_sql_script(sql, (const char *)version_2);
    }
    if (version < 3) {
        sr_sql_script(sql, (const char *)version_3);
    }
    if (version < 4) {
        sr_sql_script(sql, (const char *)version_4);
        sr_backfill_seats(sql);
    }
    if (version == 1) {
        sr_spell_players(sql);
        sr_join_copies(sql);
    }
    int64_t known = version < SCHEMA_VERSION ? 0 : SR_ASK(sql, "SELECT max(card) FROM cards");
    for (int64_t card = known < 0 ? 1 : known + 1; card < sr_card_count; card++) {
        add_card(sql, (sr_card)card);
    }
}

/* The version of the schema; 0 for an empty database, which will do only for loading. */
static int64_t check_kind(sr_sql *sql, bool for_loading) {
    int64_t id = SR_ASK(sql, "PRAGMA application_id");
    int64_t version = SR_ASK(sql, "PRAGMA user_version");
    bool is_empty = !id && !version && !SR_ASK(sql, "SELECT count(*) FROM sqlite_schema");
    if (sr_sql_failed(sql) || (is_empty && for_loading)) {
        return 0;
    }
    if (id != APPLICATION_ID) {
        sr_add(&sql->why, "this is not a Starlog database");
    } else if (version < 1 || version > SCHEMA_VERSION) {
        sr_add_format(&sql->why,
                      "the database has schema version %lld, and this build knows version %d",
                      (long long)version, SCHEMA_VERSION);
    }
    return version;
}

static int wait_for_turn(void *context, int tries) {
    const sr_database *base = context;
    return base->waits(base->path, tries);
}

/* Even a reader asks to write, since that is how a killed loader's journal is rolled back.
 * A name such as ":memory:" or "file:x" is made a plain path. */
static void open_file(sr_database *base, bool for_loading) {
    sr_buf plain = {};
    struct stat status;
    sr_add_format(&plain, "%s%s", *base->path == '/' ? "" : "./", base->path);
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    int flags =
        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (for_loading ? SQLITE_OPEN_CREATE : 0);
    if (stat(sr_buf_text(&plain), &status) == 0 && status.st_size > 0 &&
        status.st_size < HEADER_BYTES) {
        sr_add(&base->sql.why, "file is not a database"); /* SQLite takes one byte for none */
    } else if (sqlite3_open_v2(plain.data, &base->sql.db, flags, nullptr) != SQLITE_OK ||
               sqlite3_busy_handler(base->sql.db, wait_for_turn, base) != SQLITE_OK) {
        sr_add(&base->sql.why, sqlite3_errmsg(base->sql.db));
    }
    sr_buf_free(&plain);
}

/* With no name, SQLite makes a temporary file that goes when it is closed. */
static void move_to_private_copy(sr_sql *sql) {
    sr_sql copy = {};
    sqlite3_open_v2("", &copy.db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    sqlite3_backup *backup = sqlite3_backup_init(copy.db, "main", sql->db, "main");
    int status = backup ? sqlite3_backup_step(backup, -1) : SQLITE_NOMEM;
    sqlite3_backup_finish(backup);
    if (status != SQLITE_DONE) {
        sr_add_format(&copy.why, "cannot copy the older database to read it: %s",
                      sqlite3_errstr(status));
    }
    sr_sql_free(sql);
    sqlite3_close(sql->db);
    *sql = copy;
}

bool sr_open_database(sr_database *base, bool for_loading) {
    sr_sql *sql = &base->sql;
    open_file(base, for_loading);
    sr_sql_script(sql, for_loading ? "PRAGMA cache_size = -24000; BEGIN IMMEDIATE" : "");
    int64_t version = check_kind(sql, for_loading);
    base->was_older = !sr_sql_failed(sql) && version > 0 && version < SCHEMA_VERSION;
    if (for_loading) {
        upgrade(sql, version);
    } else if (base->was_older) {
        move_to_private_copy(sql);
        sr_sql_script(sql, "BEGIN");
        upgrade(sql, version);
        sr_sql_script(sql, "COMMIT");
    }
    sr_sql_script(sql, for_loading ? "" : "PRAGMA query_only = 1");
    return !sr_sql_failed(sql);
}

void sr_close_database(sr_database *base) {
    sr_sql_free(&base->sql);
    sqlite3_close(base->sql.db);
    base->sql.db = nullptr;
}
