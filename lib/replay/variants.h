/* The variant that an app log was played under, and does not declare. */
#ifndef SR_REPLAY_VARIANTS_H
#define SR_REPLAY_VARIANTS_H

#include "log/record.h"

/* For a log that the standard rules reject: the variant that explains most of it, beyond the
 * entry at which they do, and that it names or both players' turns show. */
typedef struct {
    sr_card variant; /* SR_NO_CARD if there is none */
    size_t reach;    /* the entries that it explains */
} sr_undeclared;
sr_undeclared sr_undeclared_variant(const sr_record *record, size_t rejected);

/* No real log shows how the app prints a draft, so none can be judged. */
bool sr_hides_a_draft(const sr_record *record);

#endif
