/* Judging one decision: what was played, against the best of its rivals. */
#include <math.h>

#include "bots/learned.h"
#include "review/advice.h"
#include "review/chances.h"

enum { SCREENINGS = 6, CHECKS = 16, CONFIRMATIONS = 96, TURNS_FURTHER = 2, NETS_SAY = 16 };
static const double least_loss = 0.005;
static const double least_suspect = 0.03;
static const double least_mistake = 0.04;
static const double sure_deviations = 2.5;

/* The action is credited with the better of two ways to go on: the player's own, or the bot's. So a
 * later mistake is not laid to it, and nor is a good plan that the bot would not have found. */
enum { AS_PLAYED, BOT_GOES_ON, RIVAL, PLAN_COUNT };

typedef struct {
    sr_scene scene;
    const sr_case *game;
    sr_line plans[PLAN_COUNT];
    bool spends_a_card; /* the rival scraps one from play that the player kept */
} hearing;

/* People make less of Authority than the bots do. Against advice to give up a card for it, that
 * counts; it is no excuse for Combat left unspent. */
static double chance_of(const hearing *h, const sr_trial *trial, unsigned side) {
    const sr_side *sides = trial->state.sides;
    int32_t lead = h->spends_a_card ? sides[side].authority - sides[!side].authority : 0;
    return sr_chance_in(h->game, (sr_forecast){trial->log_odds, lead});
}

static bool gives_up_nothing(const sr_state *state, sr_action action) {
    return action.verb == SR_PLAY ||
           (action.verb == SR_USE && action.which != SR_SLOT_SCRAP && !state->task_count);
}

/* A mere gain is a mistake only if it comes before something that had a better use for the card.
 * The log may not say where a card was scrapped from, so the same card from elsewhere is no rival.
 */
static bool is_rival(const sr_past_step *step, const sr_state *sure, sr_action other) {
    sr_action action = step->action;
    if (sr_only_gains(action)) {
        return action.verb == SR_PLAY && gives_up_nothing(sure, other) && !sr_only_gains(other);
    }
    bool may_be_same = step->has_open_zone && other.verb == SR_SCRAP && other.card == action.card;
    return !sr_same_option(action, other) && !may_be_same &&
           !(other.verb == SR_END && sure->task_count);
}

static size_t list_rivals(const sr_scene *scene, sr_action rivals[SR_ACTION_LIMIT]) {
    size_t kept = 0;
    bool has_gain = false;
    for (size_t i = 0, count = sr_sure_actions(&scene->sure, rivals);
         i < count && kept < SR_OPTION_LIMIT; i++) {
        bool is_gain = sr_only_gains(rivals[i]);
        if (is_rival(scene->moment->step, &scene->sure, rivals[i]) && !(is_gain && has_gain)) {
            rivals[kept++] = rivals[i];
            has_gain |= is_gain;
        }
    }
    return kept;
}

/* The rival with the most to gain in the worlds that favour it least. No verb if there is little,
 * or if the worlds cannot play what the player did. */
static sr_action screen(const hearing *h, const sr_action *rivals, size_t count) {
    double sums[RIVAL + SR_OPTION_LIMIT][2] = {{0}};
    unsigned strays = 0;
    for (unsigned number = 0; number < SCREENINGS; number++) {
        sr_world world;
        sr_make_world(&world, &h->scene, number);
        for (size_t i = 0; i < RIVAL + count; i++) {
            sr_line plan = i < RIVAL ? h->plans[i] : sr_line_of(rivals[i - RIVAL]);
            sr_trial trial;
            sr_try_plan(&trial, &world, &plan);
            sums[i][world.is_narrow] += chance_of(h, &trial, world.side);
            strays += i == AS_PLAYED && trial.has_strayed;
        }
    }
    bool is_seeded = h->scene.sure.seeded;
    sr_action best = {0};
    double most = least_loss * SCREENINGS;
    for (size_t i = 0; i < count && (is_seeded || strays < SCREENINGS / 2); i++) {
        const double *rival = sums[RIVAL + i];
        double wide = rival[0] - fmax(sums[AS_PLAYED][0], sums[BOT_GOES_ON][0]);
        double narrow = rival[1] - fmax(sums[AS_PLAYED][1], sums[BOT_GOES_ON][1]);
        double gain = is_seeded ? wide : 2 * fmin(wide, narrow);
        best = gain > most ? rivals[i] : best;
        most = fmax(gain, most);
    }
    return best;
}

/* Each plan's chance in each world. */
typedef struct {
    unsigned count;
    double chances[PLAN_COUNT][CONFIRMATIONS];
} evidence;

/* Looking further is noisy, so the net's own word keeps a share. */
static void gather(evidence *e, const hearing *h, unsigned first, unsigned turns) {
    double weight = (double)e->count / (e->count + NETS_SAY);
    for (unsigned i = 0; i < e->count; i++) {
        sr_world world;
        sr_make_world(&world, &h->scene, first + i);
        for (unsigned plan = 0; plan < PLAN_COUNT; plan++) {
            sr_trial trial;
            sr_try_plan(&trial, &world, &h->plans[plan]);
            double near = chance_of(h, &trial, world.side);
            if (turns > 0) {
                sr_look_further(&trial, world.side, turns);
            }
            double far = chance_of(h, &trial, world.side);
            e->chances[plan][i] = near + weight * (far - near);
        }
    }
}

typedef struct {
    double gain, error;
} estimate;

/* Over every `stride`th world from `first`. */
static estimate gain_over(const evidence *e, unsigned plan, unsigned first, unsigned stride) {
    double sum = 0;
    double squares = 0;
    double count = 0;
    for (unsigned i = first; i < e->count; i += stride, count++) {
        double gain = e->chances[RIVAL][i] - e->chances[plan][i];
        sum += gain;
        squares += gain * gain;
    }
    return (estimate){sum / count,
                      sqrt(fmax(0, squares - sum * sum / count) / (count - 1) / count)};
}

/* The least that it gains, over either way to go on, and with a narrow or a wide row. */
static estimate least_gain(const evidence *e, unsigned kinds) {
    estimate least = {1, 0};
    for (unsigned plan = AS_PLAYED; plan < RIVAL; plan++) {
        for (unsigned first = 0; first < kinds; first++) {
            estimate found = gain_over(e, plan, first, kinds);
            least = found.gain < least.gain ? found : least;
        }
    }
    return least;
}

/* The rival is tried on fresh worlds, so that picking the best of many does not flatter it. */
static void weigh(sr_moment *moment, const hearing *h) {
    bool is_seeded = h->scene.sure.seeded;
    unsigned kinds = is_seeded ? 1 : 2;
    evidence e = {CHECKS};
    gather(&e, h, SR_READINGS, 0);
    estimate found = least_gain(&e, kinds);
    if (found.gain + found.error >= least_suspect) {
        e.count = CONFIRMATIONS;
        gather(&e, h, SR_READINGS + CHECKS, TURNS_FURTHER);
        found = least_gain(&e, kinds);
        estimate worst = least_gain(&e, SR_READINGS);
        moment->is_mistake = found.gain >= least_mistake &&
                             found.gain >= sure_deviations * found.error &&
                             (is_seeded || worst.gain + worst.error > 0);
    }
    moment->loss = moment->is_mistake ? found.gain : fmax(0, found.gain - found.error);
}

/* The bot finishes what the player left undone, unless they did better to leave it. */
static void recall_line(hearing *h, const sr_world *world) {
    const sr_moment *moment = h->scene.moment;
    sr_line open = sr_line_played(moment);
    sr_line closed = open;
    sr_extend_line(&closed, moment->closing->action);
    sr_trial finished;
    sr_trial exact;
    sr_try_plan(&finished, world, &open);
    sr_try_plan(&exact, world, &closed);
    h->plans[AS_PLAYED] = open.length == 0 || exact.log_odds > finished.log_odds ? closed : open;
    h->plans[BOT_GOES_ON] = sr_line_of(moment->step->action);
}

static int cards_spent(const sr_world *world, const sr_line *plan) {
    sr_trial trial;
    sr_try_plan(&trial, world, plan);
    int spent = 0;
    for (unsigned i = 0; i < trial.line.length; i++) {
        spent +=
            trial.line.actions[i].verb == SR_USE && trial.line.actions[i].which == SR_SLOT_SCRAP;
    }
    return spent;
}

void sr_judge_decision(sr_moment *moment) {
    hearing h = {.game = moment->game};
    sr_set_scene(&h.scene, moment);
    sr_action rivals[SR_ACTION_LIMIT];
    size_t count = list_rivals(&h.scene, rivals);
    moment->has_rivals = count > 0;
    if (count == 0) {
        return;
    }
    sr_world world;
    sr_make_world(&world, &h.scene, 0);
    recall_line(&h, &world);
    moment->better = screen(&h, rivals, count);
    if (moment->better.verb) {
        h.plans[RIVAL] = sr_line_of(moment->better);
        h.spends_a_card =
            cards_spent(&world, &h.plans[RIVAL]) > cards_spent(&world, &h.plans[AS_PLAYED]);
        weigh(moment, &h);
    }
    if (moment->is_mistake) {
        sr_advise(moment, &h.scene, &h.plans[AS_PLAYED]);
    }
}

/* Nothing else is bought in either line. */
void sr_appraise_purchase(sr_moment *moment) {
    const sr_line plans[] = {{0}, sr_line_of(moment->step->action)};
    sr_scene scene;
    sr_set_scene(&scene, moment);
    for (unsigned number = 0; number < SCREENINGS; number++) {
        sr_world world;
        sr_make_world(&world, &scene, number);
        world.is_narrow = true;
        world.offer.count = 0;
        for (unsigned buys = 0; buys < 2; buys++) {
            sr_trial trial;
            sr_try_plan(&trial, &world, &plans[buys]);
            moment->worth += (buys ? 1 : -1) *
                             sr_chance_in(moment->game, (sr_forecast){trial.log_odds}) / SCREENINGS;
            moment->has_worth = !trial.has_strayed;
        }
    }
}
