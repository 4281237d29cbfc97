#include "copies/kinship.h"

#define XXH_INLINE_ALL
#include <stdlib.h>
#include <xxhash.h>

#include "log/srn.h"

/* Cards taken from the row tell most, as each game has its own. sr-figures(7) has the trial. */
enum { TELLING_CARDS = 9 };

/* Less will do where one is the other word for word until it is given up. */
enum { CARDS_IF_GIVEN_UP = 6, CARDS_IF_ALSO_SAME_PLAYERS = 3 };

/* A record, turn by turn. */
typedef struct {
    const sr_record *record;
    bool from_app, was_conceded;
    size_t next;
    unsigned telling;
    bool is_whole_turn, is_given_up; /* of the turn just taken */
    sr_buf deeds;                    /* of uint64_t */
} walk;

static uint64_t code_of(unsigned verb, unsigned which, unsigned card, int amount) {
    return (uint64_t)verb << 48 | (uint64_t)which << 32 | (uint64_t)card << 16 | (uint16_t)amount;
}

/* The app names a card that is played by its gains, however it was played. 0 for a line that adds
 * nothing to those. */
static uint64_t app_deed(const sr_entry *entry) {
    switch (entry->verb) {
    case SR_SAID_CHANGE:
        return entry->amount ? code_of(entry->verb, entry->which, entry->card, entry->amount) : 0;
    case SR_APP_ACQUIRED:
    case SR_SAID_DELIVERED:
        return code_of(SR_BUY, 0, entry->card, 0);
    case SR_APP_ATTACKED:
    case SR_ATTACK_BASE:
    case SR_SAID_SCRAPPED:
    case SR_SAID_DISCARDED:
    case SR_SAID_DESTROYED:
    case SR_SAID_REVEALED:
        return code_of(entry->verb, 0, entry->card, entry->amount);
    default:
        return 0;
    }
}

/* Passing up an effect may be left out, and so may the note of a refill. */
static uint64_t typed_deed(const sr_entry *entry) {
    bool says_nothing = entry->verb >= SR_VERB_COUNT || entry->verb == SR_DONE ||
                        (entry->verb == SR_CHOOSE && entry->which == SR_CHOICE_NOTHING) ||
                        (entry->verb == SR_REVEAL && entry->which == SR_ZONE_ROW);
    return says_nothing ? 0 : code_of(entry->verb, entry->which, entry->card, entry->amount);
}

/* After a concession "P wins the game" is only a second banner, and the loser's last Authority no
 * deed. */
static uint64_t deed_of(walk *w, const sr_entry *entry) {
    if (entry->verb == SR_END || entry->verb == SR_APP_ENDS_TURN) {
        w->is_whole_turn = true;
        return code_of(SR_END, 0, 0, 0);
    }
    if (entry->verb == SR_CONCEDE || (entry->verb == SR_SAID_AWARDED && !w->was_conceded)) {
        w->was_conceded = w->is_given_up = true;
        return code_of(entry->verb, entry->seat, 0, 0);
    }
    bool acquires =
        entry->verb == SR_APP_ACQUIRED || entry->verb == SR_BUY || entry->verb == SR_ACQUIRE;
    w->telling += acquires && entry->card != sr_explorer;
    return w->was_conceded ? 0 : w->from_app ? app_deed(entry) : typed_deed(entry);
}

/* Lists the deeds of the next turn, or of what there is of it. */
static size_t take_turn(walk *w) {
    const sr_record *record = w->record;
    w->deeds.length = 0;
    w->is_whole_turn = w->is_given_up = false;
    for (; w->next < record->entry_count && !w->is_whole_turn; w->next++) {
        uint64_t code = deed_of(w, &record->entries[w->next]);
        if (code) {
            *SR_APPEND(&w->deeds, uint64_t) = code;
        }
    }
    if (!w->is_whole_turn && record->has_result && record->ending == SR_AWARDED) {
        *SR_APPEND(&w->deeds, uint64_t) = code_of(SR_SAID_AWARDED, record->winner, 0, 0);
        w->is_given_up = true;
    }
    return SR_ITEM_COUNT(w->deeds, uint64_t);
}

/* Hashes are stored, so they are of little-endian bytes. */
static uint64_t mix(uint64_t key, uint64_t number) {
    uint8_t bytes[sizeof number];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (uint8_t)(number >> 8 * i);
    }
    return XXH3_64bits_withSeed(bytes, sizeof bytes, key);
}

static uint64_t mix_position(uint64_t key, const sr_position *position) {
    for (unsigned place = 0; place < 2 * SR_TAG_OTHER; place++) {
        const sr_pile *pile = sr_position_pile(position, place / 2, place % 2);
        for (unsigned i = 0; pile && i < pile->count; i++) {
            key = mix(key, (uint64_t)place << 16 | pile->cards[i]);
        }
    }
    return mix(key, code_of(position->turn, (uint16_t)position->sides[0].authority,
                            (uint16_t)position->sides[1].authority, 0));
}

static uint64_t key_of_setup(const sr_setup *setup) {
    uint64_t key = XXH3_64bits(setup->seed, setup->seeded ? SR_SEED_BYTES : 0);
    key = mix(mix(key, setup->sets),
              code_of(setup->ruleset, setup->commanders[0], setup->commanders[1], 0));
    key = setup->seeded && setup->variant ? mix(key, setup->variant) : key;
    return setup->position ? mix_position(key, setup->position) : key;
}

static walk start_walk(const sr_record *record) {
    return (walk){.record = record, .from_app = !record->setup.seeded && sr_is_from_app(record)};
}

static bool is_beyond_chance(const walk *w) {
    return w->record->setup.seeded || w->telling >= TELLING_CARDS;
}

void sr_find_landmarks(const sr_record *record, sr_landmarks *landmarks) {
    walk w = start_walk(record);
    *landmarks = (sr_landmarks){{key_of_setup(&record->setup)}, 1, record->setup.seeded, 0};
    do {
        size_t count = take_turn(&w);
        landmarks->decisions += count;
        if (landmarks->is_beyond_chance || landmarks->count == SR_LANDMARK_LIMIT ||
            !(w.is_whole_turn || w.is_given_up)) {
            continue;
        }
        uint64_t sum = 0;
        for (size_t i = 0; i < count; i++) {
            sum += mix(0, SR_ITEMS(w.deeds, uint64_t)[i]);
        }
        landmarks->keys[landmarks->count] = mix(landmarks->keys[landmarks->count - 1], sum);
        landmarks->count++;
        landmarks->is_beyond_chance = w.is_whole_turn && is_beyond_chance(&w);
    } while (w.is_whole_turn);
    sr_buf_free(&w.deeds);
}

static int by_code(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* Takes a turn of each, and finds whether either has a deed in it that the other lacks. */
static void find_extras(walk walks[2], bool has_extra[2]) {
    size_t counts[2];
    for (unsigned i = 0; i < 2; i++) {
        counts[i] = take_turn(&walks[i]);
        sr_buf_reserve(&walks[i].deeds, 0);
        qsort(walks[i].deeds.data, counts[i], sizeof(uint64_t), by_code);
    }
    const uint64_t *first = SR_ITEMS(walks[0].deeds, uint64_t);
    const uint64_t *second = SR_ITEMS(walks[1].deeds, uint64_t);
    size_t shared = 0;
    for (size_t i = 0, j = 0; i < counts[0] && j < counts[1];) {
        int order = by_code(&first[i], &second[j]);
        shared += order == 0;
        i += order <= 0;
        j += order >= 0;
    }
    has_extra[0] = shared < counts[0];
    has_extra[1] = shared < counts[1];
}

size_t sr_count_alike(const sr_record *first, size_t i, const sr_record *second, size_t j) {
    size_t alike = 0;
    while (i + alike < first->entry_count && j + alike < second->entry_count &&
           memcmp(&first->entries[i + alike], &second->entries[j + alike],
                  offsetof(sr_entry, line)) == 0) {
        alike++;
    }
    return alike;
}

/* The first line at which the two read differently is the one that a person would point to. */
static void find_parting(const walk walks[2], const size_t starts[2], size_t entries[2]) {
    size_t alike = sr_count_alike(walks[0].record, starts[0], walks[1].record, starts[1]);
    entries[0] = starts[0] + alike;
    entries[1] = starts[1] + alike;
}

static bool is_cut_from(const walk walks[2], const size_t starts[2], unsigned telling,
                        enum sr_lineup lineup) {
    return (walks[0].is_given_up || walks[1].is_given_up) &&
           sr_count_alike(walks[0].record, 0, walks[1].record, 0) >= starts[0] &&
           telling >= (lineup == SR_SAME_PLAYERS ? CARDS_IF_ALSO_SAME_PLAYERS : CARDS_IF_GIVEN_UP);
}

sr_kinship sr_compare_games(const sr_record *first, const sr_record *second,
                            enum sr_lineup lineup) {
    sr_kinship found = {.kin = SR_UNRELATED};
    if (key_of_setup(&first->setup) != key_of_setup(&second->setup) ||
        (first->setup.seeded && lineup == SR_SWAPPED_PLAYERS)) {
        return found;
    }
    walk walks[] = {start_walk(first), start_walk(second)};
    size_t starts[2];
    bool has_extra[2];
    bool is_sure;
    unsigned telling;
    do {
        is_sure = is_beyond_chance(&walks[0]);
        telling = walks[0].telling;
        starts[0] = walks[0].next;
        starts[1] = walks[1].next;
        found.turn++;
        find_extras(walks, has_extra);
    } while (!has_extra[0] && !has_extra[1] && walks[0].is_whole_turn);
    if (has_extra[0] && has_extra[1]) {
        found.kin = SR_PARTS;
    } else if (has_extra[0] || has_extra[1]) {
        const walk *shorter = &walks[has_extra[0]];
        found.kin = shorter->is_whole_turn || shorter->is_given_up ? SR_PARTS
                    : shorter == walks                             ? SR_STARTS
                                                                   : SR_CONTINUES;
    } else {
        found.kin = SR_SAME_GAME;
    }
    is_sure = is_sure || is_cut_from(walks, starts, telling, lineup);
    if (!is_sure && (found.kin == SR_PARTS || lineup != SR_SAME_PLAYERS)) {
        found.kin = SR_UNRELATED;
    }
    find_parting(walks, starts, found.entries);
    sr_buf_free(&walks[0].deeds);
    sr_buf_free(&walks[1].deeds);
    return found;
}

bool sr_is_fuller(const sr_copy_rank *first, const sr_copy_rank *second) {
    const size_t keys[][2] = {
        {first->is_legal && first->has_winner, second->is_legal && second->has_winner},
        {first->decisions, second->decisions},
        {first->is_legal, second->is_legal},
        {first->entries, second->entries}};
    for (size_t i = 0; i < SR_COUNT_OF(keys); i++) {
        if (keys[i][0] != keys[i][1]) {
            return keys[i][0] > keys[i][1];
        }
    }
    return strcmp(first->id, second->id) < 0;
}
