/* With a seed, and nothing left open or claimed, there is only one line of play. */
#ifndef SR_REPLAY_STRAIGHT_H
#define SR_REPLAY_STRAIGHT_H

#include "fit/fit.h"

bool sr_is_straight(const sr_record *record);

/* Like sr_fit(). A record that is not straight has a misfit at its first claim, or sooner. */
void sr_replay_straight(const sr_record *record, const sr_observer *observer, sr_outcome *outcome);

#endif
