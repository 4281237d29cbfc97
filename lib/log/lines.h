/* Text, line by line. */
#ifndef SR_LOG_LINES_H
#define SR_LOG_LINES_H

#include "log/record.h"

typedef struct {
    sr_span rest;
    uint32_t number; /* of the line that was taken last */
    bool is_parted;  /* only part of that line was taken */
    const char *no_cr_before;
} sr_lines;

/* Takes the next line, without its end or a byte-order mark. False at the end of the text. */
bool sr_next_line(sr_lines *lines, sr_span *line);

/* False, and the record is flawed, if the line is too long or is not UTF-8. */
bool sr_check_line(sr_record *record, sr_span line, uint32_t number);

#endif
