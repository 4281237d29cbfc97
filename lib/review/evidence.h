/* How much better a rival line is than a decision, over many worlds. */
#ifndef SR_REVIEW_EVIDENCE_H
#define SR_REVIEW_EVIDENCE_H

#include "review/chances.h"
#include "review/trials.h"

/* The action is credited with the best of three ways to go on: the player's own, the bot's, or with
 * the rival's line after it. So a later mistake is not laid to it, nor a good plan that the bot
 * would not have found, nor the want of something that could still be done. */
enum { SR_AS_PLAYED, SR_BOT_GOES_ON, SR_RIVAL_FOLLOWS, SR_RIVAL, SR_PLAN_COUNT };

typedef struct {
    sr_scene scene;
    sr_line plans[SR_PLAN_COUNT];
} sr_hearing;

enum { SR_CHECKS = 16, SR_CONFIRMATIONS = 96 };

/* Each plan's chance in each world. */
typedef struct {
    unsigned count;
    unsigned kinds; /* of world: without a seed, narrow and wide */
    double chances[SR_PLAN_COUNT][SR_CONFIRMATIONS];
    double means[SR_PLAN_COUNT][SR_SCALES];
} sr_evidence;

/* A check is quick, and a confirmation looks turns further. Their worlds are fresh, so that to have
 * picked the best of many rivals does not flatter it. */
void sr_check_rival(sr_evidence *e, const sr_hearing *h);
void sr_confirm_rival(sr_evidence *e, const sr_hearing *h);

typedef struct {
    double gain, error;
} sr_estimate;

/* The least that it gains over any way to go on, when the worlds are dealt into that many kinds. */
sr_estimate sr_least_gain(const sr_evidence *e, unsigned kinds);

/* The chance of the best way to go on after the action. */
double sr_credit(const sr_evidence *e, unsigned scale);

/* What the plan gains if the greedy bot plays the game out for both sides. That owes nothing to the
 * net's taste. */
sr_estimate sr_second_opinion(const sr_scene *scene, const sr_line *plan, const sr_line *played);

#endif
