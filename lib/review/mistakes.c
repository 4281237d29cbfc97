/* Judging one decision: what was played, against the best of its rivals. */
#include <math.h>

#include "bots/learned.h"
#include "review/advice.h"

static constexpr int SCREENINGS = 6;
static constexpr double least_loss = 0.005;
static constexpr double least_suspect = 0.04;
static constexpr double least_mistake = 0.05;
static constexpr double least_for_bots = 0.04;
static constexpr double least_for_people = 0.01;
static constexpr double sure_deviations = 2.5;

static double chance_of(const sr_hearing *h, const sr_trial *trial, unsigned side) {
    return sr_weigh_line(h->scene.moment->game, &trial->state, side).chance;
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

/* Rivals that gain exactly alike are one line in another order. It is told from what the player did
 * not do, and from its dearest card. */
static int interest(const sr_hearing *h, sr_action rival) {
    return sr_cards[rival.card].cost +
           (sr_includes(&h->plans[SR_AS_PLAYED], rival) ? 0 : UINT8_MAX);
}

/* The rival with the most to gain in the worlds that favour it least. No verb if there is little,
 * or if the worlds cannot play what the player did. */
static sr_action screen(const sr_hearing *h, const sr_action *rivals, size_t count) {
    constexpr size_t OWN = SR_BOT_GOES_ON + 1; /* the plans that need no rival */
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
            strays += i == SR_AS_PLAYED && trial.has_strayed;
        }
    }
    bool is_seeded = h->scene.sure.seeded;
    sr_action best = {};
    double most = least_loss * SCREENINGS;
    for (size_t i = 0; i < count && (is_seeded || strays < SCREENINGS / 2); i++) {
        const double *rival = sums[OWN + i];
        double wide = rival[0] - fmax(sums[SR_AS_PLAYED][0], sums[SR_BOT_GOES_ON][0]);
        double narrow = rival[1] - fmax(sums[SR_AS_PLAYED][1], sums[SR_BOT_GOES_ON][1]);
        double gain = is_seeded ? wide : 2 * fmin(wide, narrow);
        bool leads = gain == most ? interest(h, rivals[i]) > interest(h, best) : gain > most;
        best = leads ? rivals[i] : best;
        most = fmax(gain, most);
    }
    return best;
}

static double gain_on_scale(const sr_evidence *e, unsigned scale) {
    return e->means[SR_RIVAL][scale] - sr_credit(e, scale);
}

/* The review's chances are on people's scale. Where those leave little in doubt a blunder is still
 * told, but as the little that it can cost. */
static double room_for_loss(const sr_evidence *e) {
    return fmax(least_for_people,
                fmin(e->means[SR_RIVAL][SR_PEOPLES_SCALE], 1 - sr_credit(e, SR_PEOPLES_SCALE)));
}

static bool is_proven(const sr_evidence *e, sr_estimate found, bool is_seeded) {
    sr_estimate worst = sr_least_gain(e, SR_READINGS);
    return found.gain >= least_mistake && found.gain >= sure_deviations * found.error &&
           gain_on_scale(e, SR_BOTS_SCALE) >= least_for_bots &&
           gain_on_scale(e, SR_PEOPLES_SCALE) >= least_for_people &&
           (is_seeded || worst.gain + worst.error > 0);
}

static void weigh(sr_moment *moment, const sr_hearing *h) {
    sr_evidence e;
    sr_check_rival(&e, h);
    const sr_estimate at_first = sr_least_gain(&e, e.kinds);
    sr_estimate found = at_first;
    if (found.gain + found.error >= least_suspect) {
        sr_confirm_rival(&e, h);
        found = sr_least_gain(&e, e.kinds);
        moment->is_mistake = is_proven(&e, found, h->scene.sure.seeded);
    }
    double on_both = fmin(gain_on_scale(&e, SR_BOTS_SCALE), gain_on_scale(&e, SR_PEOPLES_SCALE));
    moment->loss = moment->is_mistake ? fmin(found.gain, room_for_loss(&e))
                                      : fmax(0, fmin(found.gain - found.error, on_both));
    if (moment->is_mistake) {
        sr_advise(moment, h, at_first.gain);
    }
}

/* The bot finishes what the player left undone, unless they did better to leave it. */
static void recall_line(sr_hearing *h, const sr_world *world) {
    const sr_moment *moment = h->scene.moment;
    sr_line open = sr_line_played(moment);
    sr_line closed = sr_whole_line_played(moment);
    sr_trial finished;
    sr_trial exact;
    sr_try_plan(&finished, world, &open);
    sr_try_plan(&exact, world, &closed);
    h->plans[SR_AS_PLAYED] =
        open.length == 0 || chance_of(h, &exact, world->side) > chance_of(h, &finished, world->side)
            ? closed
            : open;
    h->plans[SR_BOT_GOES_ON] = sr_line_of(moment->step->action);
}

/* Past a draw the line was made for other cards, so it is made to follow only that far. */
static void admit_rival(sr_hearing *h, const sr_world *world, sr_action rival) {
    sr_action action = h->scene.moment->step->action;
    sr_trial trial;
    h->plans[SR_RIVAL] = sr_line_of(rival);
    sr_try_plan(&trial, world, &h->plans[SR_RIVAL]);
    trial.line.length = trial.foreseen;
    const sr_line line = sr_open_plan(&trial.line);
    h->plans[SR_RIVAL_FOLLOWS] = sr_bring_forward(action, &line);
}

void sr_judge_decision(sr_moment *moment) {
    sr_hearing h = {};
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
        admit_rival(&h, &world, moment->better);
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
