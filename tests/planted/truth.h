/* What a review is held to: long look-ahead on the true game, which knows the row and the hand. */
#ifndef PLANTED_TRUTH_H
#define PLANTED_TRUTH_H

#include "review/review.h"

/* A game with its seed, as one state for each action, and the last. */
typedef struct {
    sr_state *states;
    const sr_action *actions;
    size_t count;
} true_game;

/* What `line` gains over the action taken there, with the better of the player's own and the bot's
 * way to go on. It is the whole of the loss, and so negative, if the line cannot be played. */
double true_gain(const true_game *game, size_t at, const sr_line *line);

/* The learned bot's line from there, up to its first draw. */
sr_line true_best_line(const true_game *game, size_t at);

/* True if an app log shows that the line's cards were there: in the hand, by being played before
 * the next draw; in the row, by being the next to be taken. */
bool can_be_known(const true_game *game, size_t at, const sr_line *line);

#endif
