/* The search bot. Each action is followed on samples of the hidden cards, with the learned bot
 * playing on, and is compared with what that bot would do. All of it is in integers. */
#include "bots/bots.h"
#include "bots/learned.h"
#include "bots/sample.h"

enum {
    GLANCES = 2, /* samples by which the finalists are picked */
    FINALISTS = 4,
    BATCH = 4,       /* the least samples between two looks at the field */
    NETS_SAY = 10,   /* the samples at which looking further counts half */
    DEVIATIONS = 2,  /* by which a rival may trail and stay in */
    SLIGHT = 60,     /* a gain that is not worth settling: a tenth of a point */
    BUDGET = 120000, /* set so that a game costs no more than one of tests/duel/playout_bot.c */
};

/* Gains over the usual action, sample by sample, in 65,536ths of a win. */
typedef struct {
    int64_t sum, squares;
} tally;

typedef struct {
    sr_action action;
    int64_t glance;
    tally near; /* what the net says as the player's own turn closes */
    tally far;  /* and what the turns after that add */
} rival;

typedef struct {
    const sr_net *net;
    sr_viewpoint view;
    sr_action usual;
    rival rivals[SR_OPTION_LIMIT];
    size_t count;
    int64_t samples;
    int lines_left;
} contest;

static int64_t chance_at(int32_t log_odds) {
    return sr_chance_at(log_odds) / (SR_WON >> 16);
}

/* Leaves `line` at the start of the turn after the player's own. */
static int64_t follow(const contest *c, sr_state *line, const sr_state *dealt, sr_action action) {
    unsigned side = c->view.seat - 1;
    sr_copy_state(line, dealt);
    if (action.verb == SR_END) {
        int32_t odds = sr_closing_odds(c->net, line);
        sr_apply(line, action, nullptr);
        return chance_at(odds);
    }
    sr_apply(line, action, nullptr);
    return chance_at(sr_play_turns(c->net, line, line->active == side ? 1 : 2, side));
}

static int64_t look_further(const contest *c, sr_state *line) {
    return chance_at(sr_play_turns(c->net, line, 1, c->view.seat - 1));
}

static void count_in(tally *t, int64_t gain) {
    t->sum += gain;
    t->squares += gain * gain;
}

static void take_sample(contest *c) {
    sr_state dealt;
    sr_state line;
    sr_sample(&dealt, &c->view, (unsigned)(GLANCES + c->samples++));
    int64_t usual_near = follow(c, &line, &dealt, c->usual);
    int64_t usual_far = look_further(c, &line) - usual_near;
    for (rival *r = c->rivals; r < c->rivals + c->count; r++) {
        int64_t near = follow(c, &line, &dealt, r->action);
        count_in(&r->near, near - usual_near);
        count_in(&r->far, look_further(c, &line) - near - usual_far);
    }
    c->lines_left -= (int)c->count + 1;
}

/* Looking further is noisy, so it outweighs the net's own word only as the samples grow. */
static int64_t gain_of(const contest *c, const rival *r) {
    return r->near.sum / c->samples + r->far.sum / (c->samples + NETS_SAY);
}

static int64_t variance(const tally *t, int64_t samples) {
    return (t->squares - t->sum * t->sum / samples) / (samples - 1);
}

static int64_t root(int64_t square) {
    int64_t found = 0;
    for (int64_t bit = 1 << 20; bit; bit /= 2) {
        found += (found + bit) * (found + bit) <= square ? bit : 0;
    }
    return found;
}

static int64_t doubt_of(const contest *c, const rival *r) {
    return root(variance(&r->near, c->samples) / c->samples +
                variance(&r->far, c->samples) / (c->samples + NETS_SAY));
}

/* NULL for the usual action, which keeps the benefit of the doubt. */
static const rival *leader(const contest *c) {
    const rival *best = nullptr;
    int64_t most = 0;
    for (const rival *r = c->rivals; r < c->rivals + c->count; r++) {
        int64_t gain = gain_of(c, r) - doubt_of(c, r) / 2;
        best = gain > most ? r : best;
        most = gain > most ? gain : most;
    }
    return best;
}

/* Samples go to the rivals that may yet be best. True while there is something to settle. */
static bool drop_stragglers(contest *c) {
    const rival *best = leader(c);
    rival ahead = best ? *best : (rival){};
    int64_t lead = gain_of(c, &ahead);
    size_t kept = 0;
    for (const rival *r = c->rivals; r < c->rivals + c->count; r++) {
        bool is_twin = gain_of(c, r) == lead && r->near.squares == ahead.near.squares;
        if (r == best ||
            (!is_twin && gain_of(c, r) + DEVIATIONS * doubt_of(c, r) > lead + SLIGHT)) {
            c->rivals[kept++] = *r;
        }
    }
    c->count = kept;
    return kept > 1 || (kept == 1 && (!best || lead + SLIGHT < DEVIATIONS * doubt_of(c, &ahead)));
}

/* While there are chores to do, a mere gain can wait, and so can an attack or the end. */
static void list_rivals(contest *c) {
    sr_action legal[SR_ACTION_LIMIT];
    const sr_state *state = c->view.state;
    bool has_chores = sr_routine_chore(state).verb;
    size_t count = sr_legal_actions(state, legal);
    for (size_t i = 0; i < count && c->count < SR_OPTION_LIMIT; i++) {
        unsigned verb = legal[i].verb;
        bool can_wait = verb == SR_ATTACK || verb == SR_ATTACK_BASE || verb == SR_END ||
                        sr_only_gains(legal[i]);
        if (!sr_same_option(legal[i], c->usual) && !(has_chores && can_wait)) {
            c->rivals[c->count++] = (rival){legal[i]};
        }
    }
}

static void glance(contest *c, unsigned sample) {
    sr_state dealt;
    sr_state line;
    sr_sample(&dealt, &c->view, sample);
    int64_t usual = follow(c, &line, &dealt, c->usual);
    for (rival *r = c->rivals; r < c->rivals + c->count; r++) {
        r->glance += follow(c, &line, &dealt, r->action) - usual;
    }
}

/* Rivals that score exactly alike are mostly one line in another order, so one stands for all. */
static void pick_finalists(contest *c) {
    for (int sample = 0; sample < GLANCES; sample++) {
        glance(c, (unsigned)sample);
    }
    size_t kept = 0;
    for (int64_t ceiling = INT64_MAX; kept < FINALISTS; ceiling = c->rivals[kept++].glance) {
        rival *best = nullptr;
        for (rival *r = c->rivals + kept; r < c->rivals + c->count; r++) {
            bool is_new = r->glance != 0 && r->glance < ceiling;
            best = is_new && (!best || r->glance > best->glance) ? r : best;
        }
        if (!best) {
            break;
        }
        rival finalist = *best;
        *best = c->rivals[kept];
        c->rivals[kept] = finalist;
    }
    c->count = kept;
}

/* A turn with many cards has more decisions and longer lines, and so has a game with many sets. */
static int lines_allowed(const sr_state *state) {
    const sr_side *own = &state->sides[state->active];
    int cards = own->hand.count + own->play_count;
    return BUDGET / (cards * cards + 25) / (__builtin_popcountll(state->sets) + 1);
}

SR_APART sr_action sr_search_bot(const sr_net *net, const sr_state *state) {
    contest c = {net, {state, sr_decider(state) + 1}, sr_learned(net, state)};
    if (!sr_is_plain_sailing(state)) {
        list_rivals(&c);
    }
    if (c.count > 0) {
        pick_finalists(&c);
    }
    c.lines_left = lines_allowed(state);
    for (bool is_open = c.count > 0; is_open; is_open = drop_stragglers(&c) && c.lines_left > 0) {
        for (int64_t more = BATCH + c.samples / 4; more > 0; more--) {
            take_sample(&c);
        }
    }
    const rival *best = leader(&c);
    return best ? best->action : c.usual;
}
