/* Working out the reviews that a database lacks, on several threads. */
#ifndef SR_CLI_DUE_REVIEWS_H
#define SR_CLI_DUE_REVIEWS_H

#include "store/sql.h"

typedef struct {
    uint64_t kept;
    uint64_t refused; /* each with a warning */
} sr_review_tally;

/* Goes through the games that store/reviews.h finds due, until an interrupt or a failure of `sql`.
 * Call it outside a transaction: the database is then held only while a review is written. */
sr_review_tally sr_review_due_games(sr_sql *sql, unsigned jobs);

#endif
