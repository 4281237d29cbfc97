/* Looking for a win in the present turn. */
#include "review/review.h"

enum { PROOFS = 24 };

typedef struct {
    sr_state state;
    uint8_t known[SR_CARD_LIMIT]; /* cards that were seen in hand before anything was drawn */
} attempt;

static int combat_of(const sr_state *state, sr_action action) {
    sr_state next = *state;
    sr_apply(&next, action, nullptr);
    return next.now.combat - state->now.combat;
}

static bool is_outpost(sr_card card) {
    return sr_cards[card].traits & SR_OUTPOST;
}

/* The higher, the sooner; below 0 it is no part of an all-out attack. */
static int urgency(const attempt *a, sr_action action) {
    const sr_state *state = &a->state;
    switch (action.verb) {
    case SR_PLAY:
        return a->known[action.card] ? 900 + sr_worths[action.card].order : -1;
    case SR_USE:
        return action.which == SR_SLOT_SCRAP ? 700 : 800;
    case SR_CHOOSE:
    case SR_COPY:
        return 100 + combat_of(state, action);
    case SR_DESTROY:
    case SR_RETURN:
        return action.which == SR_ZONE_THEIR_PLAY ? 100 + sr_cards[action.card].defense : 1;
    case SR_ATTACK_BASE:
        return is_outpost(action.card) ? 600 : -1;
    case SR_ATTACK:
        return 500;
    case SR_DONE:
        return 50;
    case SR_BUY:
    case SR_END:
        return -1;
    default:
        return action.verb == SR_REVEAL ? 850 : 10;
    }
}

static unsigned attack_all_out(attempt *a, sr_action line[SR_LINE_ACTIONS]) {
    unsigned seat = a->state.active + 1U;
    unsigned length = 0;
    while (length < SR_LINE_ACTIONS && !a->state.ending) {
        sr_action legal[SR_ACTION_LIMIT];
        sr_action best = {};
        int most = -1;
        for (size_t i = 0, count = sr_legal_actions(&a->state, legal); i < count; i++) {
            int value = urgency(a, legal[i]);
            best = value > most ? legal[i] : best;
            most = value > most ? value : most;
        }
        bool is_own = sr_decider(&a->state) + 1 == seat;
        if (most < 0 || sr_apply(&a->state, best, nullptr) != SR_OK) {
            return 0;
        }
        a->known[best.card] = (uint8_t)(a->known[best.card] - (best.verb == SR_PLAY));
        line[length] = best;
        length += is_own;
    }
    return a->state.winner == seat ? length : 0;
}

/* The opponent answers for themselves, as when they must discard. */
static bool wins_on(const sr_viewpoint *view, unsigned sample, const sr_action *line,
                    unsigned length) {
    sr_state state;
    sr_sample(&state, view, sample);
    for (unsigned i = 0; i < length && !state.ending;) {
        bool is_own = sr_decider(&state) == view->state->active;
        if (sr_apply(&state, is_own ? line[i++] : sr_greedy(&state), nullptr) != SR_OK) {
            return false;
        }
    }
    return state.winner == view->state->active + 1;
}

static bool wins_on_all(const sr_viewpoint *view, const sr_action *line, unsigned length) {
    for (unsigned sample = 0; sample < PROOFS; sample++) {
        if (!wins_on(view, sample, line, length)) {
            return false;
        }
    }
    return true;
}

/* What the win does not need is left out, so that it reads well and rests on less. */
static unsigned trim(const sr_viewpoint *view, sr_action *line, unsigned length) {
    for (unsigned i = length; i-- > 0;) {
        for (unsigned cut = 1; cut <= 3 && i + cut < length; cut++) {
            sr_action shorter[SR_LINE_ACTIONS];
            memcpy(shorter, line, i * sizeof *line);
            memcpy(shorter + i, line + i + cut, (length - i - cut) * sizeof *line);
            if (wins_on(view, 0, shorter, length - cut)) {
                length -= cut;
                memcpy(line, shorter, length * sizeof *line);
                break;
            }
        }
    }
    return length;
}

void sr_prove_win(const sr_viewpoint *view, sr_line *line) {
    unsigned length = trim(view, line->actions, line->length);
    line->length = length > 0 && wins_on_all(view, line->actions, length) ? length : 0;
}

void sr_find_win(const sr_viewpoint *view, sr_line *line) {
    attempt a = {.known = {}};
    sr_sample(&a.state, view, 0);
    const sr_pile *hand = &view->state->sides[view->state->active].hand;
    for (unsigned i = 0; i < hand->count; i++) {
        a.known[sr_is_hidden(hand->cards[i]) ? SR_NO_CARD : hand->cards[i]]++;
    }
    line->length = attack_all_out(&a, line->actions);
    sr_prove_win(view, line);
}
