/* The functions that reports add to SQL. */
#ifndef SR_STORE_FUNCTIONS_H
#define SR_STORE_FUNCTIONS_H

#include "store/sql.h"

void sr_add_functions(sqlite3 *db);

/* True for "2027-01-04", and with `may_be_start` for "2027-01" and "2027". */
bool sr_is_date(const char *text, bool may_be_start);

#endif
