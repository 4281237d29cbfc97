#include "bots/bots.h"

sr_action sr_random(const sr_seat_view *view) {
    sr_action actions[SR_ACTION_LIMIT];
    size_t count = sr_options(view, actions);
    return actions[sr_roll(view, (unsigned)count)];
}
