/* Win chances, turning points, missed wins and mistakes. */
#ifndef SR_REVIEW_REVIEW_H
#define SR_REVIEW_REVIEW_H

#include <jansson.h>

#include "bots/playout.h"
#include "replay/replay.h"

enum { SR_LINE_ACTIONS = 96 };

/* The start of a turn, or a decision that had alternatives. */
typedef struct {
    sr_state state;
    sr_action action; /* no verb at the start of a turn */
    sr_set_mask sets;
    bool may_have_missed_win; /* the turn was played to its end without winning */
    /* What sr_judge_moment() finds. */
    double chance; /* at the start of a turn, that seat 1 wins */
    double loss;   /* of the player's chance, against `better`; 0 if within the noise */
    sr_action better;
    unsigned win_length;
    sr_action win[SR_LINE_ACTIONS];
} sr_moment;

/* Replays a game, and appends its moments. With a `seat`, only that seat's decisions are taken. */
void sr_list_moments(sr_buf *moments, const sr_record *record, unsigned seat,
                     sr_judgement *judgement);

/* The result depends on the moment alone, so moments can be judged side by side. */
void sr_judge_moment(sr_moment *moment);

/* A line that wins this turn whatever the hidden cards are. Returns its length, or 0. */
unsigned sr_find_win(const sr_viewpoint *view, sr_action line[SR_LINE_ACTIONS]);

/* As schema/review.json describes it. */
json_t *sr_review_json(const sr_moment *moments, size_t count, const sr_record *record,
                       const sr_judgement *judgement);
void sr_add_review(sr_buf *out, const json_t *review, const sr_record *record);

#endif
