/* What a person means by a phrase: the notation, but a name may be cut short, and what the table
 * makes obvious may be left out. */
#ifndef SR_TABLE_MEANING_H
#define SR_TABLE_MEANING_H

#include "table/intent.h"

/* The text is folded. False, with the reason, unless it means one action, legal or not. */
bool sr_read_intent(sr_intent *intent, const sr_state *state, sr_span text, sr_buf *why);

/* "play Scout, play Viper" */
void sr_add_actions(sr_buf *out, const sr_action *actions, size_t count);

#endif
