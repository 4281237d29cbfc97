/* A game as data for another engine: every action, and the state after it. */
#ifndef SR_RENDER_GAME_TRACE_H
#define SR_RENDER_GAME_TRACE_H

#include "replay/replay.h"

/* Replays the game, fills `judgement`, and adds one line as schema/trace.json describes it.
 * That holds the seed and every hidden card, so it is not for a player's eyes. */
void sr_add_game_trace(sr_buf *out, const sr_source *game, sr_judgement *judgement);

#endif
