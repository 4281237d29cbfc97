#include "store/answer.h"

#include "text/escape.h"
#include "text/grid.h"

/* A table is lined up a page at a time, so that memory does not grow with the answer. */
enum { PAGE_ROWS = 20000 };

typedef struct {
    sqlite3_stmt *query, *find_log;
    int columns, id_column;
    sr_buf out, scratch;
    sr_grid grid;
} answer;

static bool is_number(const answer *a, int column) {
    int type = sqlite3_column_type(a->query, column);
    return type == SQLITE_INTEGER || type == SQLITE_FLOAT;
}

static const char *cell_text(answer *a, int column) {
    a->scratch.length = 0;
    if (sqlite3_column_type(a->query, column) != SQLITE_BLOB) {
        const char *text = (const char *)sqlite3_column_text(a->query, column);
        return text ? text : "";
    }
    const uint8_t *bytes = sqlite3_column_blob(a->query, column);
    for (int i = 0; i < sqlite3_column_bytes(a->query, column); i++) {
        sr_add_format(&a->scratch, "%02x", bytes[i]);
    }
    return sr_buf_text(&a->scratch);
}

static void add_cells(answer *a, enum sr_answer_format format, bool is_heading) {
    for (int column = 0; column < a->columns; column++) {
        bool numeric = !is_heading && is_number(a, column);
        const char *text =
            is_heading ? sqlite3_column_name(a->query, column) : cell_text(a, column);
        if (format == SR_ANSWER_TABLE) {
            sr_grid_add(&a->grid, text, numeric);
        } else {
            (numeric ? sr_add : sr_add_csv)(&a->out, text);
            sr_add_char(&a->out, column + 1 < a->columns ? ',' : '\n');
        }
    }
}

static json_t *cell_json(answer *a, int column) {
    switch (sqlite3_column_type(a->query, column)) {
    case SQLITE_INTEGER:
        return json_integer(sqlite3_column_int64(a->query, column));
    case SQLITE_FLOAT:
        return json_real(sqlite3_column_double(a->query, column));
    case SQLITE_NULL:
        return nullptr;
    default:
        return sr_json_text(cell_text(a, column));
    }
}

/* Two columns of one name both stay, the second as "name:2". */
static void add_object(answer *a) {
    json_t *row = json_object();
    for (int column = 0; column < a->columns; column++) {
        json_t *value = cell_json(a, column);
        a->scratch.length = 0;
        sr_add_plain(&a->scratch, sqlite3_column_name(a->query, column));
        if (json_object_get(row, sr_buf_text(&a->scratch))) {
            sr_add_format(&a->scratch, ":%d", column + 1);
        }
        json_object_set_new(row, sr_buf_text(&a->scratch), value ? value : json_null());
    }
    sr_add_json(&a->out, row);
    sr_add_char(&a->out, '\n');
}

static void add_log(answer *a) {
    sqlite3_bind_value(a->find_log, 1, sqlite3_column_value(a->query, a->id_column));
    if (sqlite3_step(a->find_log) == SQLITE_ROW) {
        const void *log = sqlite3_column_blob(a->find_log, 0);
        sr_add_bytes(&a->out, log, (size_t)sqlite3_column_bytes(a->find_log, 0));
    }
    sqlite3_reset(a->find_log);
}

static bool prepare_logs(answer *a, sr_buf *why) {
    for (a->id_column = 0; a->id_column < a->columns; a->id_column++) {
        const char *name = sqlite3_column_name(a->query, a->id_column);
        if (sqlite3_stricmp(name, "id") == 0 || sqlite3_stricmp(name, "game") == 0) {
            sqlite3_prepare_v2(sqlite3_db_handle(a->query),
                               sqlite3_stricmp(name, "id")
                                   ? "SELECT log FROM logs WHERE game = ?"
                                   : "SELECT log FROM logs JOIN games USING (game) WHERE id = ?1 "
                                     "UNION ALL SELECT log FROM copies WHERE id = ?1",
                               -1, &a->find_log, nullptr);
            break;
        }
    }
    sr_add(why, a->find_log ? "" : "--format srl needs a column named id or game");
    return a->find_log != nullptr;
}

bool sr_print_answer(sqlite3_stmt *query, enum sr_answer_format format, void (*print)(sr_buf *),
                     sr_buf *why) {
    answer a = {.query = query, .columns = sqlite3_column_count(query)};
    a.grid.columns = (size_t)a.columns;
    if (format == SR_ANSWER_SRL && !prepare_logs(&a, why)) {
        return false;
    }
    if (format <= SR_ANSWER_CSV) {
        add_cells(&a, format, true);
    }
    int status;
    for (uint64_t rows = 1; (status = sqlite3_step(query)) == SQLITE_ROW; rows++) {
        if (format <= SR_ANSWER_CSV) {
            add_cells(&a, format, false);
        } else {
            (format == SR_ANSWER_JSON ? add_object : add_log)(&a);
        }
        if (rows % PAGE_ROWS == 0) {
            sr_add_grid(&a.out, &a.grid);
            print(&a.out);
        }
    }
    sr_add(why, status == SQLITE_DONE ? "" : sqlite3_errmsg(sqlite3_db_handle(query)));
    sr_add_grid(&a.out, &a.grid);
    print(&a.out);
    sqlite3_finalize(a.find_log);
    sr_buf_free(&a.out);
    sr_buf_free(&a.scratch);
    return status == SQLITE_DONE;
}
