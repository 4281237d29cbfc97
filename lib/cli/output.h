/* Output files that appear whole or not at all. Any failure ends the program. */
#ifndef SR_CLI_OUTPUT_H
#define SR_CLI_OUTPUT_H

#include <stdio.h>

#include "log/srl.h"

enum { SR_OVERWRITE = 1, SR_PRIVATE = 2 };

typedef struct {
    const char *path; /* "-" for standard output */
    unsigned flags;
    FILE *file;
    sr_buf draft; /* the name that it has until it is whole; empty for a pipe or a device */
} sr_output;

void sr_open_output(sr_output *output, const char *path, unsigned flags);
void sr_write_output(sr_output *output, const sr_buf *bytes);
void sr_close_output(sr_output *output);
void sr_discard_output(sr_output *output);

/* A log file, whose games come in parcels. */
typedef struct {
    sr_output output;
    bool is_text, is_stdout;
    sr_buf held; /* the latest frame, until it is known whether it is the last */
    uint64_t parcels;
} sr_log_output;

/* Games on their way to a log. Zero it to start. */
typedef struct {
    sr_frame frame;
    sr_buf bytes;
} sr_parcel;

/* The form is `form` ("srl" or "srn"), or if that is NULL the path's ending. */
void sr_open_log(sr_log_output *log, const char *path, const char *form, unsigned flags);

/* These two may run side by side on different parcels. */
void sr_parcel_add(sr_parcel *parcel, const sr_log_output *log, const sr_record *record);
void sr_parcel_seal(sr_parcel *parcel);

/* Writes a sealed parcel, and empties it. */
void sr_send_parcel(sr_log_output *log, sr_parcel *parcel);
void sr_parcel_free(sr_parcel *parcel);

/* Without `keeps`, or with no games, no file is left. */
void sr_close_log(sr_log_output *log, bool keeps);

#endif
