#include "review/chances.h"

#include <math.h>

#include "bots/learned.h"
#include "review/worlds.h"
#include "rules/suppose.h"

static const double least_chance = 0.01;

/* Fitted to real games by tests/helpers/temper.c, and used for every game without a seed. */
static const sr_temper peoples_temper = {48, 0.16};
static const sr_temper bots_temper = {};

void sr_forecast(sr_state *closed, const sr_case *game, const sr_past_step *step, unsigned sample) {
    sr_state likely;
    sr_see_table(&likely, game, step);
    sr_name_likely_cards(&likely, &game->history, step, 0, SR_ZONE_ROW, sample);
    sr_sample_table(closed, &(sr_viewpoint){&likely, 0, sr_sets_in_use(game)}, sample);
    sr_play_to_close(sr_trained_net(), closed);
    sr_play_next_turn(sr_trained_net(), closed);
}

int32_t sr_reprieved_odds(const sr_state *closed, int32_t reprieve) {
    sr_state longer;
    sr_copy_state(&longer, closed);
    sr_prolong(&longer, reprieve);
    return sr_closing_odds(sr_trained_net(), &longer);
}

double sr_chance_after_slip(const sr_state *closed, unsigned side, int32_t log_odds, double slip) {
    int32_t odds = log_odds + (int32_t)(slip * (1 << SR_ODDS_BITS));
    return (double)sr_chance_at(closed->active == side ? odds : -odds) / SR_WON;
}

double sr_chance_under(sr_temper temper, const sr_state *closed, unsigned side) {
    return sr_chance_after_slip(closed, side, sr_reprieved_odds(closed, temper.reprieve),
                                temper.slip);
}

sr_weighing sr_weigh_line(const sr_case *game, const sr_state *closed, unsigned side) {
    double bots = sr_chance_under(bots_temper, closed, side);
    double people =
        game->record->setup.seeded ? bots : sr_chance_under(peoples_temper, closed, side);
    return (sr_weighing){(bots + people) / 2, {bots, people}};
}

double sr_in_doubt(double chance) {
    return fmax(least_chance, fmin(1 - least_chance, chance));
}

double sr_win_chance(const sr_case *game, const sr_past_step *step) {
    double sum = 0;
    for (unsigned sample = 0; sample < SR_FORECASTS; sample++) {
        sr_state closed;
        sr_forecast(&closed, game, step, sample);
        sum +=
            sr_chance_under(game->record->setup.seeded ? bots_temper : peoples_temper, &closed, 0);
    }
    return sr_in_doubt(sum / SR_FORECASTS);
}
