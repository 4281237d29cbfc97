/* Cuts a file of any form into batches of whole games, which can then be read on any thread. */
#ifndef SR_INPUT_STREAM_H
#define SR_INPUT_STREAM_H

#include <stdio.h>

#include "log/record.h"

enum sr_form { SR_FORM_NONE, SR_FORM_SRL, SR_FORM_SRN, SR_FORM_APP };

typedef struct {
    enum sr_form form; /* SR_FORM_NONE for a part that cannot be read: see `flawed` */
    sr_buf bytes;
    uint64_t games_before; /* in the file */
    uint32_t lines_before;
    sr_record flawed;
} sr_batch;

/* Set `file` or `memory`, and zero the rest. */
typedef struct {
    FILE *file;
    sr_span memory;
    enum sr_form form;
    sr_buf held;
    size_t used;     /* of `held` */
    uint64_t offset; /* of the next byte to be handed on */
    uint64_t games;
    uint32_t lines;
    bool expects_more, ended;
} sr_log_stream;

/* False at the end of the file. */
bool sr_next_batch(sr_log_stream *stream, sr_batch *batch);

/* Hands on at least one record, which is flawed if there is no game. */
void sr_read_batch(const sr_batch *batch, sr_sink sink);

#endif
