#include "log/pack.h"

#include <sodium.h>

#include "log/srn.h"

const uint8_t sr_shapes[SR_SHAPE_COUNT][2] = {
    {SR_PLAY, 0},
    {SR_BUY, 0},
    {SR_USE, SR_SLOT_PRIMARY},
    {SR_USE, SR_SLOT_ALLY},
    {SR_USE, SR_SLOT_DOUBLE_ALLY},
    {SR_USE, SR_SLOT_BLOB_ALLY},
    {SR_USE, SR_SLOT_FEDERATION_ALLY},
    {SR_USE, SR_SLOT_CULT_ALLY},
    {SR_USE, SR_SLOT_EMPIRE_ALLY},
    {SR_USE, SR_SLOT_SCRAP},
    {SR_USE, SR_SLOT_SPLINTER},
    {SR_ATTACK_BASE, 0},
    {SR_REVEAL, 0},
    {SR_SCRAP, SR_ZONE_HAND},
    {SR_SCRAP, SR_ZONE_DISCARD},
    {SR_SCRAP, SR_ZONE_ROW},
    {SR_DISCARD, 0},
    {SR_DESTROY, SR_ZONE_THEIR_PLAY},
    {SR_ACQUIRE, 0},
    {SR_PUT, SR_ZONE_DECK},
    {SR_COPY, 0},
};

enum { MOST_ENTRY_BYTES = 24 };

/* Seven bits a byte, the lowest first. */
static uint8_t *put_number(uint8_t *at, uint64_t number) {
    for (; number >= 0x80; number >>= 7) {
        *at++ = (uint8_t)(number | 0x80);
    }
    *at++ = (uint8_t)number;
    return at;
}

static uint8_t *put_signed(uint8_t *at, int32_t number) {
    return put_number(at, number < 0 ? ~((uint32_t)number << 1) : (uint32_t)number << 1);
}

static void add_number(sr_buf *out, uint64_t number) {
    uint8_t bytes[10];
    sr_add_bytes(out, bytes, (size_t)(put_number(bytes, number) - bytes));
}

static void add_text(sr_buf *out, const char *text) {
    sr_add_bytes(out, text, strlen(text) + 1);
}

/* The verb, a byte that says which fields are not zero, and those fields. */
static uint8_t *put_spelt(uint8_t *at, const sr_entry *entry) {
    *at++ = entry->verb;
    *at++ = (uint8_t)(entry->seat | entry->has_total << 2 | !!entry->which << 3 |
                      !!entry->card << 4 | !!entry->amount << 5 | !!entry->total << 6);
    at = entry->which ? put_number(at, entry->which) : at;
    at = entry->card ? put_number(at, entry->card) : at;
    at = entry->amount ? put_signed(at, entry->amount) : at;
    return entry->total ? put_signed(at, entry->total) : at;
}

/* By verb: its first code of one byte, how many it has, and how far a `which` moves it on. */
static const struct {
    uint8_t first, count, which_weight;
} short_codes[SR_VERB_COUNT] = {[SR_PLAY] = {SR_CODE_PLAY, 64, 64},
                                [SR_BUY] = {SR_CODE_BUY, 64, 64},
                                [SR_ATTACK] = {SR_CODE_ATTACK, 32, 32},
                                [SR_CHOOSE] = {SR_CODE_CHOOSE, SR_CODE_END - SR_CODE_CHOOSE, 1},
                                [SR_END] = {SR_CODE_END, 1, 1},
                                [SR_DONE] = {SR_CODE_DONE, 1, 1}};

/* By verb and `which`: the code of that shape, or 0. */
static uint8_t shape_codes[SR_VERB_COUNT][SR_CHOICE_COUNT];

[[gnu::constructor(102)]] static void list_shapes(void) {
    for (unsigned shape = 0; shape < SR_SHAPE_COUNT; shape++) {
        shape_codes[sr_shapes[shape][0]][sr_shapes[shape][1]] =
            (uint8_t)(SR_CODE_SHAPE + 2 * shape);
    }
}

/* Whether it takes one byte or two cannot be predicted, so there is no branch on that. */
static uint8_t *put_entry(uint8_t *at, const sr_entry *entry) {
    if (entry->verb < SR_VERB_COUNT && !entry->seat && entry->which < SR_CHOICE_COUNT) {
        /* Each of those verbs has one field in its code, and only a choice has `which`. */
        unsigned operand = entry->card + (uint16_t)entry->amount +
                           (unsigned)entry->which * short_codes[entry->verb].which_weight;
        unsigned is_short = operand < short_codes[entry->verb].count;
        unsigned shape = shape_codes[entry->verb][entry->which];
        unsigned codes[] = {shape + (entry->card >> 8U), short_codes[entry->verb].first + operand};
        if (is_short | ((shape != 0) & (entry->card < 512))) {
            at[0] = (uint8_t)codes[is_short];
            at[1] = (uint8_t)entry->card;
            return at + 2 - is_short;
        }
    }
    *at++ = SR_CODE_SPELT;
    return put_spelt(at, entry);
}

static bool is_usual_checkpoint(const sr_entry *entry, size_t left) {
    return entry->verb == SR_CHECK_AUTHORITY && left >= SR_CHECKPOINT_ENTRIES && entry->seat == 1 &&
           entry[1].verb == SR_CHECK_AUTHORITY && entry[1].seat == 2 &&
           entry[2].verb == SR_CHECK_TRADE && entry[3].verb == SR_CHECK_COMBAT &&
           entry[4].verb == SR_CHECK_STATE && entry[4].amount == 4 &&
           !(entry[2].seat | entry[3].seat | entry[4].seat);
}

static uint8_t *put_checkpoint(uint8_t *at, const sr_entry *entries, uint32_t authority[2]) {
    for (int side = 0; side < 2; side++) {
        at = put_signed(at, (int32_t)((uint32_t)entries[side].total - authority[side]));
        authority[side] = (uint32_t)entries[side].total;
    }
    at = put_signed(at, entries[2].total);
    at = put_signed(at, entries[3].total);
    *at++ = (uint8_t)entries[4].total;
    *at++ = (uint8_t)(entries[4].total >> 8);
    return at;
}

static void add_entries(sr_buf *out, const sr_record *record, bool with_terms) {
    uint8_t *first = (uint8_t *)sr_buf_reserve(out, record->entry_count * MOST_ENTRY_BYTES + 1);
    uint8_t *at = first;
    uint32_t authority[2] = {0, 0};
    for (size_t i = 0; i < record->entry_count; i++) {
        const sr_entry *entry = &record->entries[i];
        if (is_usual_checkpoint(entry, record->entry_count - i)) {
            bool joins_end = i > 0 && entry[-1].verb == SR_END && !entry[-1].seat;
            at -= joins_end;
            *at = joins_end ? SR_CODE_END_CHECKED : SR_CODE_CHECKPOINT;
            at = put_checkpoint(at + 1, entry, authority);
            i += SR_CHECKPOINT_ENTRIES - 1;
        } else if (with_terms || entry->verb != SR_APP_TERM) {
            at = put_entry(at, entry);
        }
    }
    *at++ = SR_CODE_LAST;
    out->length += (size_t)(at - first);
}

static void add_position(sr_buf *out, const sr_position *position) {
    add_number(out, position->turn);
    add_number(out, position->has_trade_deck);
    add_number(out, (uint32_t)position->sides[0].authority);
    add_number(out, (uint32_t)position->sides[1].authority);
    for (unsigned place = 0; place < 2 * SR_TAG_OTHER; place++) {
        const sr_pile *pile = sr_position_pile(position, place / 2, place % 2);
        if (pile && (place % 2 == 0 || place / 2 < SR_TAG_SETS)) {
            add_number(out, pile->count);
            for (unsigned i = 0; i < pile->count; i++) {
                add_number(out, pile->cards[i]);
            }
        }
    }
}

/* All that the id takes from outside the entries, but for the seed. */
static void add_head(sr_buf *out, const sr_record *record) {
    const sr_setup *setup = &record->setup;
    bool commanders = setup->commanders[0] || setup->commanders[1];
    sr_add_char(out, setup->seeded * SR_HAS_SEED | commanders * SR_HAS_COMMANDERS |
                         (setup->ruleset == SR_APP_RULES) * SR_HAS_APP_RULES |
                         (setup->position != nullptr) * SR_HAS_POSITION |
                         record->has_result * SR_HAS_RESULT);
    add_text(out, record->players[0]);
    add_text(out, record->players[1]);
    add_number(out, setup->sets);
    for (sr_set_mask left = setup->sets; left; left &= left - 1) {
        sr_add_char(out, setup->revisions[__builtin_ctzll(left)]);
    }
    if (commanders) {
        add_number(out, setup->commanders[0]);
        add_number(out, setup->commanders[1]);
    }
    if (setup->position) {
        add_position(out, setup->position);
    }
    if (record->has_result) {
        sr_add_char(out, record->ending << 2 | record->winner);
    }
}

void sr_pack_record(sr_buf *out, const sr_record *record) {
    add_head(out, record);
    add_number(out, record->tag_count);
    for (size_t i = 0; i < record->tag_count; i++) {
        add_text(out, record->tags[i].name);
        add_text(out, record->tags[i].value);
    }
    add_entries(out, record, true);
}

void sr_record_id(char id[SR_ID_SIZE], const sr_record *record) {
    sr_buf bytes = {};
    add_head(&bytes, record);
    sr_add_bytes(&bytes, record->setup.seed, record->setup.seeded ? SR_SEED_BYTES : 0);
    add_entries(&bytes, record, false);
    uint8_t hash[SR_ID_SIZE / 2];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)bytes.data, bytes.length, nullptr, 0);
    sodium_bin2hex(id, SR_ID_SIZE, hash, sizeof hash);
    sr_buf_free(&bytes);
}
