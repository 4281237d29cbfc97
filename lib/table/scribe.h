/* Playing a game and writing its record at once. */
#ifndef SR_TABLE_SCRIBE_H
#define SR_TABLE_SCRIBE_H

#include "log/record.h"
#include "rules/rules.h"

/* How much a record states beside its actions. Each includes those before it. */
enum sr_checks { SR_CHECK_END, SR_CHECK_TURNS, SR_CHECK_ACTIONS };
extern const char *const sr_check_names[];

/* Set `checks` and the record's players, tags and set-up; zero `entries`, and free it at the end.
 */
typedef struct {
    enum sr_checks checks;
    sr_record record;
    sr_buf entries;
    sr_state state;
} sr_scribe;

/* Deals the game, under this build's revisions of its sets. */
sr_rule sr_scribe_begin(sr_scribe *scribe);

/* True once no more actions should be taken, so that the record stays within its limit. */
static inline bool sr_scribe_is_full(const sr_scribe *scribe) {
    return SR_ITEM_COUNT(scribe->entries, sr_entry) > SR_ENTRY_LIMIT / 2;
}

/* A refused action changes nothing, and is not written. */
sr_rule sr_scribe_act(sr_scribe *scribe, sr_action action);

/* Strikes out the last action, of which there must be one, and returns it. */
sr_action sr_scribe_take_back(sr_scribe *scribe);

/* Points the record at the entries so far. With `closes`, adds a last checkpoint and the result. */
const sr_record *sr_scribe_record(sr_scribe *scribe, bool closes);

/* Writes a game again with fresh checks, from its actions alone. An action that is refused, and all
 * that follows it, is kept as it is. */
const sr_record *sr_scribe_renew(sr_scribe *scribe, const sr_record *old);

#endif
