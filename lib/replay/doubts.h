/* What, beside a broken rule, could explain the misfit of an app log. */
#ifndef SR_REPLAY_DOUBTS_H
#define SR_REPLAY_DOUBTS_H

#include "fit/fit.h"

/* A card that no second source backs, if another wording of it could. */
sr_card sr_unconfirmed_cause(const sr_record *record, const sr_outcome *outcome, sr_rule rule);

/* True if a rule that holds for the whole game, and that the log does not declare, could. */
bool sr_may_be_a_variant(const sr_record *record, const sr_outcome *outcome, sr_rule rule);

#endif
