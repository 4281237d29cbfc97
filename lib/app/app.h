/* The official app's battle log. The reader knows the app's habits. */
#ifndef SR_APP_APP_H
#define SR_APP_APP_H

#include "log/record.h"

/* True if a game from the app opens within the text's first lines. */
bool sr_looks_like_app(sr_span text);

/* Hands on each game in the text, which follows `lines_before` lines of its file. Returns false if
 * it has none. In text that `is_aside`, a single line is no game. */
bool sr_read_app(sr_span text, uint32_t lines_before, bool is_aside, sr_sink sink);

#endif
