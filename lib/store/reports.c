#include "store/reports.h"

#include "store/functions.h"
#include "text/escape.h"
#include "text/hint.h"

/* The build lists each file of schema/reports. */
const sr_report sr_reports[] = {
#include "reports.list"
    {nullptr, nullptr}};

static const unsigned char picked[] = {
#embed "schema/picked.sql" suffix(, 0)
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
    for (const char *line = add_comment(nullptr, (const char *)report->sql); *line == '-';) {
        line = add_comment(out, line);
    }
}

void sr_add_report_sql(sr_buf *out, const sr_report *report) {
    sr_add_format(out, "%s%s", (const char *)picked, (const char *)report->sql);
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
    bind_text(query, ":variant", filters->variant);
    bind_text(query, ":source", filters->source);
    bind_text(query, ":since", filters->since);
    bind_text(query, ":until", filters->until);
    bind_number(query, ":sets", (int64_t)filters->sets);
    bind_number(query, sqlite3_bind_parameter_index(query, ":row") ? ":row" : ":card",
                filters->card);
    bind_number(query, ":all", filters->all);
}

sqlite3_stmt *sr_prepare_query(sqlite3 *db, const char *sql, const sr_filters *filters,
                               sr_buf *why) {
    sqlite3_stmt *query = nullptr;
    sqlite3_stmt *second = nullptr;
    const char *rest = "";
    sr_add_functions(db);
    sqlite3_exec(db, "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -64000", nullptr, nullptr,
                 nullptr);
    sqlite3_limit(db, SQLITE_LIMIT_ATTACHED, 0);
    if (sqlite3_prepare_v2(db, sql, -1, &query, &rest) != SQLITE_OK) {
        sr_add(why, sqlite3_errmsg(db));
    } else if (!query || sqlite3_prepare_v2(db, rest, -1, &second, nullptr) != SQLITE_OK ||
               second) {
        sr_add(why, "give exactly one SQL statement");
    } else if (!sqlite3_stmt_readonly(query) || sqlite3_column_count(query) == 0) {
        sr_add(why, "the SQL must only read");
    } else {
        bind_filters(query, filters);
        return query;
    }
    sqlite3_finalize(second);
    sqlite3_finalize(query);
    return nullptr;
}

void sr_note_if_unknown(sr_buf *notes, sqlite3 *db, const char *player) {
    /* The empty name gives a row where there are no players. */
    static const char unless_known[] =
        "SELECT name FROM (SELECT name FROM players UNION ALL SELECT '') "
        "WHERE NOT EXISTS (SELECT 1 FROM names WHERE spelling = name_key(:player))";
    sr_buf note = {};
    sr_buf nearest = {};
    sr_hint hint = {.typed = sr_span_of(player)};
    sqlite3_stmt *query = sr_prepare_query(db, unless_known, &(sr_filters){player}, &note);
    bool is_unknown = false;
    for (; query && sqlite3_step(query) == SQLITE_ROW; is_unknown = true) {
        const char *name = (const char *)sqlite3_column_text(query, 0);
        sr_hint_compare(&hint, name);
        if (hint.best == name) {
            nearest.length = 0;
            sr_add(&nearest, name);
            hint.best = sr_buf_text(&nearest);
        }
    }
    if (is_unknown) {
        sr_add_format(&note, "No player here is called \"%s\"", player);
        sr_add_hint(&note, &hint);
        sr_add_plain(notes, sr_buf_text(&note));
        sr_add(notes, ".\n");
    }
    sqlite3_finalize(query);
    sr_buf_free(&note);
    sr_buf_free(&nearest);
}

sr_review_count sr_count_reviews(sqlite3 *db, const sr_filters *filters, const char *edition,
                                 sr_buf *why) {
    sr_review_count count = {};
    sr_buf sql = {};
    sr_add(&sql, (const char *)picked);
    sr_add(
        &sql,
        "SELECT count(*), count(edition), sum(edition != :edition) FROM "
        "(SELECT DISTINCT game FROM picked WHERE won IS NOT NULL) LEFT JOIN reviews USING (game)");
    sqlite3_stmt *query = sr_prepare_query(db, sr_buf_text(&sql), filters, why);
    sr_buf_free(&sql);
    if (!query) {
        return count;
    }
    bind_text(query, ":edition", edition);
    if (sqlite3_step(query) == SQLITE_ROW) {
        count = (sr_review_count){sqlite3_column_int64(query, 0), sqlite3_column_int64(query, 1),
                                  sqlite3_column_int64(query, 2)};
    } else {
        sr_add(why, sqlite3_errmsg(db));
    }
    sqlite3_finalize(query);
    return count;
}
