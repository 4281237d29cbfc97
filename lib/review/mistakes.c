/* Judging one decision: what was played, against the best of its rivals. */
#include <math.h>

#include "bots/learned.h"
#include "review/advice.h"
#include "review/chances.h"

static constexpr int SCREENINGS = 6;
enum { CHECKS = 16, CONFIRMATIONS = 96, TURNS_FURTHER = 2 };
static constexpr double least_loss = 0.005;
static constexpr double least_suspect = 0.04;
static constexpr double least_mistake = 0.05;
static constexpr double least_for_bots = 0.04;
static constexpr double least_for_people = 0.01;
static constexpr double sure_deviations = 2.5;

/* The action is credited with the best of three ways to go on: the player's own, the bot's, or with
 * the rival after it. So a later mistake is not laid to it, nor a good plan that the bot would not
 * have found, nor the want of something that could still be done. */
enum { AS_PLAYED, BOT_GOES_ON, RIVAL_FOLLOWS, RIVAL, PLAN_COUNT };

typedef struct {
    sr_scene scene;
    const sr_case *game;
    sr_line plans[PLAN_COUNT];
} hearing;

static double chance_of(const hearing *h, const sr_trial *trial, unsigned side) {
    return sr_weigh_line(h->game, &trial->state, side).chance;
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
 * or if the worlds cannot play what the player did. Rivals that gain exactly alike are one line in
 * another order, which is told from its dearest card. */
static sr_action screen(const hearing *h, const sr_action *rivals, size_t count) {
    constexpr size_t OWN = BOT_GOES_ON + 1; /* the plans that need no rival */
    double sums[OWN + SR_OPTION_LIMIT][2] = {{}};
    unsigned strays = 0;
    for (unsigned number = 0; number < SCREENINGS; number++) {
        sr_world world;
        sr_make_world(&world, &h->scene, number);
        for (size_t i = 0; i < OWN + count; i++) {
            sr_line plan = i < OWN ? h->plans[i] : sr_line_of(rivals[i - OWN]);
            sr_trial trial;
            sr_try_plan(&trial, &world, &plan);
            sums[i][world.is_narrow] += chance_of(h, &trial, world.side);
            strays += i == AS_PLAYED && trial.has_strayed;
        }
    }
    bool is_seeded = h->scene.sure.seeded;
    sr_action best = {};
    double most = least_loss * SCREENINGS;
    for (size_t i = 0; i < count && (is_seeded || strays < SCREENINGS / 2); i++) {
        const double *rival = sums[OWN + i];
        double wide = rival[0] - fmax(sums[AS_PLAYED][0], sums[BOT_GOES_ON][0]);
        double narrow = rival[1] - fmax(sums[AS_PLAYED][1], sums[BOT_GOES_ON][1]);
        double gain = is_seeded ? wide : 2 * fmin(wide, narrow);
        bool leads =
            gain == most ? sr_cards[rivals[i].card].cost > sr_cards[best.card].cost : gain > most;
        best = leads ? rivals[i] : best;
        most = fmax(gain, most);
    }
    return best;
}

/* Each plan's chance in each world. */
typedef struct {
    unsigned count;
    double chances[PLAN_COUNT][CONFIRMATIONS];
    double sums[PLAN_COUNT][SR_SCALES];
} evidence;

/* Looking further is noisy, so the net's own word keeps a share. */
static sr_weighing weigh_further(const hearing *h, sr_trial *trial, unsigned side, unsigned turns) {
    static constexpr double nets_share = 1.0 / 7;
    sr_weighing near = sr_weigh_line(h->game, &trial->state, side);
    sr_look_further(trial, turns);
    sr_weighing far = turns > 0 ? sr_weigh_line(h->game, &trial->state, side) : near;
    far.chance += nets_share * (near.chance - far.chance);
    return far;
}

/* Plans that leave the same table are weighed once. */
static void try_in_world(evidence *e, const hearing *h, unsigned number, unsigned turns) {
    sr_world world;
    sr_make_world(&world, &h->scene, number);
    uint64_t tables[PLAN_COUNT];
    sr_weighing found[PLAN_COUNT];
    for (unsigned plan = 0; plan < PLAN_COUNT; plan++) {
        sr_trial trial;
        sr_try_plan(&trial, &world, &h->plans[plan]);
        tables[plan] = sr_state_key(&trial.state);
        unsigned twin = 0;
        while (tables[twin] != tables[plan]) {
            twin++;
        }
        found[plan] = twin < plan ? found[twin] : weigh_further(h, &trial, world.side, turns);
        e->chances[plan][e->count] = found[plan].chance;
        for (unsigned scale = 0; scale < SR_SCALES; scale++) {
            e->sums[plan][scale] += found[plan].by_scale[scale];
        }
    }
    e->count++;
}

static void gather(evidence *e, const hearing *h, unsigned first, unsigned worlds, unsigned turns) {
    *e = (evidence){};
    for (unsigned i = 0; i < worlds; i++) {
        try_in_world(e, h, first + i, turns);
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

/* The least that it gains, over any way to go on, and with a narrow or a wide row. */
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

static double gain_on_scale(const evidence *e, unsigned scale) {
    double credit = 0;
    for (unsigned plan = AS_PLAYED; plan < RIVAL; plan++) {
        credit = fmax(credit, e->sums[plan][scale]);
    }
    return (e->sums[RIVAL][scale] - credit) / e->count;
}

static bool is_proven(const evidence *e, estimate found, bool is_seeded) {
    estimate worst = least_gain(e, SR_READINGS);
    return found.gain >= least_mistake && found.gain >= sure_deviations * found.error &&
           gain_on_scale(e, SR_BOTS_SCALE) >= least_for_bots &&
           gain_on_scale(e, SR_PEOPLES_SCALE) >= least_for_people &&
           (is_seeded || worst.gain + worst.error > 0);
}

/* The rival is tried on fresh worlds, so that picking the best of many does not flatter it. */
static void weigh(sr_moment *moment, const hearing *h) {
    bool is_seeded = h->scene.sure.seeded;
    unsigned kinds = is_seeded ? 1 : 2;
    evidence e;
    gather(&e, h, SR_READINGS, CHECKS, 0);
    estimate found = least_gain(&e, kinds);
    if (found.gain + found.error >= least_suspect) {
        gather(&e, h, SR_READINGS + CHECKS, CONFIRMATIONS, TURNS_FURTHER);
        found = least_gain(&e, kinds);
        moment->is_mistake = is_proven(&e, found, is_seeded);
    }
    double on_both = fmin(gain_on_scale(&e, SR_BOTS_SCALE), gain_on_scale(&e, SR_PEOPLES_SCALE));
    moment->loss =
        moment->is_mistake ? found.gain : fmax(0, fmin(found.gain - found.error, on_both));
    if (moment->is_mistake) {
        sr_advise(moment, &h->scene);
    }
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
    h->plans[AS_PLAYED] =
        open.length == 0 || chance_of(h, &exact, world->side) > chance_of(h, &finished, world->side)
            ? closed
            : open;
    h->plans[BOT_GOES_ON] = sr_line_of(moment->step->action);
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
        h.plans[RIVAL_FOLLOWS] = (sr_line){2, {moment->step->action, moment->better}};
        weigh(moment, &h);
    }
}

/* Nothing else is bought in either line. */
void sr_appraise_purchase(sr_moment *moment) {
    const sr_line plans[] = {{}, sr_line_of(moment->step->action)};
    sr_scene scene;
    sr_set_scene(&scene, moment);
    for (unsigned number = 0; number < SCREENINGS; number++) {
        sr_world world;
        sr_make_world(&world, &scene, 2 * number);
        world.is_narrow = true;
        world.offer.count = 0;
        for (unsigned buys = 0; buys < 2; buys++) {
            sr_trial trial;
            sr_try_plan(&trial, &world, &plans[buys]);
            moment->worth += (buys ? 1 : -1) *
                             sr_weigh_line(moment->game, &trial.state, world.side).chance /
                             SCREENINGS;
            moment->has_worth = !trial.has_strayed;
        }
    }
}
