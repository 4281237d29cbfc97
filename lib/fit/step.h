/* The steps of a game, as an observer is shown them. */
#ifndef SR_FIT_STEP_H
#define SR_FIT_STEP_H

#include "rules/rules.h"

/* One action and what it caused.
 *
 * Without a seed, the steps are one line of play that fits the log, and others may fit too. Then
 * the pools, Authority, the cards that each player owns and the sizes of the decks are facts; which
 * cards lie in a hand, deck or discard pile is not, and neither is a step that is `guessed`. */
typedef struct {
    sr_action action; /* SR_VERB_NONE in the first step, which is the deal. A zone that the source
                         leaves open is SR_ZONE_NONE, here and in the events. */
    uint8_t side;     /* who decided */
    uint16_t turn;    /* in which it was decided */
    uint32_t line;
    bool guessed; /* no line names it */
    const sr_event *events;
    size_t event_count;
    const sr_state *state; /* afterwards */
} sr_step;

typedef struct {
    void (*on_step)(void *context, const sr_step *step);
    void *context;
} sr_observer;

/* Like sr_begin() and sr_apply(), and the observer, if there is one, sees what they did. `step`
 * needs its action, line and `guessed`. With `open_zone` the zone that the card leaves is withheld.
 */
sr_rule sr_begin_observed(sr_state *state, const sr_setup *setup, const sr_observer *observer);
sr_rule sr_apply_observed(sr_state *state, sr_step step, sr_guess guess, bool open_zone,
                          const sr_observer *observer);

#endif
