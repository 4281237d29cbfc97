/* Writing a log in either form. */
#ifndef SR_CLI_LOG_OUTPUT_H
#define SR_CLI_LOG_OUTPUT_H

#include "cli/output.h"
#include "log/srl.h"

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
