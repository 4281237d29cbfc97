/* Whoever decides for a seat: a bot, a person or a program. */
#ifndef SR_TABLE_PLAYER_H
#define SR_TABLE_PLAYER_H

#include "replay/replay.h"
#include "rules/seat.h"
#include "text/buf.h"

/* What both players are told as a game begins. */
typedef struct {
    const char *const *names; /* by seat */
    sr_set_mask sets;
    sr_card variant;
} sr_briefing;

typedef struct sr_player sr_player;

/* Each function but `decide` may be NULL. */
typedef struct {
    const char *name;
    bool is_slow, is_person;
    /* With no verb, it takes back as many actions as `takes_back` says, or forfeits for the reason
     * in `why`, or else leaves the game. */
    sr_action (*decide)(sr_player *player, const sr_seat_view *view);
    void (*begin)(sr_player *player, const sr_seat_view *view, const sr_briefing *game);
    /* Either seat's action, as both may see it. */
    void (*watch)(sr_player *player, unsigned seat, sr_action action);
    /* Each step since the deal, whole: only for a person, who is shown their seat's part of it. */
    void (*follow)(sr_player *player, const sr_step *step);
    /* The last action was taken back. Nobody else has decided since it was taken. */
    void (*forget)(sr_player *player, unsigned seat, sr_action action);
    void (*end)(sr_player *player, unsigned winner, enum sr_ending ending);
    void (*close)(sr_player *player); /* frees `memory` */
} sr_player_kind;

/* It may play many games, on one thread at a time. */
struct sr_player {
    const sr_player_kind *kind;
    const char *path;            /* of a program */
    unsigned milliseconds;       /* that a program has for each decision */
    bool (*is_called_off)(void); /* if so, a program leaves its game */
    bool colour;                 /* of a person's terminal */
    unsigned takes_back;
    void *memory; /* the kind's own */
    sr_buf why;
};

/* Starts the program and ends it again. 0, or else the errno. */
int sr_try_program(const char *path);

extern const sr_player_kind sr_greedy_player, sr_random_player, sr_learned_player, sr_search_player;
extern const sr_player_kind sr_human_player, sr_program_player;

#endif
