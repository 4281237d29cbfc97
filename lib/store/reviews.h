/* The stored reviews of games. Working one out is the caller's job. */
#ifndef SR_STORE_REVIEWS_H
#define SR_STORE_REVIEWS_H

#include <jansson.h>

#include "log/pack.h"
#include "store/sql.h"

/* Zero it to start, and free its buffers. */
typedef struct {
    int64_t game;
    char id[SR_ID_SIZE];
    sr_buf log;
    sr_buf place; /* "FILE: game N", for messages */
} sr_due_game;

/* Asks for a review of the game that has, or will have, a copy with this id. */
void sr_want_review(sr_sql *sql, const char *id);

/* Asks for them all, and counts the games. */
int64_t sr_want_all_reviews(sr_sql *sql);

/* Of the games that were asked for, those are due that are legal and lack a review of this edition.
 * The next is the first whose number is above `after`; false if there is none. */
uint64_t sr_count_due_games(sr_sql *sql, const char *edition);
bool sr_next_due_game(sr_sql *sql, const char *edition, int64_t after, sr_due_game *due);

/* Stores a review, as schema/review.json describes it, in a transaction of its own. False on
 * failure, or if another loader has replaced the game meanwhile. */
bool sr_keep_review(sr_sql *sql, const sr_due_game *due, const char *edition, const json_t *review);

void sr_forget_review(sr_sql *sql, int64_t game);

#endif
