/* A game in the format that was asked for. */
#ifndef SR_RENDER_FORMAT_H
#define SR_RENDER_FORMAT_H

#include "render/transcript.h"

enum sr_format { SR_TEXT, SR_JSON, SR_HTML };
extern const char *const sr_format_names[];

/* Replays the game, and fills `judgement`. */
void sr_add_shown_game(sr_buf *out, const sr_source *game, enum sr_format format,
                       const sr_lens *lens, sr_judgement *judgement);

#endif
