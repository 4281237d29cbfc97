/* A game, turn by turn. Each of these replays it, and fills `judgement`. */
#ifndef SR_RENDER_TRANSCRIPT_H
#define SR_RENDER_TRANSCRIPT_H

#include <jansson.h>

#include "render/narrate.h"

void sr_add_transcript(sr_buf *out, const sr_source *game, const sr_lens *lens,
                       sr_judgement *judgement);

/* As schema/show.json describes it. */
json_t *sr_transcript_json(const sr_source *game, const sr_lens *lens, sr_judgement *judgement);

/* The same for a page, where each step has the table after it. */
json_t *sr_replay_json(const sr_source *game, const sr_lens *lens, sr_judgement *judgement);

/* The start of a page in the suite's style, up to its <body>. */
void sr_add_page_head(sr_buf *out, const char *title, const char *more_style);

/* The page that shows what sr_replay_json() gave. Releases that. */
void sr_add_page(sr_buf *out, json_t *replay);

#endif
