/* A yardstick: greedy's routine, with each real decision put to playouts. */
#include "playout_bot.h"

#include "bots/sample.h"

enum { ROUND = 40, ROUNDS = 7, MOST_ACTIONS = 3000 };

/* Returns the winner's seat. A stalled game goes to the higher Authority. */
static SR_WHOLE unsigned play_out(sr_state *state) {
    for (unsigned i = 0; i < MOST_ACTIONS && !state->ending; i++) {
        sr_action action = sr_greedy(state);
        if (sr_apply_quietly(state, &action) != SR_OK) {
            break;
        }
    }
    return state->ending ? state->winner
                         : 1U + (state->sides[1].authority > state->sides[0].authority);
}

/* Plays each action out on the same sample, and sets bit i if action i wins. */
static uint32_t try_actions(const sr_viewpoint *view, const sr_action *actions, size_t count,
                            unsigned sample) {
    sr_state dealt;
    sr_sample(&dealt, view, sample);
    uint32_t wins = 0;
    for (size_t i = 0; i < count; i++) {
        sr_state state;
        sr_copy_state(&state, &dealt);
        sr_apply(&state, actions[i], nullptr);
        wins |= (uint32_t)(play_out(&state) == view->seat) << i;
    }
    return wins;
}

typedef struct {
    sr_action actions[SR_OPTION_LIMIT]; /* greedy's own comes first, with a small lead */
    int wins[SR_OPTION_LIMIT];
    size_t count;
} contest;

/* Purchases are weighed against each other and against scrapping; attacks likewise. */
static bool is_rival(sr_action usual, sr_action other) {
    if (usual.verb >= SR_CHOOSE) {
        return other.verb >= SR_CHOOSE;
    }
    if (other.verb == SR_USE) {
        return other.which == SR_SLOT_SCRAP;
    }
    if (other.verb == SR_BUY) {
        return true;
    }
    return usual.verb != SR_BUY && (other.verb == SR_ATTACK || other.verb == SR_ATTACK_BASE);
}

static void list_rivals(contest *field, const sr_state *state) {
    sr_action legal[SR_ACTION_LIMIT];
    sr_action usual = field->actions[0];
    size_t count = sr_legal_actions(state, legal);
    for (size_t i = 0; i < count && field->count < SR_OPTION_LIMIT; i++) {
        if (is_rival(usual, legal[i]) && !sr_same_option(usual, legal[i])) {
            field->actions[field->count++] = legal[i];
        }
    }
}

static size_t leader(const contest *field) {
    size_t best = 0;
    for (size_t i = 1; i < field->count; i++) {
        best = field->wins[i] > field->wins[best] ? i : best;
    }
    return best;
}

/* Playouts go to the actions that may still be best. */
static void drop_stragglers(contest *field, int margin) {
    int needed = field->wins[leader(field)] - margin;
    size_t kept = 0;
    for (size_t i = 0; i < field->count; i++) {
        if (field->wins[i] >= needed) {
            field->actions[kept] = field->actions[i];
            field->wins[kept++] = field->wins[i];
        }
    }
    field->count = kept;
}

sr_action playout_bot(const sr_state *state) {
    contest field = {.actions = {sr_greedy(state)}, .wins = {2}, .count = 1};
    unsigned verb = field.actions[0].verb;
    if (verb != SR_PLAY && verb != SR_USE && verb != SR_REVEAL) {
        list_rivals(&field, state);
    }
    sr_viewpoint view = {.state = state, .seat = sr_decider(state) + 1};
    for (unsigned round = 0; round < ROUNDS && field.count > 1; round++) {
        uint32_t differences = 0;
        for (unsigned sample = 0; sample < ROUND; sample++) {
            uint32_t wins = try_actions(&view, field.actions, field.count, round * ROUND + sample);
            for (size_t i = 0; i < field.count; i++) {
                field.wins[i] += (int)(wins >> i & 1);
                differences |= (wins >> i ^ wins) & 1;
            }
        }
        drop_stragglers(&field, differences ? 9 : 0);
    }
    return field.actions[leader(&field)];
}
