/* "Cutter, Ram and Flagship", a piece at a time. */
#ifndef SR_TEXT_SERIES_H
#define SR_TEXT_SERIES_H

#include "text/buf.h"

typedef struct {
    sr_buf *out;
    unsigned count;
    size_t last_comma;
} sr_series;

/* Returns the buffer, for the next piece to be added to. */
sr_buf *sr_next_in_series(sr_series *series);

/* Turns the last comma into "and". */
void sr_close_series(sr_series *series);

#endif
