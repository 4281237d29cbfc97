/* Two players who do only what the app lets them. Call sr_weigh_cards() first. */
#ifndef MIMIC_PLAYERS_H
#define MIMIC_PLAYERS_H

#include "app_log.h"
#include "dice.h"

/* Plays a game from `game->setup` and fills in the rest of `game`, whose actions are kept in
 * `actions`. `state` is left as the game ended. */
void play_game(app_game *game, sr_buf *actions, sr_state *state, const app_style *style, dice *die);

#endif
