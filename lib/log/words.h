/* One entry in the words of the notation. */
#ifndef SR_LOG_WORDS_H
#define SR_LOG_WORDS_H

#include "log/record.h"

/* True if the notation can say it. A reader of any form hands on no other entry. */
bool sr_is_well_formed(const sr_entry *entry);

/* True if the text's first word is an action's. */
bool sr_opens_with_verb(sr_span text);

/* True if the text, which is no entry, may be the start of one, or of a turn's or a result's line.
 */
bool sr_may_become_entry(sr_span text);

void sr_add_entry(sr_buf *out, const sr_entry *entry);
void sr_add_action(sr_buf *out, sr_action action);

/* Reads entries parted by commas or `=`, up to a `#`, and appends them to `entries`, an array of
 * sr_entry. On failure, says why in `error`. */
bool sr_read_entries(sr_span text, uint32_t line, sr_buf *entries, sr_buf *error);

/* The same for a text that must be just one action. */
bool sr_read_action(sr_span text, sr_action *action, sr_buf *error);

/* Puts a phrase in lower case with single spaces. `place` has room for the text. */
sr_span sr_fold_phrase(char *place, sr_span text);

#endif
