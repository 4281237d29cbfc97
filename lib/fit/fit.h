/* Fitting a line of play to a record that leaves cards hidden, or states what its actions caused.
 * It finds facts: what they mean for the verdict is for replay/judge.c to say. */
#ifndef SR_FIT_FIT_H
#define SR_FIT_FIT_H

#include "fit/step.h"
#include "log/record.h"

/* Where a line of play parts from the log. */
typedef struct {
    sr_rule rule;
    const sr_entry *entry; /* NULL for the set-up, or the claimed result */
    sr_action action;      /* refused, or else the cause of `event` */
    bool has_event;
    sr_event event;
    int32_t actual;    /* what the replay has where a total or a checkpoint differs */
    bool is_of_remark; /* the line states no change to the game */
} sr_misfit;

/* How far a record could be followed. */
typedef struct {
    sr_state state; /* at the end, or before the misfit */
    sr_misfit misfit;
    uint32_t actions;
    uint8_t awarded;
    const sr_limit *limit; /* at which some line of play was left, so the misfit proves nothing */
    bool fits_a_lost_opening; /* there is no misfit if the log lacks the first actions of turn 1 */
} sr_outcome;

/* Zero all of `outcome` but its state. */
void sr_fit(const sr_record *record, const sr_observer *observer, sr_outcome *outcome);

/* How many of the record's entries fit, up to the action at which it fails. `in_passing`, the
 * search gives up long before its limit. */
size_t sr_reach(const sr_record *record, bool in_passing);

/* Frees what this thread has kept from one record for the next. */
void sr_fit_release(void);

/* Each is false, with `misfit` filled, if the log differs from the state. */
bool sr_check_checkpoint(const sr_state *state, const sr_entry *entry, bool turn_just_ended,
                         sr_misfit *misfit);
bool sr_check_result(const sr_record *record, const sr_state *state, sr_misfit *misfit);

/* True if a line of the app's gives the number of a turn. */
bool sr_shows_a_turn(const sr_record *record);

/* True if it names a card that only a commander starts with. */
bool sr_names_a_command_card(const sr_record *record);

/* The sets of the cards that the record names. */
sr_set_mask sr_sets_named(const sr_record *record);

#endif
