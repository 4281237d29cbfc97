#include "truth.h"

#include "bots/learned.h"
#include "review/chances.h"
#include "review/trials.h"
#include "rules/pile.h"

static constexpr int SAMPLES = 400;
static constexpr int TURNS_FURTHER = 6;

static sr_line rest_of_turn(const true_game *game, size_t at) {
    sr_line line = sr_line_of(game->actions[at]);
    for (size_t i = at + 1;
         i < game->count && game->actions[i - 1].verb != SR_END && game->actions[i].verb != SR_END;
         i++) {
        sr_extend_line(&line, game->actions[i]);
    }
    return line;
}

double true_gain(const true_game *game, size_t at, const sr_line *line) {
    const sr_state *state = &game->states[at];
    const sr_line plans[] = {rest_of_turn(game, at), sr_line_of(game->actions[at]), *line};
    double chances[3] = {};
    if (line->length == 0 || sr_check(state, line->actions[0]) != SR_OK) {
        return -1;
    }
    for (unsigned sample = 0; sample < SAMPLES; sample++) {
        sr_world world = {.side = sr_decider(state)};
        sr_sample(&world.state, &(sr_viewpoint){state, world.side + 1}, 1000 + sample);
        for (size_t i = 0; i < SR_COUNT_OF(plans); i++) {
            sr_trial trial;
            sr_try_plan(&trial, &world, &plans[i]);
            sr_look_further(&trial, TURNS_FURTHER);
            chances[i] += sr_chance_under((sr_temper){}, &trial.state, world.side) / SAMPLES;
        }
    }
    return chances[2] - (chances[0] > chances[1] ? chances[0] : chances[1]);
}

static bool draws(const sr_state *before, const sr_state *after) {
    const sr_side *then = &before->sides[before->active];
    const sr_side *now = &after->sides[before->active];
    return now->deck.count < then->deck.count || now->stream.used != then->stream.used;
}

sr_line true_best_line(const true_game *game, size_t at) {
    sr_state state = game->states[at];
    sr_line line = {};
    while (!state.ending && line.length < SR_LINE_ACTIONS && !draws(&game->states[at], &state) &&
           state.turn == game->states[at].turn) {
        sr_extend_line(&line, sr_learned(sr_trained_net(), &state));
        sr_apply(&state, line.actions[line.length - 1], nullptr);
    }
    return line;
}

static bool takes_from_row(sr_action action) {
    return sr_takes_from_row(action) && action.card != sr_explorer;
}

bool can_be_known(const true_game *game, size_t at, const sr_line *line) {
    sr_short_pile hand = {};
    sr_short_pile row = {};
    for (size_t i = at; i < game->count && row.count == 0; i++) {
        if (takes_from_row(game->actions[i])) {
            SR_PUSH(row, game->actions[i].card);
        }
    }
    for (size_t i = at; i < game->count && game->states[i].turn == game->states[at].turn &&
                        !draws(&game->states[at], &game->states[i]) && hand.count < SR_SHORT_LIMIT;
         i++) {
        if (sr_leaves_hand(game->actions[i])) {
            SR_PUSH(hand, game->actions[i].card);
        }
    }
    for (const sr_action *action = line->actions; action < line->actions + line->length; action++) {
        if ((takes_from_row(*action) && !sr_remove_if_there(&row, action->card)) ||
            (sr_leaves_hand(*action) && !sr_remove_if_there(&hand, action->card))) {
            return false;
        }
    }
    return true;
}
