/* Games of the net against itself, as lessons: outlooks, each with the chance that it should get.
 */
#ifndef TRAINING_LESSONS_H
#define TRAINING_LESSONS_H

#include "net/net.h"
#include "text/buf.h"

/* Only as much of the outlook is kept as is in use. */
typedef struct {
    float chance;
    sr_outlook outlook;
} lesson;

typedef struct {
    sr_buf bytes;
    sr_buf starts; /* of each lesson in `bytes`, as size_t */
} lessons;

/* Plays the game of that seed, and appends its lessons. */
void play_lessons(lessons *out, const sr_net *net, const uint8_t seed[SR_SEED_BYTES]);

#endif
