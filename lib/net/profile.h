/* A card as the net knows it: by what it does, never by its name or number. So a new card needs no
 * new training, though a new kind of effect does. */
#ifndef SR_NET_PROFILE_H
#define SR_NET_PROFILE_H

#include "cards/facts.h"

enum {
    SR_DEEDS = SR_OP_COUNT + 12, /* what an ability can do: the effects, and some finer kinds */
    SR_OCCASIONS = 9,            /* when it does so */
    SR_QUALITIES = 34 + SR_ON_COUNT + SR_COUNT_COUNT, /* of the card itself */
    SR_PROFILE_SIZE = SR_OCCASIONS * SR_DEEDS + SR_QUALITIES,
    SR_PROFILE_UNIT = 64,
};

/* Few of the numbers are other than 0, and only those are listed. */
typedef struct {
    unsigned count;
    struct {
        uint16_t index;
        int16_t amount;
    } marks[SR_PROFILE_SIZE];
} sr_profile;

/* Unless `is_allied`, the ally abilities are left out. */
void sr_profile_card(sr_profile *profile, sr_card card, bool is_allied);

#endif
