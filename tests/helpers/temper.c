/* Fits the two numbers of an sr_temper to finished games, each without its last turn. It
 * prints them, and then the Brier score of ten tenths of the games, each under a fit to the other
 * nine. */
#include <math.h>

#include "cli/games.h"
#include "review/chances.h"

enum { SLIPS = 9, REPRIEVES = 21, TEMPERS = SLIPS * REPRIEVES, FOLDS = 10 };

typedef struct {
    double turns;
    double errors[TEMPERS]; /* squared, and summed over the turns */
} score;

typedef struct {
    unsigned games;
    score folds[FOLDS];
} survey;

static sr_temper temper_at(unsigned index) {
    return (sr_temper){4 * (int32_t)(index / SLIPS), 0.04 * (index % SLIPS)};
}

static void score_turn(score *s, const sr_case *game, const sr_past_step *step) {
    double sums[TEMPERS] = {};
    for (unsigned sample = 0; sample < SR_FORECASTS; sample++) {
        sr_state closed;
        sr_forecast(&closed, game, step, sample);
        for (unsigned row = 0; row < TEMPERS; row += SLIPS) {
            int32_t odds = sr_reprieved_odds(&closed, temper_at(row).reprieve);
            for (unsigned i = row; i < row + SLIPS; i++) {
                sums[i] += sr_chance_after_slip(&closed, 0, odds, temper_at(i).slip);
            }
        }
    }
    for (unsigned i = 0; i < TEMPERS; i++) {
        s->errors[i] += pow(sr_in_doubt(sums[i] / SR_FORECASTS) - (game->judgement.winner == 1), 2);
    }
    s->turns++;
}

static void score_game(void *, const sr_source *source, sr_results *results) {
    sr_case game;
    sr_open_case(&game, source->record, 0, 1, SR_REVIEWED_TURNS);
    if (game.judgement.verdict == SR_LEGAL && game.judgement.winner) {
        score s = {};
        const sr_past_step *steps = sr_first_step(&game);
        for (size_t i = 0; i < sr_step_count(&game); i++) {
            unsigned turn = steps[i].before.turn;
            if (turn < game.judgement.turns && (i == 0 || steps[i - 1].before.turn != turn)) {
                score_turn(&s, &game, &steps[i]);
            }
        }
        sr_add_bytes(&results->out, &s, sizeof s);
    }
    sr_note_verdict(results, source, &game.judgement, true);
    sr_close_case(&game);
}

static void add_score(score *sum, const score *s) {
    sum->turns += s->turns;
    for (unsigned i = 0; i < TEMPERS; i++) {
        sum->errors[i] += s->errors[i];
    }
}

static void deal_to_folds(void *context, sr_buf *scores) {
    survey *all = context;
    for (size_t i = 0; i < SR_ITEM_COUNT(*scores, score); i++) {
        add_score(&all->folds[all->games++ % FOLDS], SR_ITEMS(*scores, score) + i);
    }
}

static unsigned best_without(const survey *all, unsigned fold) {
    score rest = {};
    for (unsigned i = 0; i < FOLDS; i++) {
        if (i != fold) {
            add_score(&rest, &all->folds[i]);
        }
    }
    unsigned best = 0;
    for (unsigned i = 0; i < TEMPERS; i++) {
        best = rest.errors[i] < rest.errors[best] ? i : best;
    }
    return best;
}

int main(int argc, char **argv) {
    static survey all;
    const sr_tool tool = {.name = "temper",
                          .usage = "PATH...",
                          .summary = "Fit the win chances to people's games.",
                          .examples = "  temper real-games/\n",
                          .options = (const sr_option[]){{}},
                          .least_operands = 1};
    sr_operands paths = sr_start_tool(&tool, argc, argv);
    sr_game_job job = {&all, sr_jobs_option(nullptr), .on_game = score_game,
                       .commit = deal_to_folds};
    int status = sr_each_game(&job, paths);
    double error = 0;
    double turns = 0;
    for (unsigned fold = 0; fold < FOLDS; fold++) {
        error += all.folds[fold].errors[best_without(&all, fold)];
        turns += all.folds[fold].turns;
    }
    sr_temper fitted = temper_at(best_without(&all, FOLDS));
    printf("%d %.2f %.4f\n", (int)fitted.reprieve, fitted.slip, error / turns);
    return sr_finish_tool(status);
}
