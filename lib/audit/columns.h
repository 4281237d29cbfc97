/* The columns of a results file, by their headings. */
#ifndef SR_AUDIT_COLUMNS_H
#define SR_AUDIT_COLUMNS_H

#include <jansson.h>

#include "text/buf.h"

enum sr_column {
    SR_ROUND_COLUMN,
    SR_PLAYER_1_COLUMN,
    SR_PLAYER_2_COLUMN,
    SR_WINNER_COLUMN,
    SR_SCORE_COLUMN,
    SR_LOG_COLUMN,
    SR_TABLE_COLUMN,
    SR_RULING_COLUMN,
    SR_STAGE_COLUMN,
    SR_BEST_OF_COLUMN,
    SR_DROP_COLUMN,
    SR_COLUMN_COUNT
};

typedef struct {
    size_t at[SR_COLUMN_COUNT]; /* from 1, or 0 */
    bool is_score_a_guess;      /* its heading is also used for other things */
} sr_columns;

/* Returns the rows from the header on, as sr_read_sheet() does. `mapping` is NULL, or such as
 * "winner=Victor,round=Week". */
json_t *sr_read_columns(sr_span text, const char *mapping, sr_columns *columns, sr_buf *why);

/* False, and `why` says so, if the mapping has another form. */
bool sr_check_mapping(const char *mapping, sr_buf *why);

/* True if the cell is a usual heading of that column. */
bool sr_is_heading(const char *cell, enum sr_column column);

#endif
