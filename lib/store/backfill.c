#include "store/backfill.h"

#include "store/copies.h"
#include "store/rows.h"

static void add_rows(void *out, const sr_record *record) {
    sr_judgement judgement;
    sr_add_game_rows(out, &(sr_source){"", 1, record}, false, &judgement);
}

static void update_seats(sr_sql *sql, int64_t key, const sr_game_rows *game) {
    size_t width = strlen(sr_tables[SR_SEATS].columns);
    const int32_t *row = (const void *)((const char *)game + game->rows[SR_SEATS]);
    for (int seat = 1; seat <= 2; seat++, row += width) {
        SR_RUN(sql,
               "UPDATE seats SET second_opening = nullif(?, -1), first_scrap = nullif(?, -1) "
               "WHERE game = ? AND seat = ?",
               SR_NUMBER(row[SR_SECOND_OPENING_AT]), SR_NUMBER(row[SR_FIRST_SCRAP_AT]),
               SR_NUMBER(key), SR_NUMBER(seat));
    }
}

void sr_backfill_seats(sr_sql *sql) {
    sr_buf rows = {};
    sqlite3_stmt *row =
        SR_QUERY(sql, "SELECT game, log FROM logs WHERE game >= ?", SR_NUMBER(INT64_MIN));
    while (sr_sql_step(sql, row)) {
        rows.length = 0;
        sr_read_stored_log(sr_sql_blob(row, 1), (sr_sink){add_rows, &rows});
        if (rows.length > 0) {
            update_seats(sql, sqlite3_column_int64(row, 0), SR_ITEMS(rows, sr_game_rows));
        }
    }
    sr_buf_free(&rows);
    sr_replay_release();
}
