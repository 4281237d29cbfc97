/* SQL's aggregates for the ends of a 95% interval. Each row must be independent of the others. */
#ifndef SR_STORE_INTERVALS_H
#define SR_STORE_INTERVALS_H

#include <sqlite3.h>

/* Adds mean_low(), mean_high(), sum_low() and sum_high(). */
void sr_add_intervals(sqlite3 *db);

#endif
