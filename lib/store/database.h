/* Opening a Starlog database. */
#ifndef SR_STORE_DATABASE_H
#define SR_STORE_DATABASE_H

#include "store/sql.h"

typedef struct {
    const char *path;
    /* Called again and again while another program holds the database. False gives up. */
    bool (*waits)(const char *path, int tries);
    sr_sql sql;
    bool was_older; /* it had an earlier version of the schema */
} sr_database;

/* Set `path` and `waits`, and zero the rest. On failure `sql.why` says why.
 *
 * For loading, a missing or empty file is made a database and an older one is upgraded, in a
 * transaction that is left open. For reading, nothing can be changed, and an older one is upgraded
 * in a private copy. A file that is not ours, or is newer, is left untouched. */
bool sr_open_database(sr_database *base, bool for_loading);

/* What was not committed is dropped. */
void sr_close_database(sr_database *base);

#endif
