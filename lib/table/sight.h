/* The cards that the player who decides can see, and naming one by a part. */
#ifndef SR_TABLE_SIGHT_H
#define SR_TABLE_SIGHT_H

#include "rules/rules.h"
#include "text/buf.h"

/* How well typed words fit a name, from worst to best. */
enum sr_likeness { SR_UNLIKE, SR_WITHIN_WORDS, SR_STARTS_WORDS };

/* The words are in lower case. Each must be found in the name, in order. */
enum sr_likeness sr_likeness_to(sr_span words, const char *name);

typedef struct {
    size_t count;
    sr_card cards[SR_CARD_LIMIT];
} sr_card_set;

/* Each once. Every card that a player owns was seen as it was acquired. */
void sr_cards_in_sight(sr_card_set *seen, const sr_state *state);

/* Keeps those whose names the words fit best. */
void sr_keep_likeliest(sr_card_set *set, sr_span words);

#endif
