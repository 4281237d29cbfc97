/* One turn of a game, as a position. */
#ifndef SR_TABLE_EXCERPT_H
#define SR_TABLE_EXCERPT_H

#include "replay/hindsight.h"
#include "rules/capture.h"

/* The step at which the turn's main phase begins, or NULL if the log does not reach it. `start`
 * gets its table, with the cards named that hindsight makes sure. The history must include the
 * turn before. */
const sr_past_step *sr_find_turn_start(sr_turn_start *start, const sr_history *history,
                                       unsigned turn);

enum { SR_NOTE_LIMIT = 4 };

/* Zero it first, and free `text` at the end. */
typedef struct {
    sr_record record; /* has the game's players and variant, and the notes as its comments */
    sr_position position;
    sr_tag variant;
    sr_comment notes[SR_NOTE_LIMIT]; /* on where the position parts from the game */
    sr_buf text;                     /* those as lines, or else why there is no position */
} sr_excerpt;

/* False if the game is not legal, or that turn cannot be a position. */
bool sr_excerpt_turn(sr_excerpt *excerpt, const sr_record *game, unsigned turn,
                     sr_judgement *judgement);

#endif
