/* A run of games between two entrants. */
#ifndef SR_TABLE_MATCH_H
#define SR_TABLE_MATCH_H

#include "table/scribe.h"

enum sr_player { SR_GREEDY, SR_RANDOM, SR_SEARCH, SR_HUMAN };
extern const char *const sr_player_kinds[];

typedef struct {
    uint8_t seed[SR_SEED_BYTES];
    sr_set_mask sets;
    enum sr_player players[2];
    const char *names[2];
    const sr_tag *tags;
    size_t tag_count;
    enum sr_checks checks;
    bool paired; /* each deal is played twice, with the seats swapped */
    unsigned turn_limit;
} sr_match_plan;

/* Deals the run's game of that number, from 0. Returns which entrant, 0 or 1, has seat 1. */
unsigned sr_deal_game(const sr_match_plan *plan, uint64_t number, sr_scribe *scribe);

/* One bot's decision. `dice` is a stream of the game's seed that the rules do not use. */
sr_action sr_bot_action(enum sr_player bot, const sr_state *state, sr_stream *dice);

/* True if the game is over, or has stalled. */
bool sr_must_stop(const sr_match_plan *plan, const sr_scribe *scribe);

/* Plays a game between bots. Returns the winner: entrant 1 or 2, or 0. */
unsigned sr_play_game(const sr_match_plan *plan, uint64_t number, sr_scribe *scribe);

/* "greedy 96, random 4: greedy scores 96.0% (95% interval 90.2% to 98.4%)" */
void sr_add_score(sr_buf *out, const sr_match_plan *plan, const uint64_t wins[3]);

#endif
