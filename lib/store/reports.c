#include "store/reports.h"

#include "cards/names.h"
#include "text/rate.h"

/* The build lists each file of schema/reports but picked.sql. */
const sr_report sr_reports[] = {
#include "schema/reports.list"
    {NULL, NULL}};

static const unsigned char picked[] = {
#include "schema/picked.sql.bytes"
};

static const char *add_comment(sr_buf *out, const char *line) {
    size_t length = strcspn(line, "\n") + 1;
    if (out) {
        sr_add_bytes(out, line + strlen("-- "), length - strlen("-- "));
    }
    return line + length;
}

void sr_add_report_summary(sr_buf *out, const sr_report *report) {
    add_comment(out, (const char *)report->sql);
}

void sr_add_report_caveats(sr_buf *out, const sr_report *report) {
    for (const char *line = add_comment(NULL, (const char *)report->sql); *line == '-';) {
        line = add_comment(out, line);
    }
}

void sr_add_report_sql(sr_buf *out, const sr_report *report) {
    sr_add_format(out, "%s%s", (const char *)picked, (const char *)report->sql);
}

/* percent(), wilson_low() and wilson_high(): NULL where there is nothing to count. */
static void rate(sqlite3_context *result, int count, sqlite3_value **values) {
    (void)count;
    int end = *(const int *)sqlite3_user_data(result);
    double successes = sqlite3_value_double(values[0]);
    double trials = sqlite3_value_double(values[1]);
    if (trials > 0) {
        double share = end ? sr_wilson(successes, trials, end) : successes / trials;
        sqlite3_result_double(result, round(1000 * share) / 10);
    }
}

static void has_sets(sqlite3_context *result, int count, sqlite3_value **values) {
    (void)count;
    const char *list = (const char *)sqlite3_value_text(values[0]);
    sr_set_mask wanted = (sr_set_mask)sqlite3_value_int64(values[1]);
    sr_set_mask sets = 0;
    sr_buf why = {0};
    sqlite3_result_int(result,
                       list && sr_parse_sets(list, &sets, NULL, &why) && (sets & wanted) == wanted);
    sr_buf_free(&why);
}

static void add_functions(sqlite3 *db) {
    static const struct {
        const char *name;
        int end;
    } rates[] = {{"percent", 0}, {"wilson_low", -1}, {"wilson_high", 1}};
    int flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC;
    for (size_t i = 0; i < SR_COUNT_OF(rates); i++) {
        sqlite3_create_function(db, rates[i].name, 2, flags, (void *)&rates[i].end, rate, NULL,
                                NULL);
    }
    sqlite3_create_function(db, "has_sets", 2, flags, NULL, has_sets, NULL, NULL);
}

static void bind_text(sqlite3_stmt *query, const char *name, const char *text) {
    sqlite3_bind_text(query, sqlite3_bind_parameter_index(query, name), text, -1, SQLITE_STATIC);
}

static void bind_number(sqlite3_stmt *query, const char *name, int64_t number) {
    if (number) {
        sqlite3_bind_int64(query, sqlite3_bind_parameter_index(query, name), number);
    }
}

/* A report that has a row for each card takes the card as `:row`, and keeps the seats without it.
 */
static void bind_filters(sqlite3_stmt *query, const sr_filters *filters) {
    bind_text(query, ":player", filters->player);
    bind_text(query, ":opponent", filters->opponent);
    bind_text(query, ":event", filters->event);
    bind_number(query, ":sets", (int64_t)filters->sets);
    bind_number(query, sqlite3_bind_parameter_index(query, ":row") ? ":row" : ":card",
                filters->card);
    bind_number(query, ":all", filters->all);
}

sqlite3_stmt *sr_prepare_query(sqlite3 *db, const char *sql, const sr_filters *filters,
                               sr_buf *why) {
    sqlite3_stmt *query = NULL;
    sqlite3_stmt *second = NULL;
    const char *rest = "";
    add_functions(db);
    sqlite3_exec(db, "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -64000", NULL, NULL, NULL);
    sqlite3_limit(db, SQLITE_LIMIT_ATTACHED, 0);
    if (sqlite3_prepare_v2(db, sql, -1, &query, &rest) != SQLITE_OK) {
        sr_add(why, sqlite3_errmsg(db));
    } else if (!query || sqlite3_prepare_v2(db, rest, -1, &second, NULL) != SQLITE_OK || second) {
        sr_add(why, "give exactly one SQL statement");
    } else if (!sqlite3_stmt_readonly(query) || sqlite3_column_count(query) == 0) {
        sr_add(why, "the SQL must only read");
    } else {
        bind_filters(query, filters);
        return query;
    }
    sqlite3_finalize(second);
    sqlite3_finalize(query);
    return NULL;
}
