/* Running statements. After a failure every call does nothing, and `why` keeps the first cause. */
#ifndef SR_STORE_SQL_H
#define SR_STORE_SQL_H

#include <sqlite3.h>

#include "text/buf.h"

/* Set `db`, and zero the rest. */
typedef struct {
    sqlite3 *db;
    sr_buf prepared;
    sr_buf why;
} sr_sql;

typedef struct {
    enum { SR_SQL_END, SR_SQL_NUMBER, SR_SQL_TEXT, SR_SQL_BLOB } type;
    int64_t number;
    const char *data; /* NULL for SQL's NULL */
} sr_value;
#define SR_NUMBER(n) ((sr_value){SR_SQL_NUMBER, (int64_t)(n), nullptr})
#define SR_TEXT(text) ((sr_value){SR_SQL_TEXT, 0, text})
#define SR_BLOB(span) ((sr_value){SR_SQL_BLOB, (int64_t)(span).length, (span).data})

static inline bool sr_sql_failed(const sr_sql *sql) {
    return sql->why.length > 0;
}

/* Runs any number of statements. */
void sr_sql_script(sr_sql *sql, const char *script);

/* Starts a statement, whose text must outlive `sql`, with its values. Step through it to the end.
 */
sqlite3_stmt *sr_sql_start(sr_sql *sql, const char *text, const sr_value *values);
bool sr_sql_step(sr_sql *sql, sqlite3_stmt *statement);

/* Runs it to the end, and returns the first column of its first row, or 0. */
int64_t sr_sql_finish(sr_sql *sql, sqlite3_stmt *statement);

#define SR_QUERY(sql, text, ...)                                                                   \
    sr_sql_start(sql, text, (const sr_value[]){__VA_ARGS__, {SR_SQL_END}})
#define SR_RUN(sql, text, ...) sr_sql_finish(sql, SR_QUERY(sql, text, __VA_ARGS__))
#define SR_ASK(sql, text) sr_sql_finish(sql, sr_sql_start(sql, text, &(const sr_value){SR_SQL_END}))

static inline sr_span sr_sql_blob(sqlite3_stmt *row, int column) {
    const char *data = sqlite3_column_blob(row, column);
    return (sr_span){data, (size_t)sqlite3_column_bytes(row, column)};
}

/* Forgets the statements, but leaves the database open. */
void sr_sql_free(sr_sql *sql);

#endif
