/* A game in the format that was asked for. */
#ifndef SR_RENDER_FORMAT_H
#define SR_RENDER_FORMAT_H

#include "render/transcript.h"

/* A trace is of the whole game, through no lens: see game_trace.h. */
enum sr_format { SR_TEXT, SR_JSON, SR_HTML, SR_TRACE };
#define SR_FORMAT_NAMES "text", "json", "html"

/* Replays the game, and fills `judgement`. */
void sr_add_shown_game(sr_buf *out, const sr_source *game, enum sr_format format,
                       const sr_lens *lens, sr_judgement *judgement);

#endif
