/* The columns that an older database lacks, worked out from its logs. */
#ifndef SR_STORE_BACKFILL_H
#define SR_STORE_BACKFILL_H

#include "store/sql.h"

/* Replays each game, for the columns of `seats` that came with version 4. */
void sr_backfill_seats(sr_sql *sql);

#endif
