/* Win chances: the net's word after both players have played one more turn. */
#ifndef SR_REVIEW_CHANCES_H
#define SR_REVIEW_CHANCES_H

#include "review/review.h"

constexpr int SR_FORECASTS = 128;

/* One sample of the hidden cards, both hands among them, as the second turn from there closes. */
void sr_forecast(sr_state *closed, const sr_case *game, const sr_past_step *step, unsigned sample);

/* The net knows games between bots. People's turn less on Authority and more on the decks, as a
 * longer game would. And people let a little slip in each turn, so whoever moves next stands worse
 * than a bot would. Neither number can make a gain look like a loss. */
typedef struct {
    int32_t reprieve; /* Authority that both players are lent */
    double slip;      /* off the log of the odds on whoever moves next */
} sr_temper;

/* As a turn closes, the log of the odds on its player, and from those the side's chance. */
int32_t sr_reprieved_odds(const sr_state *closed, int32_t reprieve);
double sr_chance_after_slip(const sr_state *closed, unsigned side, int32_t log_odds, double slip);

/* Both at once. */
double sr_chance_under(sr_temper temper, const sr_state *closed, unsigned side);

/* The temper was fitted to results, and is no guide to single moves. So without a seed a line of
 * play is weighed twice, as the bots would and under the temper, and its chance is the mean. */
enum { SR_BOTS_SCALE, SR_PEOPLES_SCALE, SR_SCALES };
typedef struct {
    double chance, by_scale[SR_SCALES];
} sr_weighing;
sr_weighing sr_weigh_line(const sr_case *game, const sr_state *closed, unsigned side);

/* From 1% to 99%: samples cannot prove that an outcome is forced. */
double sr_in_doubt(double chance);

/* That seat 1 wins. */
double sr_win_chance(const sr_case *game, const sr_past_step *step);

#endif
