/* An action that a person wants, and the way to it past questions that may be passed up. All is
 * tried on a copy first, so that a refusal changes nothing. */
#ifndef SR_TABLE_INTENT_H
#define SR_TABLE_INTENT_H

#include "rules/rules.h"
#include "text/buf.h"

typedef struct {
    sr_action action;
    unsigned times; /* still to be taken */
} sr_intent;

/* Like sr_check(), for an action of the player who decides, which may be a shorthand. */
sr_rule sr_check_own(const sr_state *state, sr_action action);

/* Passes up the open question, unless that is illegal or would show something new: whether an entry
 * is refused must not tell what lies ahead. */
bool sr_pass_up_blindly(sr_state *trial);

/* False, with the reason, if the intent cannot be carried out. */
bool sr_is_possible(sr_intent intent, const sr_state *state, const char *const players[2],
                    sr_buf *why);

/* The next action of an intent that is possible. */
sr_action sr_pursue(sr_intent *intent, const sr_state *state);

#endif
