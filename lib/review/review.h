/* A game under review, and what is found at each of its moments. */
#ifndef SR_REVIEW_REVIEW_H
#define SR_REVIEW_REVIEW_H

#include "bots/sample.h"
#include "replay/hindsight.h"

enum { SR_LINE_ACTIONS = 96, SR_REASON_SIZE = 400, SR_REVIEWED_TURNS = 200 };

typedef struct {
    unsigned length;
    sr_action actions[SR_LINE_ACTIONS];
} sr_line;

typedef struct {
    const sr_record *record;
    sr_judgement judgement;
    sr_history history;
    unsigned seat; /* on whose knowledge alone the review rests, or 0 */
} sr_case;

/* Replays the record, and keeps those turns and the start of the next. */
void sr_open_case(sr_case *game, const sr_record *record, unsigned seat, uint64_t first_turn,
                  uint64_t last_turn);
void sr_close_case(sr_case *game);

static inline const sr_past_step *sr_first_step(const sr_case *game) {
    return SR_ITEMS(game->history.steps, sr_past_step);
}

static inline size_t sr_step_count(const sr_case *game) {
    return SR_ITEM_COUNT(game->history.steps, sr_past_step);
}

/* One for each step. */
typedef struct {
    const sr_case *game;
    const sr_past_step *step;
    const sr_past_step *closing; /* that ends the player's own turn; NULL if the log has none */
    bool opens_turn, is_decision, may_miss_win;
    /* What sr_judge_moment() finds. */
    double chance; /* as the turn opens, that seat 1 wins */
    bool has_rivals, has_worth, is_mistake;
    double loss;  /* of the player's chance, against the best line */
    double worth; /* of a purchase */
    sr_action better;
    bool is_amendment; /* the better line keeps to what was played, where it can */
    bool is_of_order;  /* it has only what was played, in another order */
    sr_card subject;   /* of the reason */
    sr_line better_line, sequel, win;
    uint32_t lost_at; /* the number of the last step at which that win was there */
    char reason[SR_REASON_SIZE];
} sr_moment;

/* Allocates them. Decisions are judged up to `last_turn`, so with 0 only the chances are found. */
sr_moment *sr_list_moments(const sr_case *game, uint64_t last_turn);

/* The result depends on the moment alone, so moments can be judged side by side. */
void sr_judge_moment(sr_moment *moment);

/* Once all are judged: leaves each mistake or missed win at one moment only. */
void sr_drop_repeats(sr_moment *moments, size_t count);

/* mistakes.c */
void sr_judge_decision(sr_moment *moment);
void sr_appraise_purchase(sr_moment *moment);

/* lethal.c: a line that wins this turn whatever the hidden cards are, or else one of no length. */
void sr_find_win(const sr_viewpoint *view, sr_line *line);

/* The same from a line that is given, and plays only cards that are in the hand. */
void sr_prove_win(const sr_viewpoint *view, sr_line *line);

#endif
