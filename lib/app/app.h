/* The official app's battle log. The reader knows the app's habits, never what a card does. */
#ifndef SR_APP_APP_H
#define SR_APP_APP_H

#include "log/pattern.h"

/* Hands on each game in the text. Returns false if it has none. */
bool sr_read_app(sr_span text, sr_sink sink);

/* Reads one line that has no colour tags and single spaces. One that states nothing gets the verb
 * SR_VERB_NONE. */
bool sr_match_app_line(sr_span line, sr_match *match);

#endif
