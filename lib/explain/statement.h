/* What a line of a log states, in plain words. Names go in as they are: escape the result. */
#ifndef SR_EXPLAIN_STATEMENT_H
#define SR_EXPLAIN_STATEMENT_H

#include "log/record.h"

/* "South gains 2 Trade from Cutter" */
void sr_phrase_change(sr_buf *out, const char *player, unsigned resource, int amount,
                      sr_card source);

/* A line that names nobody is about the side `on_turn`. */
void sr_phrase_statement(sr_buf *out, const sr_entry *entry, unsigned on_turn,
                         const char *const players[2]);

#endif
