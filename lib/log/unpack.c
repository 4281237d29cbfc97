/* The reverse of pack.c. Nothing in the bytes is trusted. */
#include <pthread.h>

#include "log/pack.h"
#include "log/srn.h"
#include "log/words.h"
#include "text/escape.h"

static void skip(sr_span *bytes, size_t count) {
    *bytes = (sr_span){bytes->data + count, bytes->length - count};
}

static unsigned take_byte(sr_unpacker *in) {
    if (in->bytes.length == 0) {
        in->spoilt = true;
        return 0;
    }
    skip(&in->bytes, 1);
    return (uint8_t)in->bytes.data[-1];
}

static uint64_t take_number(sr_unpacker *in, uint64_t most) {
    uint64_t number = 0;
    unsigned byte = 0x80;
    for (unsigned shift = 0; (byte & 0x80) && shift < 64; shift += 7) {
        byte = take_byte(in);
        number |= (uint64_t)(byte & 0x7F) << shift;
    }
    in->spoilt |= number > most;
    return number > most ? 0 : number;
}

static int32_t take_signed(sr_unpacker *in, uint32_t most) {
    uint32_t number = (uint32_t)take_number(in, most);
    return (int32_t)(number & 1 ? ~(number >> 1) : number >> 1);
}

static const char *take_text(sr_unpacker *in, size_t limit) {
    const char *text = in->bytes.data;
    size_t length = sr_valid_length(in->bytes);
    skip(&in->bytes, length);
    in->spoilt |= take_byte(in) != 0 || length > limit;
    return in->spoilt ? "" : text;
}

static void note_unknown_card(sr_unpacker *in, unsigned card) {
    sr_set_flaw(&in->record, SR_RULE_UNKNOWN, 0, "card number %u is unknown to this build", card);
}

static sr_card take_card(sr_unpacker *in, bool in_pile) {
    sr_card card = (sr_card)take_number(in, UINT16_MAX);
    if (in_pile ? card != SR_HIDDEN && (!card || card >= sr_card_count) : card >= sr_card_count) {
        note_unknown_card(in, card);
        return SR_NO_CARD;
    }
    return card;
}

static void take_position(sr_unpacker *in) {
    sr_position *position = &in->position;
    position->turn = (uint16_t)take_number(in, INT16_MAX);
    position->has_trade_deck = take_number(in, 1);
    position->sides[0].authority = (int32_t)take_number(in, INT16_MAX);
    position->sides[1].authority = (int32_t)take_number(in, INT16_MAX);
    for (unsigned place = 0; place < 2 * SR_TAG_OTHER; place++) {
        sr_pile *pile = (sr_pile *)sr_position_pile(position, place / 2, place % 2);
        if (pile && (place % 2 == 0 || place / 2 < SR_TAG_SETS)) {
            pile->count = (uint16_t)take_number(in, SR_PILE_LIMIT);
            for (unsigned i = 0; i < pile->count; i++) {
                pile->cards[i] = take_card(in, true);
            }
        }
    }
    in->spoilt |= !position->has_trade_deck && position->trade_deck.count > 0;
    in->record.setup.position = position;
}

static void take_setup(sr_unpacker *in, unsigned flags) {
    sr_setup *setup = &in->record.setup;
    setup->sets = take_number(in, UINT64_MAX);
    for (sr_set_mask left = setup->sets; left; left &= left - 1) {
        setup->revisions[__builtin_ctzll(left)] = (uint8_t)take_byte(in);
    }
    if (setup->sets & ~sr_all_sets()) {
        sr_set_flaw(&in->record, SR_RULE_UNKNOWN, 0, "a set is unknown to this build");
        setup->sets &= sr_all_sets();
    }
    setup->ruleset = flags & SR_HAS_APP_RULES ? SR_APP_RULES : SR_TABLE_RULES;
    for (unsigned side = 0; side < 2 && (flags & SR_HAS_COMMANDERS); side++) {
        setup->commanders[side] = take_card(in, false);
    }
    if (flags & SR_HAS_POSITION) {
        take_position(in);
    }
    if (flags & SR_HAS_SEED) {
        setup->seeded = in->seeds.length >= SR_SEED_BYTES;
        in->spoilt |= !setup->seeded || (!setup->sets && !in->record.flaw.rule);
    }
    if (setup->seeded) {
        memcpy(setup->seed, in->seeds.data, SR_SEED_BYTES);
        skip(&in->seeds, SR_SEED_BYTES);
    }
}

static void take_head(sr_unpacker *in) {
    sr_record *record = &in->record;
    unsigned flags = (unsigned)take_number(in, 2 * SR_HAS_RESULT - 1);
    record->players[0] = take_text(in, SR_NAME_LIMIT);
    record->players[1] = take_text(in, SR_NAME_LIMIT);
    take_setup(in, flags);
    record->has_result = flags & SR_HAS_RESULT;
    if (record->has_result) {
        unsigned result = (unsigned)take_number(in, 4 * SR_ENDING_COUNT - 1);
        record->ending = (uint8_t)(result >> 2);
        record->winner = result & 3;
        in->spoilt |= record->winner > 2;
    }
    record->tags = in->tags;
    record->tag_count = (size_t)take_number(in, SR_TAG_LIMIT);
    for (size_t i = 0; i < record->tag_count; i++) {
        in->tags[i].name = take_text(in, SR_NAME_LIMIT);
        in->tags[i].value = take_text(in, SR_VALUE_LIMIT);
        in->spoilt |= !sr_is_tag_name(in->tags[i].name);
    }
    sr_apply_variant_tag(record);
}

static void take_spelt(sr_unpacker *in) {
    sr_entry entry = {.verb = (uint8_t)take_byte(in)};
    unsigned fields = take_byte(in);
    entry.seat = fields & 3;
    entry.has_total = fields & 4;
    entry.which = fields & 8 ? (uint8_t)take_number(in, UINT8_MAX) : 0;
    entry.card = fields & 16 ? (sr_card)take_number(in, UINT16_MAX) : 0;
    entry.amount = (int16_t)(fields & 32 ? take_signed(in, UINT16_MAX) : 0);
    entry.total = fields & 64 ? take_signed(in, UINT32_MAX) : 0;
    if (!sr_is_well_formed(&entry)) {
        sr_set_flaw(&in->record, SR_RULE_UNKNOWN, 0,
                    "an entry (verb %d, card %d) is unknown to this build", entry.verb, entry.card);
    }
    *SR_APPEND(&in->entries, sr_entry) = entry;
}

static void take_checkpoint(sr_unpacker *in) {
    static const sr_entry blanks[SR_CHECKPOINT_ENTRIES] = {{.verb = SR_CHECK_AUTHORITY, .seat = 1},
                                                           {.verb = SR_CHECK_AUTHORITY, .seat = 2},
                                                           {.verb = SR_CHECK_TRADE},
                                                           {.verb = SR_CHECK_COMBAT},
                                                           {.verb = SR_CHECK_STATE, .amount = 4}};
    sr_entry *entries = memcpy(sr_buf_extend(&in->entries, sizeof blanks), blanks, sizeof blanks);
    for (int i = 0; i < SR_CHECKPOINT_ENTRIES - 1; i++) {
        entries[i].total = take_signed(in, UINT32_MAX);
    }
    for (int side = 0; side < 2; side++) {
        in->authority[side] += (uint32_t)entries[side].total;
        entries[side].total = (int32_t)in->authority[side];
    }
    unsigned low = take_byte(in);
    entries[4].total = (int32_t)(low | take_byte(in) << 8);
}

/* What each code of one or two bytes stands for. Other codes have no verb. */
typedef struct {
    sr_entry entry;
    uint32_t card_mask; /* of the next byte */
    uint32_t has_card;
    uint64_t is_other;
} code_meaning;
static code_meaning codes[256];

static sr_action action_of(unsigned code) {
    unsigned shape = (code - SR_CODE_SHAPE) / 2;
    if (code < SR_CODE_ATTACK) {
        return (sr_action){.verb = code < SR_CODE_BUY ? SR_PLAY : SR_BUY, .card = code % 64};
    }
    if (code < SR_CODE_SHAPE) {
        return (sr_action){.verb = SR_ATTACK, .amount = (int16_t)(code - SR_CODE_ATTACK)};
    }
    if (shape < SR_SHAPE_COUNT) {
        return (sr_action){.verb = sr_shapes[shape][0],
                           .which = sr_shapes[shape][1],
                           .card = (sr_card)(code % 2 << 8)};
    }
    if (code >= SR_CODE_CHOOSE && code < SR_CODE_END) {
        return (sr_action){.verb = SR_CHOOSE, .which = (uint8_t)(code - SR_CODE_CHOOSE)};
    }
    return (sr_action){.verb = code == SR_CODE_END ? SR_END : code == SR_CODE_DONE ? SR_DONE : 0};
}

static void list_codes(void) {
    for (unsigned code = 0; code < 256; code++) {
        sr_action action = action_of(code);
        bool is_shape = code >= SR_CODE_SHAPE && code < SR_CODE_CHOOSE;
        codes[code] = (code_meaning){{.action = action},
                                     is_shape ? UINT8_MAX : 0,
                                     is_shape || code < SR_CODE_ATTACK,
                                     !action.verb};
    }
}

/* Nearly every entry is one of these. Each byte is read as if it were a code, and kept if it is
 * one, so that no step waits for the length of the last. */
static void take_plain_actions(sr_unpacker *in) {
    enum { RUN = 512 };
    const uint8_t *at = (const uint8_t *)in->bytes.data;
    const uint8_t *end = at + (in->bytes.length < RUN ? in->bytes.length : RUN);
    sr_entry *first = (sr_entry *)(void *)sr_buf_reserve(&in->entries, RUN * sizeof(sr_entry));
    sr_entry *entry = first;
    size_t is_code = 1;
    uint32_t highest = 0; /* of the cards' numbers less one, so that a missing card is too high */
    for (; at + 1 < end && !(codes[*at].is_other & is_code); at++) {
        const code_meaning *code = &codes[*at];
        uint32_t card = code->entry.card | (at[1] & code->card_mask);
        *entry = code->entry;
        entry->card = (sr_card)card;
        card = (card - code->has_card) * (uint32_t)is_code;
        highest = card > highest ? card : highest;
        entry += is_code;
        is_code = 1 ^ (is_code & code->card_mask);
    }
    in->entries.length += (size_t)(entry - first) * sizeof *entry;
    skip(&in->bytes, (size_t)(at - (const uint8_t *)in->bytes.data) + !is_code);
    if (highest >= sr_card_count - 1U) {
        note_unknown_card(in, highest + 1);
    }
}

static void take_entries(sr_unpacker *in) {
    while (!in->spoilt && SR_ITEM_COUNT(in->entries, sr_entry) <= SR_ENTRY_LIMIT) {
        take_plain_actions(in);
        if (in->bytes.length >= 2 && !codes[(uint8_t)*in->bytes.data].is_other) {
            continue;
        }
        unsigned code = take_byte(in);
        if (code == SR_CODE_LAST) {
            return;
        }
        if (code == SR_CODE_END_CHECKED) {
            *SR_APPEND(&in->entries, sr_entry) = (sr_entry){.verb = SR_END};
        }
        if (code == SR_CODE_CHECKPOINT || code == SR_CODE_END_CHECKED) {
            take_checkpoint(in);
        } else if (code == SR_CODE_SPELT) {
            take_spelt(in);
        } else {
            in->spoilt = true;
        }
    }
    if (!in->spoilt) {
        sr_set_flaw(&in->record, SR_RULE_LIMIT, 0, "the game has more than the limit of %d entries",
                    SR_ENTRY_LIMIT);
    }
    in->spoilt = true;
}

void sr_unpack_record(sr_unpacker *in) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, list_codes);
    sr_record *record = &in->record;
    sr_clear_record(record);
    in->entries.length = in->authority[0] = in->authority[1] = 0;
    if (!in->spoilt) {
        take_head(in);
        take_entries(in);
    }
    if (in->spoilt) {
        sr_set_flaw(record, SR_RULE_UNREADABLE, 0, "the frame's checksum holds, but not its form");
    }
    if (record->flaw.rule != SR_OK) {
        record->setup = (sr_setup){};
        record->tag_count = 0;
        in->entries.length = 0;
    }
    sr_buf_reserve(&in->entries, 0);
    record->entries = SR_ITEMS(in->entries, sr_entry);
    record->entry_count = SR_ITEM_COUNT(in->entries, sr_entry);
}
