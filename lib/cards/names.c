#include "cards/names.h"

#include <pthread.h>
#include <stdlib.h>
#include <strings.h>

#include "text/counting.h"
#include "text/hint.h"

const char *const sr_zone_names[SR_ZONE_COUNT] = {
    "?",    "hand", "discard",   "row",   "deck",     "play",    "their play", "their discard",
    "look", "heap", "explorers", "aside", "shuffled", "secrets", "trade deck"};
const char *const sr_slot_names[SR_SLOT_COUNT] = {
    "primary", "ally",  "double ally", "blob ally", "federation ally", "cult ally",  "empire ally",
    "scrap",   "bonus", "splinter",    "arrival",   "others",          "others now", "whenever"};
const char *const sr_choice_names[SR_CHOICE_COUNT] = {
    "?",    "trade", "combat", "authority", "draw", "discard",    "scrap", "destroy", "acquire",
    "deck", "hand",  "play",   "shuffle",   "blob", "federation", "cult",  "empire",  "nothing"};
const char *const sr_faction_names[SR_FACTION_COUNT] = {"Blob", "Trade Federation", "Machine Cult",
                                                        "Star Empire"};

enum { KEY_BYTES = 32, SLOT_BITS = 11, SLOTS = 1 << SLOT_BITS };
typedef struct {
    char key[KEY_BYTES];
    sr_card card;
} slot;
static slot slots[SLOTS];
static char folded[256]; /* by byte: its lower case, or 0 if it does not matter */

/* The slot that holds the name, or the empty one where it would go. NULL if it is too long. */
static slot *find_slot(sr_span name, char key[KEY_BYTES]) {
    size_t length = 0;
    memset(key, 0, KEY_BYTES);
    for (const char *at = name.data; at < name.data + name.length; at++) {
        if (length == KEY_BYTES) {
            return nullptr;
        }
        key[length] = folded[(uint8_t)*at];
        length += key[length] != 0;
    }
    uint64_t words[2];
    memcpy(words, key, sizeof words);
    uint64_t hash = (words[0] + 3 * words[1]) * 0x9E3779B97F4A7C15U >> (64 - SLOT_BITS);
    for (;; hash = (hash + 1) % SLOTS) {
        if (!slots[hash].card || memcmp(slots[hash].key, key, KEY_BYTES) == 0) {
            return &slots[hash];
        }
    }
}

static void add_name(const char *name, sr_card card) {
    char key[KEY_BYTES];
    slot *place = find_slot(sr_span_of(name), key);
    if (place) {
        memcpy(place->key, key, KEY_BYTES);
        place->card = card;
    }
}

static void index_names(void) {
    for (int byte = 1; byte < 256; byte++) {
        bool ignored = strchr(" -'`\u2018\u2019", byte);
        folded[byte] = (char)(ignored ? 0 : byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
    }
    for (sr_card card = 1; card < sr_card_count; card++) {
        add_name(sr_cards[card].name, card);
    }
}

sr_card sr_card_named(sr_span name) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, index_names);
    char key[KEY_BYTES];
    const slot *found = find_slot(name, key);
    return found ? found->card : SR_NO_CARD;
}

void sr_add_unknown_card(sr_buf *out, sr_span name) {
    sr_hint hint = {.typed = name};
    for (sr_card card = 1; card < sr_card_count; card++) {
        sr_hint_compare(&hint, sr_cards[card].name);
    }
    sr_add_format(out, "unknown card \"%.*s\"", (int)name.length, name.data);
    sr_add_hint(out, &hint);
}

static bool is_word(sr_span typed, const char *word) {
    return strlen(word) == typed.length && strncasecmp(typed.data, word, typed.length) == 0;
}

static sr_set_mask sets_named(sr_span key, sr_buf *error) {
    sr_hint hint = {.typed = key};
    for (size_t set = 0; set < sr_set_count; set++) {
        if (is_word(key, sr_sets[set].key)) {
            return (sr_set_mask)1 << set;
        }
    }
    if (is_word(key, "all")) {
        return sr_all_sets();
    }
    for (size_t set = 0; set < sr_set_count; set++) {
        sr_hint_compare(&hint, sr_sets[set].key);
    }
    sr_add_format(error, "unknown set \"%.*s\"", (int)key.length, key.data);
    sr_add_hint(error, &hint);
    return 0;
}

bool sr_parse_sets(const char *list, sr_set_mask *sets, uint8_t *revisions, sr_buf *error) {
    *sets = 0;
    do {
        list += strspn(list, ", ");
        sr_span key = {list, strcspn(list, ",: ")};
        sr_set_mask named = sets_named(key, error);
        if (!named) {
            return false;
        }
        list += key.length;
        if (*list == ':' && revisions) {
            char *end;
            unsigned long revision = strtoul(list + 1, &end, 10);
            revisions[__builtin_ctzll(named)] = (uint8_t)(revision < 255 ? revision : 255);
            list = end;
        }
        *sets |= named;
    } while (list[strspn(list, ", ")]);
    return true;
}

void sr_add_sets(sr_buf *out, sr_set_mask sets, const uint8_t *revisions) {
    for (sr_set_mask left = sets; left; left &= left - 1) {
        int set = __builtin_ctzll(left);
        sr_add(out, left == sets ? "" : ",");
        sr_add(out, sr_sets[set].key);
        if (revisions && revisions[set]) {
            sr_add_char(out, ':');
            sr_add_number(out, revisions[set]);
        }
    }
}

void sr_add_variant_key(sr_buf *out, sr_card variant) {
    for (const char *at = variant ? sr_cards[variant].name : "none"; *at; at++) {
        if (*at != '\'') {
            sr_add_char(out, *at == ' ' ? '-' : *at | ' ');
        }
    }
}

bool sr_parse_variant(const char *name, sr_card *variant, sr_buf *error) {
    sr_card card = sr_card_named(sr_span_of(name));
    *variant = sr_cards[card].type == SR_VARIANT ? card : SR_NO_CARD;
    if (*variant || !*name || is_word(sr_span_of(name), "none")) {
        return true;
    }
    if (error) {
        sr_hint hint = {.typed = sr_span_of(name)};
        for (card = 1; card < sr_card_count; card++) {
            if (sr_cards[card].type == SR_VARIANT) {
                sr_hint_compare(&hint, sr_cards[card].name);
            }
        }
        sr_add_format(error, "unknown variant \"%s\"", name);
        sr_add_hint(error, &hint);
        sr_add(error, "; sr-cards --list-variants lists them");
    }
    return false;
}

const char *const sr_type_names[] = {"ship",   "base",    "hero",      "tech",   "event",
                                     "gambit", "mission", "commander", "variant"};

const char *sr_kind_name(sr_card card) {
    const sr_card_def *def = &sr_cards[card];
    return def->traits & SR_OUTPOST ? "outpost" : sr_type_names[__builtin_ctz(def->type)];
}

void sr_add_factions(sr_buf *out, unsigned factions, const char *joint) {
    sr_add(out, factions ? "" : "Unaligned");
    for (unsigned left = factions; left; left &= left - 1) {
        sr_add(out, left == factions ? "" : joint);
        sr_add(out, sr_faction_names[__builtin_ctz(left)]);
    }
}

void sr_add_copies(sr_buf *out, unsigned count, sr_card card) {
    if (count == 1) {
        sr_add(out, sr_cards[card].name);
    } else {
        sr_add_several(out, count, sr_cards[card].name);
    }
}
