#include "review/chances.h"

#include <math.h>
#include <stdlib.h>

#include "bots/learned.h"
#include "review/worlds.h"

enum { TURNS_PLAYED = 2 };
static const double least_chance = 0.01;

const sr_temper sr_peoples_temper = {0.58, -0.035};
static const sr_temper bots_temper = {1, 0};

void sr_forecast_game(sr_forecast forecasts[SR_FORECASTS], const sr_case *game,
                      const sr_past_step *step) {
    sr_state sure;
    sr_see_table(&sure, game, step);
    for (unsigned sample = 0; sample < SR_FORECASTS; sample++) {
        sr_state likely;
        sr_state dealt;
        sr_copy_state(&likely, &sure);
        sr_name_likely_cards(&likely, &game->history, step, 0, SR_ZONE_ROW, sample);
        sr_sample_table(&dealt, &(sr_viewpoint){&likely, 0, sr_sets_in_use(game)}, sample);
        forecasts[sample].log_odds = sr_play_turns(sr_trained_net(), &dealt, TURNS_PLAYED, 0);
        forecasts[sample].lead = dealt.sides[0].authority - dealt.sides[1].authority;
    }
}

/* A game that is over stays over. */
static double tempered(sr_forecast forecast, sr_temper temper) {
    if (abs(forecast.log_odds) < SR_DECIDED) {
        double shift = temper.lead * fmax(-100, fmin(100, forecast.lead)) * (1 << SR_ODDS_BITS);
        forecast.log_odds = (int32_t)(temper.faith * forecast.log_odds) + (int32_t)shift;
    }
    return (double)sr_chance_at(forecast.log_odds) / SR_WON;
}

double sr_in_doubt(double chance) {
    return fmax(least_chance, fmin(1 - least_chance, chance));
}

double sr_expect(const sr_forecast forecasts[SR_FORECASTS], sr_temper temper) {
    double sum = 0;
    for (unsigned sample = 0; sample < SR_FORECASTS; sample++) {
        sum += tempered(forecasts[sample], temper);
    }
    return sr_in_doubt(sum / SR_FORECASTS);
}

static sr_temper temper_of(const sr_case *game) {
    return game->record->setup.seeded ? bots_temper : sr_peoples_temper;
}

double sr_win_chance(const sr_case *game, const sr_past_step *step) {
    sr_forecast forecasts[SR_FORECASTS];
    sr_forecast_game(forecasts, game, step);
    return sr_expect(forecasts, temper_of(game));
}

double sr_chance_in(const sr_case *game, sr_forecast forecast) {
    return tempered(forecast, temper_of(game));
}
