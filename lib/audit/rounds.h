/* What a round's name says. */
#ifndef SR_AUDIT_ROUNDS_H
#define SR_AUDIT_ROUNDS_H

#include "text/buf.h"

typedef struct {
    char key[64];     /* the same for "3" and "Rd 03", and for "Semi-final 2" and "Top 4" */
    unsigned number;  /* or 0 */
    unsigned players; /* who are left in a knockout, or 0 */
    bool is_knockout, is_swiss, is_for_third;
    bool is_one_round; /* "Semifinal", where "Top 4" may be several */
    bool is_plain;     /* a round's number or size, and no more */
    bool is_prose;     /* it has a word that is not understood */
} sr_round_name;

sr_round_name sr_read_round(const char *text);

/* The round that the name of a file or folder mentions, as in "r2-ana-bo.txt". Its key may be "".
 */
sr_round_name sr_round_in_path(sr_span name, bool is_folder);

#endif
