/* Verdicts as a JUnit report of one suite. */
#ifndef SR_RENDER_JUNIT_H
#define SR_RENDER_JUNIT_H

#include "replay/replay.h"

/* A game that passed counts as legal. */
void sr_open_junit(sr_buf *out, const uint64_t verdicts[SR_VERDICT_COUNT], double seconds);
void sr_add_junit_case(sr_buf *out, const sr_source *game, const sr_judgement *judgement,
                       bool passed, double seconds);
void sr_close_junit(sr_buf *out);

#endif
