/* Win chances: the net's word after both players have played one more turn. */
#ifndef SR_REVIEW_CHANCES_H
#define SR_REVIEW_CHANCES_H

#include "review/review.h"

/* How one sample of the hidden cards turns out for a player. */
typedef struct {
    int32_t log_odds;
    int32_t lead; /* in Authority */
} sr_forecast;

enum { SR_FORECASTS = 128 };

/* For seat 1, with both hands unknown. */
void sr_forecast_game(sr_forecast forecasts[SR_FORECASTS], const sr_case *game,
                      const sr_past_step *step);

/* The net knows games between bots. People's are less sure, and turn less on Authority. */
typedef struct {
    double faith; /* multiplies the log of the odds */
    double lead;  /* is added to it for each point of the lead */
} sr_temper;

/* Fitted to real games by tests/helpers/temper.c, and used for every game without a seed. */
extern const sr_temper sr_peoples_temper;

/* From 1% to 99%: samples cannot prove that an outcome is forced. */
double sr_in_doubt(double chance);

double sr_expect(const sr_forecast forecasts[SR_FORECASTS], sr_temper temper);

/* That seat 1 wins. */
double sr_win_chance(const sr_case *game, const sr_past_step *step);

/* One forecast, on the scale of that game. */
double sr_chance_in(const sr_case *game, sr_forecast forecast);

#endif
