/* What a row's cells say of how its match ended. */
#ifndef SR_AUDIT_OUTCOME_H
#define SR_AUDIT_OUTCOME_H

#include "audit/audit.h"

/* True for "", "-" and "n/a". */
bool sr_says_nothing(const char *cell);

/* True for "bye", "drop" and whatever else stands in a player's cell for no player. */
bool sr_is_no_player(const char *cell);

/* The side of the row that a cell names, by name or by column; or SR_NOBODY. */
int sr_side_named(const sr_audit *audit, const sr_row *row, const char *cell);

/* Fills the kind, winner and score of a row that has its players. `vacancy` is the cell of a player
 * who is not there. False if the score makes no sense, and it is then passed over. */
bool sr_read_outcome(const sr_audit *audit, sr_row *row, const char *vacancy, const char *score);

/* "Ana beat Bo 2-1", "Cy had a bye". */
void sr_add_outcome(sr_buf *out, const sr_audit *audit, const sr_row *row);

#endif
