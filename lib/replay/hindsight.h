/* What a log shows later often fixes what a player saw earlier: the cards that they went on to play
 * were in their hand, and the next card that anyone takes from the row was already there. */
#ifndef SR_REPLAY_HINDSIGHT_H
#define SR_REPLAY_HINDSIGHT_H

#include "replay/replay.h"

typedef struct {
    sr_state before;
    /* No verb in the step after the last. Where the log leaves a scrapped card's zone open, this
     * has the discard pile if that can be, since it supposes nothing of the hand. */
    sr_action action;
    uint8_t side;
    bool guessed, has_open_zone;
    uint32_t number;   /* of the actions before it */
    size_t first_move; /* in the history's `moves` */
} sr_past_step;

/* The action as the log has it, which may not say where a card was scrapped from. */
static inline sr_action sr_as_logged(const sr_past_step *step) {
    sr_action action = step->action;
    action.which = step->has_open_zone ? SR_ZONE_NONE : action.which;
    return action;
}

/* A card comes to a hand or the row, or leaves one or the secrets. With SR_NO_CARD a turn's end
 * clears the hand. */
typedef struct {
    sr_card card; /* may be hidden */
    uint8_t side, zone;
    bool arrives;
} sr_move;

typedef struct {
    sr_buf steps; /* sr_past_step, of the turns asked for */
    sr_buf moves; /* sr_move, from there to the end of the log */
} sr_history;

/* Replays the record, and keeps the steps of those turns. Zero `history` first. */
void sr_recall(sr_history *history, const sr_record *record, uint64_t first_turn,
               uint64_t last_turn, sr_judgement *judgement);
void sr_free_history(sr_history *history);

/* `seen` is a copy of the step's state. This names the hidden cards that were surely in the row, in
 * the side's hand, or among the secrets that it revealed before its turn was over. */
void sr_name_sure_cards(sr_state *seen, const sr_history *history, const sr_past_step *step,
                        unsigned side, unsigned zone);

/* After that, names more of the hand or the row in one way that fits the log. Each `guess` gives
 * another. The cards that the log never shows stay hidden. */
void sr_name_likely_cards(sr_state *seen, const sr_history *history, const sr_past_step *step,
                          unsigned side, unsigned zone, unsigned guess);

/* The cards that left the row before the side's turn was over, in order, but for those that are
 * named in the row of `seen`. */
sr_short_pile sr_later_offers(const sr_state *seen, const sr_history *history,
                              const sr_past_step *step, unsigned side);

#endif
