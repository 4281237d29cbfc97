/* Rows and columns, lined up for a terminal. */
#ifndef SR_TEXT_GRID_H
#define SR_TEXT_GRID_H

#include "text/buf.h"

/* Set `columns`, and zero the rest. */
typedef struct {
    size_t columns;
    sr_buf texts, cells;
} sr_grid;

/* Cells fill the rows from the left. Numbers line up on the right. */
void sr_grid_add(sr_grid *grid, const char *text, bool is_number);

/* Adds the rows, of which the first is the heading, and frees the grid. */
void sr_add_grid(sr_buf *out, sr_grid *grid);

#endif
