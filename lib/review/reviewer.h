/* A whole review, from a record to its text, JSON or page. */
#ifndef SR_REVIEW_REVIEWER_H
#define SR_REVIEW_REVIEWER_H

#include "render/format.h"
#include "review/review.h"

/* Zeroed, it does all of a review on the caller's thread. */
typedef struct {
    bool chances_only;
    /* Calls sr_judge_moment() on each, on that many threads; or NULL. */
    void (*judge_all)(sr_moment *moments, size_t count, unsigned jobs);
    unsigned jobs;
} sr_reviewer;

/* Replays the game, and fills `judgement`. */
void sr_add_reviewed_game(sr_buf *out, const sr_source *game, enum sr_format format,
                          const sr_lens *lens, const sr_reviewer *reviewer,
                          sr_judgement *judgement);

#endif
