/* Prints a game as the official app would log it. Call sodium_init() first. */
#ifndef MIMIC_APP_LOG_H
#define MIMIC_APP_LOG_H

#include "rules/rules.h"
#include "text/buf.h"

typedef struct {
    const char *name;
    bool is_ai;
    unsigned play_all; /* how often, in percent, it takes `Play all` where that fits */
} app_player;

/* The real logs come from several releases of the app. */
enum app_release { APP_USUAL, APP_EARLY, APP_LATE };

typedef struct {
    app_player players[2];
    enum app_release release;
    const char *indent;
    const char *gap; /* on each side of `>` and `<` */
    const char *line_end;
    bool has_colours;
    uint8_t seed[SR_SEED_BYTES]; /* for the habits that vary within a game */
} app_style;

typedef struct {
    sr_setup setup; /* with a seed, under app rules */
    const sr_action *actions;
    size_t action_count;
    uint8_t awarded; /* the seat that won by a timeout after the last action, or 0 */
} app_game;

/* Adds the log to `out`. If an action is refused, adds nothing and returns the rule. */
sr_rule app_print_game(sr_buf *out, const app_game *game, const app_style *style);

/* True if `Play all` plays the card, and false if it leaves it in hand. */
bool app_plays_with_all(sr_card card);

/* True where a log can stop: the app logs nothing of an action until its targets are picked. */
bool app_is_waiting(const sr_state *state);

/* What a draft calls a row of sr_starts, or NULL if that is unknown. */
const char *app_draft_name(size_t start);

#endif
