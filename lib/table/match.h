/* A run of games between two entrants. */
#ifndef SR_TABLE_MATCH_H
#define SR_TABLE_MATCH_H

#include "table/player.h"
#include "table/sequel.h"

typedef struct {
    uint8_t seed[SR_SEED_BYTES];
    sr_set_mask sets;
    sr_player players[2]; /* which each table copies */
    const char *names[2];
    const sr_tag *tags;
    size_t tag_count;
    enum sr_checks checks;
    bool paired; /* each deal is played twice, with the seats swapped */
    unsigned turn_limit;
    const sr_origin *origin; /* from which each game goes on, with no toss; or NULL */
} sr_match_plan;

/* Where the run's games are played, one after another. Zero it first. */
typedef struct {
    sr_scribe scribe;
    sr_position position; /* from which its game starts, if the run has an origin */
    sr_player players[2]; /* by entrant */
    unsigned first;       /* the entrant, 0 or 1, who has seat 1 */
    sr_tag tags[SR_TAG_LIMIT];
    char reason[SR_VALUE_LIMIT + 1]; /* why the game was awarded; empty if it was not */
    /* If not NULL, this is called before a person decides. */
    void (*save)(void *context, const sr_record *so_far);
    void *context;
} sr_table;

/* Deals the run's game of that number, from 0. */
void sr_deal_game(const sr_match_plan *plan, uint64_t number, sr_table *table);

/* Plays it from where it stands to its end, and closes its record. False if a player leaves. */
bool sr_play_on(const sr_match_plan *plan, sr_table *table);

/* Of a game that is over: entrant 1 or 2, or 0. */
unsigned sr_winning_entrant(const sr_table *table);

void sr_clear_table(sr_table *table);

/* "greedy 96, random 4: greedy scores 96.0% (95% interval 90.2% to 98.4%), Elo +552 (+385 to +719)"
 */
void sr_add_score(sr_buf *out, const sr_match_plan *plan, const uint64_t wins[3]);

#endif
