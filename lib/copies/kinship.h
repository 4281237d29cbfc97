/* Whether two records are of one game. Only the decisions count, turn by turn and in any order
 * within a turn: not banners, checkpoints, tags or names. */
#ifndef SR_COPIES_KINSHIP_H
#define SR_COPIES_KINSHIP_H

#include "log/record.h"

enum { SR_LANDMARK_LIMIT = 14 };

/* Hashes of a game's first turns, by which its copies are found without comparing every pair.
 *
 * A game that starts or equals another has its last landmark among the other's. Two that agree
 * beyond chance have the same last landmark. */
typedef struct {
    uint64_t keys[SR_LANDMARK_LIMIT];
    unsigned count;
    bool is_beyond_chance; /* no other game has the last key */
    size_t decisions;
} sr_landmarks;

void sr_find_landmarks(const sr_record *record, sr_landmarks *landmarks);

/* How many entries, from those places on, the two have word for word. */
size_t sr_count_alike(const sr_record *first, size_t i, const sr_record *second, size_t j);

enum sr_kin {
    SR_UNRELATED,
    SR_SAME_GAME,
    SR_STARTS,    /* the first is the start of the second */
    SR_CONTINUES, /* the second is the start of the first */
    SR_PARTS,     /* they agree for too long to be chance, and then differ */
};

/* How the caller finds the two records' players, whose names may be spelt in many ways. */
enum sr_lineup { SR_SAME_PLAYERS, SR_SWAPPED_PLAYERS, SR_OTHER_PLAYERS };

typedef struct {
    enum sr_kin kin;
    unsigned turn;     /* with SR_PARTS, counted from the first of the records */
    size_t entries[2]; /* with SR_PARTS: where each first says something that the other does not */
} sr_kinship;

/* Under other names only an agreement beyond chance counts. One seed with the seats swapped is a
 * pair of games. */
sr_kinship sr_compare_games(const sr_record *first, const sr_record *second, enum sr_lineup lineup);

static inline bool sr_are_copies(enum sr_kin kin) {
    return kin != SR_UNRELATED && kin != SR_PARTS;
}

/* What decides which copy stands for a game. */
typedef struct {
    bool is_legal, has_winner;
    size_t decisions, entries;
    const char *id;
} sr_copy_rank;

/* A whole legal game comes first, then the longest. Two different copies never tie. */
bool sr_is_fuller(const sr_copy_rank *first, const sr_copy_rank *second);

#endif
