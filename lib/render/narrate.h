/* A step in words, as far as a viewer may know it. */
#ifndef SR_RENDER_NARRATE_H
#define SR_RENDER_NARRATE_H

#include "replay/replay.h"

typedef struct {
    unsigned seat;        /* show only what this seat could see; 0 for all that is known */
    uint64_t first, last; /* turns */
    bool colour;
} sr_lens;

/* Without a seed a hand is a guess, so nobody is shown it. */
static inline bool sr_sees_hand(const sr_lens *lens, const sr_state *state, unsigned side) {
    return state->seeded && (!lens->seat || lens->seat == side + 1);
}

static inline bool sr_shows_turn(const sr_lens *lens, unsigned turn) {
    return turn >= lens->first && turn <= lens->last;
}

typedef struct {
    const sr_lens *lens;
    const char *names[2]; /* ready for where the words are going */
    const char *pause;    /* before an ability that started by itself */
    sr_card event;        /* whose question is open after the step that was told last */
} sr_narrator;

/* The step's action, without a card that the viewer could not see. */
sr_action sr_seen_action(const sr_lens *lens, const sr_step *step);

/* How many of the step's events come before a new turn. */
size_t sr_events_in_turn(const sr_step *step, size_t first);

/* "plays Cutter: +4 Authority, +2 Trade; Cutter's ally ability: +4 Combat". Adds nothing for a step
 * that is not worth a line. */
void sr_narrate_action(sr_buf *out, sr_narrator *narrator, const sr_step *step);

/* The same for events from `first` on, which open a turn. */
void sr_narrate_opening(sr_buf *out, sr_narrator *narrator, const sr_step *step, size_t first);

#endif
