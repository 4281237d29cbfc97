/* Opening a Starlog database. */
#ifndef SR_STORE_DATABASE_H
#define SR_STORE_DATABASE_H

#include <sqlite3.h>

#include "text/buf.h"

/* For loading, a missing or empty file is made a database; for reading, nothing can be changed.
 * A file that is not ours, or is newer, is left untouched. NULL on failure, with `why`. */
sqlite3 *sr_open_database(const char *path, bool for_loading, sr_buf *why);

#endif
