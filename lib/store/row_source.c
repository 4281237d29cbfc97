/* A game's rows as virtual tables. One INSERT ... SELECT from these is much faster than binding
 * each value, and keeps its place in the target's tree from row to row. */
#include "store/loader.h"

typedef struct {
    sqlite3_vtab base;
    const sr_loader *loader;
    int table;
} source;

typedef struct {
    sqlite3_vtab_cursor base;
    const sr_loader *loader;
    const char *columns;
    const int32_t *row, *end;
    size_t width;
} cursor;

static int open_source(sqlite3 *db, void *loader, int, const char *const *arguments,
                       sqlite3_vtab **opened, char **) {
    int table = 0;
    while (strcmp(arguments[0] + strlen("new_"), sr_tables[table].name) != 0) {
        table++;
    }
    sr_buf sql = {};
    sr_add(&sql, "CREATE TABLE x(game");
    for (size_t i = 0; sr_tables[table].columns[i]; i++) {
        sr_add_format(&sql, ", c%zu", i);
    }
    sr_add_char(&sql, ')');
    int status = sqlite3_declare_vtab(db, sr_buf_text(&sql));
    sr_buf_free(&sql);
    source *made = status == SQLITE_OK ? sqlite3_malloc(sizeof *made) : nullptr;
    if (!made) {
        return SQLITE_NOMEM;
    }
    *made = (source){.loader = loader, .table = table};
    *opened = &made->base;
    return SQLITE_OK;
}

static int close_source(sqlite3_vtab *opened) {
    sqlite3_free(opened);
    return SQLITE_OK;
}

static int plan(sqlite3_vtab *, sqlite3_index_info *index) {
    index->estimatedCost = 1;
    return SQLITE_OK;
}

static int open_cursor(sqlite3_vtab *, sqlite3_vtab_cursor **made) {
    *made = sqlite3_malloc(sizeof(cursor));
    return *made ? SQLITE_OK : SQLITE_NOMEM;
}

static int close_cursor(sqlite3_vtab_cursor *base) {
    sqlite3_free(base);
    return SQLITE_OK;
}

static int rewind_cursor(sqlite3_vtab_cursor *base, int, const char *, int, sqlite3_value **) {
    cursor *at = (cursor *)base;
    const source *from = (const source *)base->pVtab;
    const sr_game_rows *game = from->loader->game;
    at->loader = from->loader;
    at->columns = sr_tables[from->table].columns;
    at->width = strlen(at->columns);
    at->row = (const void *)((const char *)game + game->rows[from->table]);
    at->end = at->row + game->row_counts[from->table] * at->width;
    return SQLITE_OK;
}

static int next_row(sqlite3_vtab_cursor *base) {
    ((cursor *)base)->row += ((cursor *)base)->width;
    return SQLITE_OK;
}

static int is_past_end(sqlite3_vtab_cursor *base) {
    return ((cursor *)base)->row == ((cursor *)base)->end;
}

/* A column that is given no result is NULL. */
static int read_column(sqlite3_vtab_cursor *base, sqlite3_context *result, int column) {
    const cursor *at = (const cursor *)base;
    if (column == 0) {
        sqlite3_result_int64(result, at->loader->key);
        return SQLITE_OK;
    }
    char kind = at->columns[column - 1];
    int32_t cell = at->row[column - 1];
    if (kind == 'n' || (kind == '?' && cell >= 0)) {
        sqlite3_result_int(result, cell);
    } else if (kind == 'p') {
        sqlite3_result_int64(result, at->loader->players[cell]);
    } else if (cell >= 0) {
        sqlite3_result_text(result, sr_column_word(cell), -1, SQLITE_STATIC);
    }
    return SQLITE_OK;
}

bool sr_attach_rows(sr_loader *loader) {
    static const sqlite3_module module = {.xConnect = open_source,
                                          .xDisconnect = close_source,
                                          .xBestIndex = plan,
                                          .xOpen = open_cursor,
                                          .xClose = close_cursor,
                                          .xFilter = rewind_cursor,
                                          .xNext = next_row,
                                          .xEof = is_past_end,
                                          .xColumn = read_column};
    bool sound = true;
    for (int table = 0; sound && table < SR_TABLE_COUNT; table++) {
        sr_buf name = {};
        sr_add_format(&name, "new_%s", sr_tables[table].name);
        sound = sqlite3_create_module(loader->base.sql.db, sr_buf_text(&name), &module, loader) ==
                SQLITE_OK;
        sr_buf_free(&name);
    }
    return sound;
}
