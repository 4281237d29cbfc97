#include "store/sql.h"

typedef struct {
    const char *text;
    sqlite3_stmt *statement;
} prepared;

static void check(sr_sql *sql, bool is_sound) {
    if (!is_sound && !sr_sql_failed(sql)) {
        sr_add(&sql->why, sqlite3_errmsg(sql->db));
    }
}

void sr_sql_script(sr_sql *sql, const char *script) {
    check(sql, sr_sql_failed(sql) ||
                   sqlite3_exec(sql->db, script, nullptr, nullptr, nullptr) == SQLITE_OK);
}

static sqlite3_stmt *prepare(sr_sql *sql, const char *text) {
    for (size_t i = 0; i < SR_ITEM_COUNT(sql->prepared, prepared); i++) {
        if (SR_ITEMS(sql->prepared, prepared)[i].text == text) {
            return SR_ITEMS(sql->prepared, prepared)[i].statement;
        }
    }
    prepared made = {text, nullptr};
    check(sql, sqlite3_prepare_v2(sql->db, text, -1, &made.statement, nullptr) == SQLITE_OK);
    *SR_APPEND(&sql->prepared, prepared) = made;
    return made.statement;
}

sqlite3_stmt *sr_sql_start(sr_sql *sql, const char *text, const sr_value *values) {
    sqlite3_stmt *statement = sr_sql_failed(sql) ? nullptr : prepare(sql, text);
    for (int place = 1; statement && values->type != SR_SQL_END; place++, values++) {
        if (values->type == SR_SQL_NUMBER) {
            sqlite3_bind_int64(statement, place, values->number);
        } else if (values->type == SR_SQL_TEXT) {
            sqlite3_bind_text(statement, place, values->data, -1, SQLITE_STATIC);
        } else {
            sqlite3_bind_blob64(statement, place, values->data, (uint64_t)values->number,
                                SQLITE_STATIC);
        }
    }
    return statement;
}

bool sr_sql_step(sr_sql *sql, sqlite3_stmt *statement) {
    if (statement && !sr_sql_failed(sql) && sqlite3_step(statement) == SQLITE_ROW) {
        return true;
    }
    check(sql, sqlite3_reset(statement) == SQLITE_OK);
    return false;
}

int64_t sr_sql_finish(sr_sql *sql, sqlite3_stmt *statement) {
    bool has_row = sr_sql_step(sql, statement);
    int64_t first = has_row ? sqlite3_column_int64(statement, 0) : 0;
    while (has_row) {
        has_row = sr_sql_step(sql, statement);
    }
    return first;
}

void sr_sql_free(sr_sql *sql) {
    for (size_t i = 0; i < SR_ITEM_COUNT(sql->prepared, prepared); i++) {
        sqlite3_finalize(SR_ITEMS(sql->prepared, prepared)[i].statement);
    }
    sr_buf_free(&sql->prepared);
    sr_buf_free(&sql->why);
}
