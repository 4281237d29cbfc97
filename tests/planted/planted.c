/* Plays games with planted errors, prints them as app logs, and holds the reviews of those logs to
 * the truth. It prints: the mistakes reported, and confirmed; the large errors that could be known,
 * and found. */
#include <stdlib.h>

#include "../mimic/players.h"
#include "../mimic/variety.h"
#include "cli/pool.h"
#include "cli/tool.h"
#include "input/stream.h"
#include "log/words.h"
#include "review/reviewer.h"
#include "review/trials.h"
#include "truth.h"

enum { ERRORS_IN_A_HUNDRED = 12, MOST_ERRORS = 64 };
static const double least_confirmed = 0.02;
static const double least_large = 0.10;

typedef struct {
    uint64_t number;
    unsigned reported, confirmed, knowable, found;
    sr_buf notes;
} score;

typedef struct {
    dice die;
    sr_buf actions;
    size_t errors[MOST_ERRORS], error_count; /* by their place among the actions */
    unsigned last_turn;                      /* with an error */
    true_game truth;
    score *score;
} plot;

static uint8_t run[SR_SEED_BYTES];
static uint64_t games;
static bool is_verbose;

/* An error is any other legal action, at a real choice, and at most one a turn. */
static sr_action decide(void *context, const sr_state *state) {
    plot *p = context;
    sr_action meant = sr_learned(sr_trained_net(), state);
    bool is_choice = meant.verb != SR_PLAY && meant.verb != SR_REVEAL &&
                     (meant.verb != SR_USE || meant.which == SR_SLOT_SCRAP);
    if (!is_choice || state->turn == p->last_turn || p->error_count == MOST_ERRORS ||
        !happens(&p->die, ERRORS_IN_A_HUNDRED)) {
        return meant;
    }
    sr_action legal[SR_ACTION_LIMIT];
    sr_action other = legal[roll(&p->die, sr_legal_actions(state, legal))];
    if (other.verb == SR_REVEAL || sr_same_option(other, meant) ||
        (other.verb == SR_END && state->task_count)) {
        return meant;
    }
    p->errors[p->error_count++] = SR_ITEM_COUNT(p->actions, sr_action);
    p->last_turn = state->turn;
    return other;
}

/* A log may not say from where a card was scrapped. */
static bool is_like(sr_action one, sr_action other) {
    return one.verb == other.verb && one.card == other.card &&
           (one.verb == SR_SCRAP || sr_same_option(one, other));
}

/* The same action in the same turn, counted from that turn's start. */
static size_t true_place(const true_game *truth, const sr_moment *first, const sr_moment *moment) {
    const sr_past_step *step = moment->step;
    unsigned earlier = 0;
    for (const sr_moment *other = first; other < moment; other++) {
        earlier += other->step->before.turn == step->before.turn &&
                   is_like(other->step->action, step->action);
    }
    size_t at = 0;
    while (at < truth->count && !(truth->states[at].turn == step->before.turn &&
                                  is_like(truth->actions[at], step->action) && earlier-- == 0)) {
        at++;
    }
    return at;
}

static void note(plot *p, const char *what, size_t at, const sr_line *line, double gain,
                 double said) {
    sr_buf *out = &p->score->notes;
    sr_add_format(out, "game %llu turn %u: %s, worth %.0f, judged %.0f: ",
                  (unsigned long long)p->score->number, p->truth.states[at].turn, what, 100 * gain,
                  100 * said);
    sr_add_action(out, at < p->truth.count ? p->truth.actions[at] : (sr_action){.verb = SR_END});
    for (unsigned i = 0; i < line->length; i++) {
        sr_add(out, i ? ", " : "; better: ");
        sr_add_action(out, line->actions[i]);
    }
    sr_add_char(out, '\n');
}

static void confirm_mistakes(plot *p, const sr_moment *moments, size_t count) {
    for (const sr_moment *moment = moments; moment < moments + count; moment++) {
        if (moment->is_mistake) {
            size_t at = true_place(&p->truth, moments, moment);
            double gain = at < p->truth.count ? true_gain(&p->truth, at, &moment->better_line) : -1;
            p->score->reported++;
            p->score->confirmed += gain >= least_confirmed;
            if (gain < least_confirmed) {
                note(p, "not confirmed", at, &moment->better_line, gain, moment->loss);
            }
        }
    }
}

static void look_for_error(plot *p, size_t at, const sr_moment *moments, size_t count) {
    const sr_state *state = &p->truth.states[at];
    sr_line best = true_best_line(&p->truth, at);
    bool is_last_turn = state->turn == p->truth.states[p->truth.count].turn;
    double gain =
        !is_last_turn && can_be_known(&p->truth, at, &best) ? true_gain(&p->truth, at, &best) : 0;
    if (gain < least_large) {
        return;
    }
    bool is_found = false;
    double losses = 0;
    for (const sr_moment *moment = moments; moment < moments + count; moment++) {
        if (moment->step->before.turn == state->turn && moment->step->side == sr_decider(state)) {
            is_found |= moment->is_mistake || moment->win.length > 0;
            losses += moment->loss;
        }
    }
    p->score->knowable++;
    p->score->found += is_found;
    if (!is_found) {
        note(p, "not found", at, &best, gain, losses);
    }
}

static void review(void *context, const sr_record *record) {
    plot *p = context;
    sr_case game;
    sr_open_case(&game, record, 0, 1, SR_REVIEWED_TURNS);
    sr_moment *moments = sr_judge_case(&game, SR_REVIEWED_TURNS, &(sr_reviewer){});
    size_t count = sr_step_count(&game);
    confirm_mistakes(p, moments, count);
    for (size_t i = 0; i < p->error_count; i++) {
        look_for_error(p, p->errors[i], moments, count);
    }
    free(moments);
    sr_close_case(&game);
}

static void read_log(plot *p, const sr_buf *log) {
    sr_log_stream stream = {.file = fmemopen(log->data, log->length, "rb")};
    sr_batch batch = {};
    while (sr_next_batch(&stream, &batch)) {
        sr_read_batch(&batch, (sr_sink){review, p});
    }
    fclose(stream.file);
    sr_buf_free(&stream.held);
    sr_buf_free(&batch.bytes);
}

static true_game replay_truth(const app_game *game) {
    true_game truth = {sr_allocate(game->action_count + 1, sizeof(sr_state)), game->actions,
                       game->action_count};
    sr_begin(truth.states, &game->setup, nullptr);
    for (size_t i = 0; i < truth.count; i++) {
        truth.states[i + 1] = truth.states[i];
        sr_apply(&truth.states[i + 1], truth.actions[i], nullptr);
    }
    return truth;
}

/* Every other game is of the Core Set. */
static void try_game(void *, void *slot) {
    plot p = {.score = slot};
    uint8_t seed[SR_SEED_BYTES];
    sr_seed_for_game(seed, run, p.score->number);
    open_dice(&p.die, seed, 0);
    sr_set_mask sets = p.score->number % 2 ? draw_sets(&p.die) : SR_CORE_SET;
    app_game game = {.setup = draw_setup(&p.die, sets)};
    memcpy(game.setup.seed, seed, SR_SEED_BYTES);
    app_style style = draw_style(&p.die, sets);
    style.players[0].play_all = style.players[1].play_all = 0;
    sr_state state;
    play_game(&game, &p.actions, &state, &style, &p.die, &(app_policy){decide, &p});
    sr_buf log = {};
    if (app_print_game(&log, &game, &style) != SR_OK) {
        sr_fail("game %llu did not replay", (unsigned long long)p.score->number);
    }
    p.truth = replay_truth(&game);
    read_log(&p, &log);
    free(p.truth.states);
    sr_buf_free(&log);
    sr_buf_free(&p.actions);
}

static bool take(void *context, void *slot) {
    score *total = context;
    *(score *)slot = (score){total->number};
    return total->number < games && ++total->number;
}

static void add_up(void *context, void *slot) {
    score *total = context;
    score *game = slot;
    total->reported += game->reported;
    total->confirmed += game->confirmed;
    total->knowable += game->knowable;
    total->found += game->found;
    fputs(is_verbose ? sr_buf_text(&game->notes) : "", stderr);
    sr_buf_free(&game->notes);
}

int main(int argc, char **argv) {
    const char *seed = "";
    const char *count = nullptr;
    const sr_option options[] = {
        {"seed", 0, "TEXT", "the seed of the run", .value = &seed},
        {"games", 0, "N", "how many games", .value = &count},
        {"verbose", 'v', nullptr, "list what is not confirmed or not found", .flag = &is_verbose},
        {}};
    const sr_tool tool = {.name = "planted",
                          .usage = "[OPTION]...",
                          .summary = "Hold reviews of app logs with planted errors to the truth.",
                          .examples = "  planted --games 200 --verbose\n",
                          .options = options};
    sr_start_tool(&tool, argc, argv);
    games = sr_number_option("games", count, 1, UINT32_MAX, 100);
    sr_seed_from_text(run, seed, strlen(seed));
    sr_weigh_cards();
    score total = {};
    sr_run_pool(&(sr_pool){&total, sizeof total, take, try_game, add_up}, sr_jobs_option(nullptr));
    printf("%u %u %u %u\n", total.reported, total.confirmed, total.knowable, total.found);
    return sr_finish_tool(SR_EXIT_OK);
}
