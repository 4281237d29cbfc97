/* The copies of a game in a database. The fullest is the game's row, and the rest are in `copies`.
 */
#ifndef SR_STORE_COPIES_H
#define SR_STORE_COPIES_H

#include "copies/kinship.h"
#include "store/sql.h"

typedef struct {
    sr_span log; /* a frame of one game */
    sr_landmarks landmarks;
    sr_copy_rank rank;
    int64_t players[2];
} sr_stored_copy;

typedef struct {
    sr_buf games;   /* of int64_t: the games that it is a copy of */
    int64_t fuller; /* the fullest of those, if that is fuller than it; or 0 */
    int64_t parted; /* a game that agrees with it for a long time and then differs; or 0 */
} sr_kin_games;

/* Looks among the games that have their landmarks. Free `games`. */
sr_kin_games sr_find_kin(sr_sql *sql, const sr_stored_copy *copy);

void sr_add_landmarks(sr_sql *sql, int64_t game, const sr_landmarks *landmarks);

/* Deletes the game's row and all that hangs on it, but for its copies and its review. */
void sr_delete_game(sr_sql *sql, int64_t game);

/* Makes a game, and its copies, copies of another, which may be about to take its number. */
void sr_demote_game(sr_sql *sql, int64_t game, int64_t keeper);

/* Goes through all games afresh: after an upgrade, or when two players turn out to be one. */
void sr_join_copies(sr_sql *sql);

/* Hands on the game of a stored log, if it is sound. */
void sr_read_stored_log(sr_span log, sr_sink sink);

#endif
