/* Holds the advice in reviews to results: the learned bot plays each game on to its end, from the
 * better line and from what was played. It prints the mistakes reported, those whose advice wins
 * more, and the mean gain as reported and as played out, in points. */
#include <math.h>
#include <stdlib.h>

#include "cli/games.h"
#include "review/reviewer.h"
#include "review/trials.h"

enum { PLAYOUTS = 800, FIRST_WORLD = 1000, MOST_TURNS = 200 };

typedef struct {
    double reported, played_out;
} gain;

typedef struct {
    unsigned count, confirmed;
    gain sum;
} survey;

static double share_won(const sr_scene *scene, const sr_line *plan) {
    unsigned wins = 0;
    for (unsigned number = FIRST_WORLD; number < FIRST_WORLD + PLAYOUTS; number++) {
        sr_world world;
        sr_trial trial;
        sr_make_world(&world, scene, number);
        sr_try_plan(&trial, &world, plan);
        for (unsigned turn = 0; turn < MOST_TURNS && !trial.state.ending; turn++) {
            sr_look_further(&trial, 1);
        }
        wins += trial.state.winner == world.side + 1;
    }
    return (double)wins / PLAYOUTS;
}

/* The action is credited with the better of the player's way on and the bot's. */
static gain play_out(const sr_moment *mistake) {
    sr_scene scene;
    sr_set_scene(&scene, mistake);
    const sr_line action = sr_line_of(mistake->step->action);
    const sr_line played = sr_whole_line_played(mistake);
    double credit = fmax(share_won(&scene, &action), share_won(&scene, &played));
    return (gain){mistake->loss, share_won(&scene, &mistake->better_line) - credit};
}

static void try_game(void *, const sr_source *source, sr_results *results) {
    sr_case game;
    sr_open_case(&game, source->record, 0, 1, SR_REVIEWED_TURNS);
    sr_moment *moments = sr_judge_case(&game, SR_REVIEWED_TURNS, &(sr_reviewer){});
    size_t count = sr_step_count(&game);
    for (size_t i = 0; i < count; i++) {
        if (moments[i].is_mistake) {
            *SR_APPEND(&results->out, gain) = play_out(&moments[i]);
        }
    }
    sr_note_verdict(results, source, &game.judgement, true);
    free(moments);
    sr_close_case(&game);
}

static void add_up(void *context, sr_buf *gains) {
    survey *all = context;
    for (size_t i = 0; i < SR_ITEM_COUNT(*gains, gain); i++) {
        gain found = SR_ITEMS(*gains, gain)[i];
        all->count++;
        all->confirmed += found.played_out > 0;
        all->sum.reported += found.reported;
        all->sum.played_out += found.played_out;
    }
}

int main(int argc, char **argv) {
    survey all = {};
    const sr_tool tool = {.name = "play_out",
                          .usage = "PATH...",
                          .summary = "Hold the advice in reviews to games played to their end.",
                          .examples = "  play_out real-games/\n",
                          .options = (const sr_option[]){{}},
                          .least_operands = 1};
    sr_operands paths = sr_start_tool(&tool, argc, argv);
    sr_game_job job = {&all, sr_jobs_option(nullptr), .on_game = try_game, .commit = add_up};
    int status = sr_each_game(&job, paths);
    printf("%u %u %.1f %.1f\n", all.count, all.confirmed, 100 * all.sum.reported / all.count,
           100 * all.sum.played_out / all.count);
    return sr_finish_tool(status);
}
