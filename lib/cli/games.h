/* Going through the games of files and folders, in any form, on several threads. */
#ifndef SR_CLI_GAMES_H
#define SR_CLI_GAMES_H

#include "cli/tool.h"
#include "replay/replay.h"

/* What the games of one batch have come to. */
typedef struct {
    sr_buf out;      /* for `commit`, or else for standard output */
    sr_buf messages; /* for standard error */
    uint64_t verdicts[SR_VERDICT_COUNT];
} sr_results;

typedef struct {
    void *context;
    unsigned jobs;
    bool is_slow;         /* the games go one by one, and each is shown as it is done */
    uint64_t first, last; /* only these games of each file; 0 for all */
    const char *variant;  /* the Variant tag of the games that have none, or NULL */
    void (*on_game)(void *context, const sr_source *game, sr_results *results); /* side by side */
    void (*commit)(void *context, sr_buf *out); /* in order; may be NULL */
    uint64_t verdicts[SR_VERDICT_COUNT];        /* summed as the work goes on */
} sr_game_job;

/* Returns the exit status that the verdicts call for. */
int sr_each_game(sr_game_job *job, sr_operands paths);

/* Counts the verdict, and with `report` adds "file:line: what and why" for one that is not legal.
 */
void sr_note_verdict(sr_results *results, const sr_source *game, const sr_judgement *judgement,
                     bool report);

/* "12 games: 11 legal, 1 illegal" */
void sr_add_tally(sr_buf *out, const uint64_t verdicts[SR_VERDICT_COUNT]);

#define SR_GAME_OPTION(place)                                                                      \
    {"game", 'g', "N[-M]", "only this game, or these games, of each file", .value = (place)}

#endif
