#include "rules/game.h"
#include "rules/hidden.h"

static const sr_limit limits[] = {
    [SR_TOO_MANY_TURNS] = {SR_TURN_LIMIT, "turns"},
    [SR_TOO_MANY_OWNED] = {SR_OWNED_LIMIT, "cards that one player owns"},
    [SR_TOO_MANY_IN_PLAY] = {SR_PLAYED_LIMIT, "cards that one player has in play"},
    [SR_TOO_MANY_STAYING] = {SR_STAYING_LIMIT, "cards that one player has in play in a position"},
    [SR_TOO_MANY_WAITING] = {SR_SHORT_LIMIT, "cards that are face down, set aside or waiting"},
    [SR_TOO_MANY_TASKS] = {SR_TASK_LIMIT, "abilities that resolve at once"},
    [SR_TOO_MANY_REDIRECTS] = {SR_NEXT_LIMIT, "effects that wait for the next card acquired"},
    [SR_TOO_MANY_EVENTS] = {SR_EVENT_LIMIT, "effects of one action"},
    [SR_TOO_MANY_GUESSES] = {SR_GUESS_LIMIT, "hidden cards that one action leaves open"},
    [SR_TOO_MANY_GENERATIONS] = {SR_GENERATION_LIMIT, "shuffles whose cards are still unseen"},
};

const sr_limit *sr_limit_met(const sr_state *state, sr_action action) {
    if (state->overflowed) {
        return &limits[state->overflowed];
    }
    if (action.verb == SR_END) {
        return &limits[SR_TOO_MANY_TURNS];
    }
    return &limits[sr_has_room_in_play(state, sr_decider(state)) ? SR_TOO_MANY_OWNED
                                                                 : SR_TOO_MANY_IN_PLAY];
}
