/* Which moments of a game are judged, and how. */
#include <math.h>

#include "bots/learned.h"
#include "review/review.h"

enum {
    CHANCE_SAMPLES = 100,
    FIRST_LOOK = 24,
    SCREENING_SAMPLES = 40,
    CONFIRMING_SAMPLES = 400,
    REVIEWED_TURNS = 200,
};
static const double least_mistake = 0.05;
static const double sure_deviations = 3;

typedef struct {
    sr_buf *moments;
    unsigned seat;
    sr_state before;
    size_t turn_start;
} lister;

static void add_moment(lister *l, const sr_state *state, sr_action action) {
    if (state->turn <= REVIEWED_TURNS) {
        *SR_APPEND(l->moments, sr_moment) = (sr_moment){.state = *state, .action = action};
    }
}

/* Playing a card or a ready ability gives nothing up. A guess of ours is not the player's. */
static bool is_decision(const sr_step *step) {
    sr_action action = step->action;
    if (step->guessed || (action.verb == SR_SCRAP && action.which == SR_ZONE_NONE)) {
        return false;
    }
    return action.verb != SR_PLAY && action.verb != SR_REVEAL && action.verb != SR_CONCEDE &&
           (action.verb != SR_USE || action.which == SR_SLOT_SCRAP);
}

static void list_step(void *context, const sr_step *step) {
    lister *l = context;
    if (step->action.verb && is_decision(step) && (!l->seat || l->seat == step->side + 1U)) {
        add_moment(l, &l->before, step->action);
    }
    if (!step->action.verb || step->state->turn != step->turn) {
        for (; l->turn_start < SR_ITEM_COUNT(*l->moments, sr_moment); l->turn_start++) {
            sr_moment *moment = &SR_ITEMS(*l->moments, sr_moment)[l->turn_start];
            moment->may_have_missed_win = (!l->seat || l->seat == moment->state.active + 1U) &&
                                          sr_decider(&moment->state) == moment->state.active;
        }
        add_moment(l, step->state, (sr_action){0});
    }
    l->before = *step->state;
}

void sr_list_moments(sr_buf *moments, const sr_record *record, unsigned seat,
                     sr_judgement *judgement) {
    sr_weigh_cards();
    lister l = {.moments = moments, .seat = seat};
    sr_replay(record, &(sr_observer){list_step, &l}, judgement);
    for (size_t i = 0; i < SR_ITEM_COUNT(*moments, sr_moment); i++) {
        SR_ITEMS(*moments, sr_moment)[i].sets = judgement->sets ? judgement->sets : SR_CORE_SET;
    }
}

/* Without a seed nobody is credited with a gambit or a mission that the log has not shown. */
static void drop_unseen_secrets(sr_state *state) {
    for (unsigned side = 0; side < 2 && !state->seeded; side++) {
        sr_forgo_secrets(state, side);
    }
}

static double win_chance(const sr_viewpoint *view) {
    double sum = 0;
    for (unsigned sample = 0; sample < CHANCE_SAMPLES; sample++) {
        sr_state state;
        sr_sample(&state, view, sample);
        sum += sr_chance_at(sr_play_turns(sr_trained_net(), &state, 2, 0));
    }
    return sum / SR_WON / CHANCE_SAMPLES;
}

/* Without a seed, advice may name only what was surely open: no card of the row or of a hand. */
static bool is_surely_open(const sr_state *state, sr_action action) {
    if (state->seeded) {
        return action.verb != SR_REVEAL;
    }
    return action.verb == SR_USE || action.verb == SR_ATTACK || action.verb == SR_ATTACK_BASE ||
           action.verb == SR_DESTROY || (action.verb == SR_BUY && action.card == sr_explorer);
}

static size_t list_options(const sr_moment *moment, sr_action options[SR_OPTION_LIMIT]) {
    sr_action legal[SR_ACTION_LIMIT];
    size_t count = 0;
    options[count++] = moment->action;
    for (size_t i = 0, all = sr_legal_actions(&moment->state, legal);
         i < all && count < SR_OPTION_LIMIT; i++) {
        /* Anything else could still be done afterwards, so it is a rival only of ending the turn.
         */
        bool is_rival = moment->action.verb == SR_END || moment->action.verb >= SR_CHOOSE ||
                        (moment->action.verb == SR_BUY
                             ? legal[i].verb == SR_BUY
                             : legal[i].verb == SR_ATTACK || legal[i].verb == SR_ATTACK_BASE);
        if (is_rival && is_surely_open(&moment->state, legal[i]) &&
            !sr_same_option(legal[i], moment->action)) {
            options[count++] = legal[i];
        }
    }
    return count;
}

static size_t most_promising(const sr_viewpoint *view, const sr_action *options, size_t count) {
    uint32_t wins[2 * SCREENING_SAMPLES];
    int totals[SR_OPTION_LIMIT] = {0};
    unsigned samples = count > 4 ? SCREENING_SAMPLES : 2 * SCREENING_SAMPLES;
    sr_try_actions(view, options, count, 0, FIRST_LOOK, wins);
    bool matters = false;
    for (unsigned sample = 0; sample < FIRST_LOOK; sample++) {
        matters |= !(wins[sample] & 1) && wins[sample];
    }
    if (!matters) {
        return 0; /* no rival has won a game that the choice lost */
    }
    sr_try_actions(view, options, count, FIRST_LOOK, samples - FIRST_LOOK, wins + FIRST_LOOK);
    size_t best = 0;
    for (size_t i = 0; i < count; i++) {
        for (unsigned sample = 0; sample < samples; sample++) {
            totals[i] += (int)(wins[sample] >> i & 1);
        }
        best = totals[i] > totals[best] ? i : best;
    }
    return best;
}

/* The rival is confirmed on fresh samples, so that picking the best of many does not flatter it.
 * Most rivals are dropped after the first quarter. */
static void judge_decision(sr_moment *moment, const sr_viewpoint *view) {
    sr_action options[SR_OPTION_LIMIT];
    size_t count = list_options(moment, options);
    size_t best = count > 1 ? most_promising(view, options, count) : 0;
    options[1] = options[best];
    double gained = 0;
    double differing = 0;
    for (unsigned done = 0; best > 0 && done < CONFIRMING_SAMPLES;) {
        uint32_t wins[CONFIRMING_SAMPLES / 4];
        sr_try_actions(view, options, 2, 2 * SCREENING_SAMPLES + done, SR_COUNT_OF(wins), wins);
        for (size_t i = 0; i < SR_COUNT_OF(wins); i++, done++) {
            gained += (wins[i] == 2) - (wins[i] == 1);
            differing += wins[i] == 1 || wins[i] == 2;
        }
        best = gained < least_mistake / 2 * done ? 0 : best;
    }
    if (best > 0 && gained >= least_mistake * CONFIRMING_SAMPLES &&
        gained >= sure_deviations * sqrt(differing)) {
        moment->loss = gained / CONFIRMING_SAMPLES;
        moment->better = options[1];
    }
}

void sr_judge_moment(sr_moment *moment) {
    const sr_state *state = &moment->state;
    drop_unseen_secrets(&moment->state);
    sr_viewpoint view = {state, sr_decider(state) + 1, moment->sets, !state->seeded};
    if (moment->may_have_missed_win) {
        moment->win_length = sr_find_win(&view, moment->win);
    }
    if (moment->action.verb) {
        judge_decision(moment, &view);
    } else {
        view.seat = 0;
        moment->chance = win_chance(&view);
    }
}
