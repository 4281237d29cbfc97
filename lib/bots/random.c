#include "bots/bots.h"
#include "rules/chance.h"

SR_APART sr_action sr_random(const sr_state *state, sr_stream *dice,
                             const uint8_t seed[SR_SEED_BYTES]) {
    sr_action actions[SR_ACTION_LIMIT];
    size_t count = sr_legal_actions(state, actions);
    return actions[sr_stream_below(dice, seed, (unsigned)count)];
}
