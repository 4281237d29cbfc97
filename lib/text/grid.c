#include "text/grid.h"

#include <stdlib.h>

#include "text/escape.h"

typedef struct {
    size_t offset, width;
    bool is_number;
} cell;

void sr_grid_add(sr_grid *grid, const char *text, bool is_number) {
    size_t offset = grid->texts.length;
    sr_add_plain(&grid->texts, text);
    sr_add_char(&grid->texts, '\0');
    *SR_APPEND(&grid->cells, cell) =
        (cell){offset, sr_text_width(grid->texts.data + offset), is_number};
}

static void pad(sr_buf *out, size_t count) {
    memset(sr_buf_extend(out, count), ' ', count);
}

void sr_add_grid(sr_buf *out, sr_grid *grid) {
    const cell *cells = SR_ITEMS(grid->cells, cell);
    size_t count = SR_ITEM_COUNT(grid->cells, cell);
    cell *columns = sr_allocate(grid->columns, sizeof *columns);
    for (size_t i = 0; i < count; i++) {
        cell *column = &columns[i % grid->columns];
        column->width = cells[i].width > column->width ? cells[i].width : column->width;
        column->is_number |= cells[i].is_number;
    }
    for (size_t i = 0; i < count; i++) {
        const cell *column = &columns[i % grid->columns];
        size_t spare = column->width - cells[i].width;
        pad(out, column->is_number ? spare : 0);
        sr_add(out, grid->texts.data + cells[i].offset);
        pad(out, 2 + (column->is_number ? 0 : spare));
        if ((i + 1) % grid->columns == 0) {
            while (out->length > 0 && out->data[out->length - 1] == ' ') {
                out->length--;
            }
            sr_add_char(out, '\n');
        }
    }
    free(columns);
    sr_buf_free(&grid->texts);
    sr_buf_free(&grid->cells);
}
