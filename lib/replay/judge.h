/* The one place where a misfit becomes a verdict. */
#ifndef SR_REPLAY_JUDGE_H
#define SR_REPLAY_JUDGE_H

#include "replay/replay.h"

bool sr_can_be_replayed(const sr_record *record);

/* Fills the verdict and the fault. `outcome` is NULL if the record could not be replayed. */
void sr_judge(const sr_record *record, const sr_outcome *outcome, sr_judgement *judgement);

#endif
