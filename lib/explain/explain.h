/* A misfit, as a rule's name and words that an organizer can read out. */
#ifndef SR_EXPLAIN_EXPLAIN_H
#define SR_EXPLAIN_EXPLAIN_H

#include "fit/fit.h"

typedef struct {
    sr_rule rule;  /* SR_OK if there is no fault */
    uint32_t line; /* 0 if the source has no lines */
    size_t entry;  /* index in the record's entries */
    uint16_t turn; /* 0 if the game could not be read */
    uint8_t seat;  /* whose action it was, or 0 */
    /* To be read out: "turn 6, South attacks North for 5, but ...". Holds players' names as they
     * are, so escape it for its destination. */
    char message[768];
} sr_fault;

/* Fills all of the fault but its rule and message. */
void sr_place_misfit(sr_fault *fault, const sr_record *record, const sr_outcome *outcome);

void sr_explain_misfit(sr_fault *fault, const sr_record *record, const sr_outcome *outcome);

#endif
