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

/* Allocates a moment for each step, judged up to that turn, with each mistake at one only. */
sr_moment *sr_judge_case(const sr_case *game, uint64_t last_turn, const sr_reviewer *reviewer);

/* The review's own fields, as schema/review.json describes them. It replays the game, and fills
 * `judgement`. Safe on many threads. */
json_t *sr_review_game(const sr_record *record, const sr_lens *lens, const sr_reviewer *reviewer,
                       sr_judgement *judgement);

/* Changes whenever a review of the same game could: with the weights or the method. */
const char *sr_review_edition(void);

/* The review, and the verdict with it. */
void sr_add_reviewed_game(sr_buf *out, const sr_source *game, enum sr_format format,
                          const sr_lens *lens, const sr_reviewer *reviewer,
                          sr_judgement *judgement);

/* The options at that turn, or with 0 where the log stops, as text or JSON. If there is no such
 * decision it adds the reason instead, and returns false. */
bool sr_add_what_if(sr_buf *out, const sr_source *game, enum sr_format format, const sr_lens *lens,
                    unsigned turn, sr_judgement *judgement);

#endif
