/* Whoever decides for a seat: a bot, a person or a program. */
#ifndef SR_TABLE_PLAYER_H
#define SR_TABLE_PLAYER_H

#include "rules/seat.h"
#include "text/buf.h"

/* What both players are told as a game begins. */
typedef struct {
    const char *const *names; /* by seat */
    sr_set_mask sets;
    sr_card variant;
} sr_briefing;

enum sr_decision {
    SR_DECIDES,
    SR_FORFEITS, /* with the reason in `why` */
    SR_LEAVES,   /* the game can be resumed */
};

typedef struct sr_player sr_player;

/* Each function but `decide` may be NULL. */
typedef struct {
    const char *name;
    bool is_slow, is_person;
    enum sr_decision (*decide)(sr_player *player, const sr_seat_view *view, sr_action *action);
    void (*begin)(sr_player *player, const sr_seat_view *view, const sr_briefing *game);
    /* Either seat's action, as both may see it. */
    void (*watch)(sr_player *player, unsigned seat, sr_action action);
    void (*end)(sr_player *player, unsigned winner, enum sr_ending ending);
    void (*close)(sr_player *player); /* frees `memory` */
} sr_player_kind;

/* It may play many games, on one thread at a time. */
struct sr_player {
    const sr_player_kind *kind;
    const char *path;      /* of a program */
    unsigned milliseconds; /* that a program has for each decision */
    bool colour;           /* of a person's terminal */
    void *memory;          /* the kind's own */
    sr_buf why;
};

extern const sr_player_kind sr_greedy_player, sr_random_player, sr_search_player;
extern const sr_player_kind sr_human_player, sr_program_player;

#endif
