/* The notation, as srn(5) specifies it. */
#ifndef SR_LOG_SRN_H
#define SR_LOG_SRN_H

#include "log/record.h"

enum { SR_SRN_VERSION = 1 };

/* True if the text opens with the players' tags and then a turn, as no other form does. */
bool sr_opens_as_srn(sr_span text);

/* The offset of the first tag or turn of the notation in the text, or its length. */
size_t sr_find_srn(sr_span text);

/* The same for its first tag alone, with the count of the lines above that. */
size_t sr_find_srn_tag(sr_span text, uint32_t *lines_before);

/* The length of the text's first game: up to the next tag that follows an entry or repeats the
 * first. `count` gets the lines in it. */
size_t sr_srn_game_length(sr_span text, uint32_t *count);

/* Hands on each game in the text, which follows `lines_before` lines of its file. True if it passed
 * over text that is no notation. */
bool sr_read_srn(sr_span text, uint32_t lines_before, sr_sink sink);

void sr_add_srn(sr_buf *out, const sr_record *record);

/* The pile that a tag of a position holds, or NULL. */
const sr_pile *sr_position_pile(const sr_position *position, enum sr_setup_tag tag, unsigned side);

#endif
