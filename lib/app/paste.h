/* Pasted text as clean lines: without colour tags, and without what mail and chat do to a text. */
#ifndef SR_APP_PASTE_H
#define SR_APP_PASTE_H

#include "log/record.h"

typedef struct {
    sr_span text; /* never empty; cleaned, unless it is too long */
    uint32_t number;
    uint32_t twin; /* the index of an earlier line that is the same, or else its own */
} sr_pasted_line;

typedef struct {
    const sr_pasted_line *lines;
    size_t count;
    bool is_torn; /* the last line has no end */
    sr_buf texts, list;
} sr_paste;

/* Takes at most one line more than `most`. */
void sr_split_paste(sr_paste *paste, sr_span text, size_t most);
void sr_free_paste(sr_paste *paste);

#endif
