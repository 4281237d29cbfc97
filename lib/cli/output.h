/* Output files that appear whole or not at all. Any failure ends the program. */
#ifndef SR_CLI_OUTPUT_H
#define SR_CLI_OUTPUT_H

#include <stdio.h>

#include "text/buf.h"

enum { SR_OVERWRITE = 1, SR_PRIVATE = 2 };

typedef struct {
    const char *path; /* "-" for standard output */
    unsigned flags;
    FILE *file;
    sr_buf target; /* the path, with its links followed */
    sr_buf draft;  /* the name that it has until it is whole; empty for a pipe or a device */
} sr_output;

void sr_open_output(sr_output *output, const char *path, unsigned flags);
void sr_write_output(sr_output *output, const sr_buf *bytes);

/* If the output would replace a file, it goes beside that one instead, and `path` says where. */
void sr_spare_old_file(sr_output *output);

/* When it returns, the file would survive a power cut. */
void sr_close_output(sr_output *output);
void sr_discard_output(sr_output *output);

#endif
