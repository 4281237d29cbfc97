/* The judged moments of a game, as schema/review.json describes them. */
#ifndef SR_REVIEW_FINDINGS_H
#define SR_REVIEW_FINDINGS_H

#include <jansson.h>

#include "review/review.h"

/* A turn that moves the chance by less turns nothing. */
constexpr double SR_LEAST_SWING = 0.15;

/* One turn, with seat 1's chance before and after it. */
typedef struct {
    const sr_moment *first, *end;
    unsigned number, side;
    double before, after;
    bool is_last; /* of the log; then `after` is the result, or if the game was not played out
                     `before` */
} sr_judged_turn;

/* Up to that turn. */
json_t *sr_findings_json(const sr_case *game, const sr_moment *moments, uint64_t last_turn);

/* story.c: adds `summary`, `decided_in` and `seats`. */
void sr_tell_story(json_t *review, const sr_case *game, const sr_judged_turn *turns, size_t count);

/* options.c: the best lines for the rest of the turn, as schema/options.json describes them. The
 * moments up to `end` have been judged. */
json_t *sr_ranking_json(const sr_moment *moment, const sr_moment *end);

/* writeup.c: the same as text. */
void sr_add_review(sr_buf *out, const json_t *review, const sr_record *record, bool chances_only);
void sr_add_ranking(sr_buf *out, const json_t *options, const sr_record *record);

json_t *sr_line_json(const sr_line *line);

/* A chance as JSON, to a tenth of a point, and that in whole points. */
int sr_points(double chance);
json_t *sr_chance_json(double chance);

/* From seat 1's chance, so that the two sides' add up to 100. */
int sr_points_for(double chance, unsigned side);

#endif
