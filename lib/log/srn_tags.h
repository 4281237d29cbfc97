/* Reading the tags that open a game in the notation. */
#ifndef SR_LOG_SRN_TAGS_H
#define SR_LOG_SRN_TAGS_H

#include <jansson.h>

#include "log/record.h"

/* A record, and what its tags point to. */
typedef struct {
    sr_record record;
    sr_position position;
    sr_tag tags[SR_TAG_LIMIT];
    json_t *texts;  /* keeps the names and values */
    uint32_t given; /* bit for each set-up tag and side that was read */
} sr_tagged;

/* Reads a line such as `[Event "Open"]`, or flaws the record. */
void sr_read_tag(sr_tagged *game, sr_span line, uint32_t number);

#endif
