#include "net/profile.h"

/* Every deed counts under ANY_TIME too, which teaches the net of pairs that no card has yet. */
enum occasion {
    ANY_TIME,
    ON_PLAY,
    EACH_TURN,
    WITH_ALLY,
    WITH_TWO_ALLIES,
    ON_SCRAP,
    ON_ARRIVAL,
    ON_TRIGGER,
    OTHERWISE,
};
static_assert(OTHERWISE + 1 == SR_OCCASIONS, "each occasion has its deeds");

enum deed {
    COUNTED = SR_OP_COUNT, /* and the next three: Trade, Combat, Authority or draws for each */
    SCRAP_FROM_ROW = COUNTED + 4,
    FROM_DISCARD_PILE,
    FROM_LIFTED,
    COMPULSORY,
    TO_HAND,
    TO_DECK,
    TO_PLAY,
    COST_REACHED,
};
static_assert(COST_REACHED + 1 == SR_DEEDS, "each deed has its number");

enum { WHOLE = SR_PROFILE_UNIT, MOST_PICKS = 3, DEAREST = 8 };

typedef struct {
    int deeds[SR_OCCASIONS][SR_DEEDS];
    int triggers[SR_ON_COUNT], counts[SR_COUNT_COUNT];
} summary;

static enum occasion occasion_of(const sr_card_def *def, unsigned slot) {
    switch (slot) {
    case SR_SLOT_PRIMARY:
        return def->type == SR_SHIP                  ? ON_PLAY
               : def->type & (SR_MISSION | SR_EVENT) ? OTHERWISE
                                                     : EACH_TURN;
    case SR_SLOT_DOUBLE_ALLY:
        return WITH_TWO_ALLIES;
    case SR_SLOT_SCRAP:
        return ON_SCRAP;
    case SR_SLOT_ARRIVAL:
    case SR_SLOT_OTHERS:
        return ON_ARRIVAL;
    case SR_SLOT_WHENEVER:
        return ON_TRIGGER;
    default:
        return slot < SR_SLOT_SCRAP ? WITH_ALLY : OTHERWISE;
    }
}

static void note_pick(int *deeds, const sr_effect *effect, int share) {
    int picks = share * (effect->n < MOST_PICKS ? effect->n : MOST_PICKS);
    deeds[effect->from == SR_IN(ROW) && effect->op == SR_OP_SCRAP ? SCRAP_FROM_ROW
          : effect->from == SR_IN(LOOK)                           ? FROM_LIFTED
                                                                  : effect->op] += picks;
    deeds[FROM_DISCARD_PILE] += effect->from & SR_IN(DISCARD) ? picks : 0;
    deeds[COMPULSORY] += effect->may ? 0 : share;
    if (effect->op == SR_OP_ACQUIRE) {
        deeds[COST_REACHED] += share * (effect->max_cost ? effect->max_cost : DEAREST) / 4;
    }
}

/* Points come in threes and more, and cards in ones, so the points are scaled down. */
static void note_effect(int *deeds, const sr_effect *effect, int share) {
    bool is_points = effect->op <= SR_OP_AUTHORITY || effect->op == SR_OP_LOSE_AUTHORITY ||
                     effect->op == SR_OP_NEEDS;
    if (effect->op >= SR_OP_FIRST_PICK) {
        note_pick(deeds, effect, share);
    } else if (effect->op <= SR_OP_DRAW && effect->count != SR_ONE) {
        deeds[COUNTED + effect->op - SR_OP_TRADE] += share * effect->n / (is_points ? 2 : 1);
    } else {
        deeds[effect->op] += share * (effect->n ? effect->n : 1) / (is_points ? 3 : 1);
    }
    deeds[TO_HAND] += effect->to == SR_ZONE_HAND ? share : 0;
    deeds[TO_DECK] += effect->to == SR_ZONE_DECK ? share : 0;
    deeds[TO_PLAY] += effect->to == SR_ZONE_PLAY ? share : 0;
}

/* One side of an "or", or what follows an "if", counts half. */
static void note_ability(summary *sum, const sr_card_def *def, const sr_ability *ability) {
    enum occasion occasion = occasion_of(def, ability->slot);
    int share = WHOLE;
    sum->triggers[ability->trigger] = WHOLE;
    for (const sr_effect *effect = ability->effects; effect->op != SR_OP_END; effect++) {
        bool is_doubtful = effect->op == SR_OP_OPTION || effect->op == SR_OP_IF;
        share = is_doubtful ? WHOLE / 2 : effect->op == SR_OP_JOIN ? WHOLE : share;
        note_effect(sum->deeds[occasion], effect, share);
        note_effect(sum->deeds[ANY_TIME], effect, share / 2);
        sum->counts[effect->count] = WHOLE;
    }
}

static void mark(sr_profile *profile, unsigned *index, const int *amounts, size_t count) {
    for (size_t i = 0; i < count; i++, ++*index) {
        profile->marks[profile->count].index = (uint16_t)*index;
        profile->marks[profile->count].amount = (int16_t)amounts[i];
        profile->count += amounts[i] != 0;
    }
}

static int whole_if(unsigned holds) {
    return holds ? WHOLE : 0;
}

static void mark_qualities(sr_profile *profile, unsigned *index, const sr_card_def *def) {
    const sr_changes *changes = def->changes ? def->changes : sr_cards[SR_NO_CARD].changes;
    const int qualities[] = {
        WHOLE,
        whole_if(def->type & SR_SHIP),
        whole_if(def->type & SR_BASE),
        whole_if(def->type & SR_HERO),
        whole_if(def->type & SR_TECH),
        whole_if(def->type & SR_EVENT),
        whole_if(def->type & SR_GAMBIT),
        whole_if(def->type & SR_MISSION),
        whole_if(def->type & SR_VARIANT),
        WHOLE * __builtin_popcount(def->factions) / 2,
        WHOLE * def->cost / 4,
        whole_if(def->cost >= 1),
        whole_if(def->cost >= 3),
        whole_if(def->cost >= 5),
        whole_if(def->cost >= 7),
        WHOLE * def->defense / 4,
        whole_if(def->traits & SR_OUTPOST) * def->defense / 4,
        whole_if(def->traits & SR_ALLY_OF_ALL),
        whole_if(def->traits & SR_REQUISITION),
        whole_if(def->traits & SR_TO_HAND),
        whole_if(def->traits & SR_DOCKING),
        whole_if(def->traits & SR_TOKEN),
        whole_if(def->traits & SR_ANY_SHARD),
        WHOLE * changes->turn_draws,
        whole_if(changes->cheaper),
        whole_if(changes->sent_to == SR_ZONE_DECK),
        whole_if(changes->sent_to == SR_ZONE_PLAY),
        whole_if(changes->more_in_row),
        whole_if(changes->switches & SR_SENDS_FIRST_ONLY),
        whole_if(changes->switches & SR_LOYALTIES),
        whole_if(changes->switches & SR_RESERVES),
        whole_if(changes->switches & SR_SCRAPS_BASES),
        whole_if(changes->switches & SR_ROW_SLIDES),
        whole_if(changes->switches & SR_ROW_MARKED_DOWN),
    };
    enum { COUNT = sizeof qualities / sizeof *qualities };
    static_assert(COUNT + SR_ON_COUNT + SR_COUNT_COUNT == SR_QUALITIES, "each has its number");
    mark(profile, index, qualities, COUNT);
}

void sr_profile_card(sr_profile *profile, sr_card card, bool is_allied) {
    const sr_card_def *def = &sr_cards[card];
    summary sum = {};
    for (int i = 0; i < SR_ABILITY_LIMIT && def->abilities[i].effects; i++) {
        unsigned slot = def->abilities[i].slot;
        if (is_allied || slot < SR_SLOT_ALLY || slot >= SR_SLOT_SCRAP) {
            note_ability(&sum, def, &def->abilities[i]);
        }
    }
    unsigned index = 0;
    profile->count = 0;
    mark_qualities(profile, &index, def);
    mark(profile, &index, sum.triggers, SR_ON_COUNT);
    mark(profile, &index, sum.counts, SR_COUNT_COUNT);
    for (int occasion = 0; occasion < SR_OCCASIONS; occasion++) {
        mark(profile, &index, sum.deeds[occasion], SR_DEEDS);
    }
}
