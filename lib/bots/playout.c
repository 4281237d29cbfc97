#include "bots/playout.h"

enum { MOST_ACTIONS = 3000 };

void sr_sample(sr_state *dealt, const sr_viewpoint *view, unsigned number) {
    const uint8_t seed[SR_SEED_BYTES] = {(uint8_t)number, (uint8_t)(number >> 8),
                                         (uint8_t)(number >> 16), (uint8_t)view->state->turn};
    sr_redeal(dealt, view->state, view->seat, view->sets, seed);
}

SR_WHOLE unsigned sr_play_out(sr_state *state, bool row_unknown) {
    unsigned turn = state->turn;
    for (unsigned i = 0; i < MOST_ACTIONS && !state->ending; i++) {
        sr_action action = sr_greedy(state);
        if (row_unknown && state->turn == turn && action.verb == SR_BUY) {
            sr_forgo_trade(state);
        } else if (sr_apply_quietly(state, &action) != SR_OK) {
            break;
        }
    }
    return state->ending ? state->winner
                         : 1U + (state->sides[1].authority > state->sides[0].authority);
}

void sr_try_actions(const sr_viewpoint *view, const sr_action *actions, size_t count,
                    unsigned first, unsigned samples, uint32_t *wins) {
    unsigned seat = sr_decider(view->state) + 1;
    for (unsigned sample = 0; sample < samples; sample++) {
        sr_state dealt;
        sr_sample(&dealt, view, first + sample);
        wins[sample] = 0;
        for (size_t i = 0; i < count; i++) {
            sr_state state;
            sr_copy_state(&state, &dealt);
            sr_apply(&state, actions[i], NULL);
            bool same_turn = state.turn == dealt.turn;
            wins[sample] |= (uint32_t)(sr_play_out(&state, view->row_unknown && same_turn) == seat)
                            << i;
        }
    }
}
