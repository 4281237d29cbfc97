/* A table as a spreadsheet saves it. */
#ifndef SR_ROSTER_SHEET_H
#define SR_ROSTER_SHEET_H

#include <jansson.h>

#include "text/buf.h"

enum { SR_SHEET_LIMIT = 4 << 20, SR_SHEET_ROW_LIMIT = 20000 };

/* Returns the rows that are not empty, each an array of its line number and then its trimmed cells.
 * The first is the first that `is_start` accepts, with commas, semicolons or tabs between the
 * cells. NULL on failure, with `why` as "line: cause", or empty if no row was accepted. */
json_t *sr_read_sheet(sr_span text, bool (*is_start)(void *context, json_t *row), void *context,
                      sr_buf *why);

/* Columns count from 1. A missing cell is "". */
const char *sr_cell(const json_t *row, size_t column);
uint32_t sr_row_line(const json_t *row);

/* True if the cell is that word but for case, spaces and punctuation: "Player #1" is "player1". */
bool sr_cell_is(const char *cell, const char *word);

/* The same for any of the words, which end with NULL. */
bool sr_cell_is_any(const char *cell, const char *const *words);
#define SR_WORDS(...) ((const char *const[]){__VA_ARGS__, nullptr})

/* The first column from `from` on that has one of the headings, the earliest listed first; or 0.
 * The list ends with NULL. */
size_t sr_find_heading(const json_t *row, const char *const *headings, size_t from);

#endif
