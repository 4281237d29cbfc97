/* Who plays a game from the app, and who moves first. */
#ifndef SR_APP_SEATING_H
#define SR_APP_SEATING_H

#include "app/paste.h"

/* The first two names that the turns among those lines give. One that is not found has no data. */
void sr_find_players(const sr_paste *paste, size_t start, size_t end, sr_span names[2]);

/* Turns the entries' places in `names` into seats, and fills in the record's players, which point
 * into `texts`. Flaws the record if they cannot be seated. */
void sr_seat_players(sr_record *record, sr_entry *entries, const sr_span names[2],
                     char texts[2][SR_NAME_LIMIT + 1]);

#endif
