/* The variant that an app log was played under, and does not declare. */
#ifndef SR_REPLAY_VARIANTS_H
#define SR_REPLAY_VARIANTS_H

#include "log/record.h"

/* For a log that the standard rules reject: a variant that explains all of it, and that the log
 * names or both players' turns show. SR_NO_CARD if there is none. */
sr_card sr_undeclared_variant(const sr_record *record);

/* No real log shows how the app prints a draft, so none can be judged. */
bool sr_hides_a_draft(const sr_record *record);

#endif
