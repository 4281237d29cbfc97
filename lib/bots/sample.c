#include "bots/sample.h"

void sr_sample(sr_state *dealt, const sr_viewpoint *view, unsigned number) {
    const uint8_t seed[SR_SEED_BYTES] = {(uint8_t)number, (uint8_t)(number >> 8),
                                         (uint8_t)(number >> 16), (uint8_t)view->state->turn};
    sr_redeal(dealt, view->state, view->seat, view->sets, seed);
}
