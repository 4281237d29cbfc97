/* The rows of a query, in each output format. */
#ifndef SR_STORE_ANSWER_H
#define SR_STORE_ANSWER_H

#include "store/database.h"

enum sr_answer_format { SR_ANSWER_TABLE, SR_ANSWER_CSV, SR_ANSWER_JSON, SR_ANSWER_SRL };

/* Runs the query. `print` gets the output piece by piece, and empties the buffer.
 * False on failure, with `why`. */
bool sr_print_answer(sqlite3_stmt *query, enum sr_answer_format format, void (*print)(sr_buf *),
                     sr_buf *why);

#endif
