/* Two players who do only what the app lets them. Call sr_weigh_cards() first. */
#ifndef MIMIC_PLAYERS_H
#define MIMIC_PLAYERS_H

#include "app_log.h"
#include "dice.h"

/* Decides in place of greedy and its whims. */
typedef struct {
    sr_action (*decide)(void *context, const sr_state *state);
    void *context;
} app_policy;

/* Plays a game from `game->setup` and fills in the rest of `game`, whose actions are kept in
 * `actions`. `state` is left as the game ended. `policy` may be NULL. */
void play_game(app_game *game, sr_buf *actions, sr_state *state, const app_style *style, dice *die,
               const app_policy *policy);

#endif
