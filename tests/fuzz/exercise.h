/* What the fuzzers do with each record that a reader hands on. */
#ifndef SR_TESTS_EXERCISE_H
#define SR_TESTS_EXERCISE_H

#include "log/record.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

/* Replays and shows the record, and aborts unless both forms keep its id. */
extern const sr_sink exercise;

#endif
