/* From a record to its steps and a verdict. Safe on many threads at once. */
#ifndef SR_REPLAY_REPLAY_H
#define SR_REPLAY_REPLAY_H

#include "log/record.h"
#include "rules/rules.h"

enum sr_verdict { SR_LEGAL, SR_ILLEGAL, SR_DIVERGED, SR_UNSUPPORTED, SR_UNREADABLE };
enum { SR_VERDICT_COUNT = SR_UNREADABLE + 1 };

/* A record, and where it came from. */
typedef struct {
    const char *file;
    uint64_t number; /* in the file, from 1 */
    const sr_record *record;
} sr_source;

typedef struct {
    sr_rule rule;  /* SR_OK if there is no fault */
    uint32_t line; /* 0 if the source has no lines */
    size_t entry;  /* index in the record's entries */
    uint16_t turn; /* 0 if the game could not be read */
    uint8_t seat;  /* whose action it was, or 0 */
    /* To be read out: "turn 6, South attacks North for 5, but ...". Holds players' names as they
     * are, so escape it for its destination. */
    char message[768];
} sr_fault;

/* The facts stand as of the fault, if there is one. */
typedef struct {
    enum sr_verdict verdict;
    uint8_t ending; /* enum sr_ending */
    uint8_t winner; /* seat, or 0 */
    uint16_t turns;
    uint32_t actions;
    int32_t authority[2];
    sr_set_mask sets; /* as stated, or else those of the cards that the log names */
    sr_fault fault;
} sr_judgement;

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

/* Replays a record up to its end or its fault. `observer` may be NULL, which is fastest. */
void sr_replay(const sr_record *record, const sr_observer *observer, sr_judgement *judgement);

/* Frees what this thread has kept from one replay for the next. */
void sr_replay_release(void);

/* True if the action is no answer to the open question, which may be passed up. The notation then
 * takes it as passed up. */
bool sr_implies_decline(const sr_state *state, sr_action action);

const char *sr_verdict_name(enum sr_verdict verdict);

#endif
