#include <sodium.h>

#include "cards/names.h"
#include "log/srn.h"
#include "log/words.h"
#include "text/escape.h"

/* A value is a JSON string. Accents stay readable, and control characters are escaped. */
static void add_tag(sr_buf *out, const char *name, const char *seat, const char *value) {
    sr_buf quoted = {};
    for (; *value; value++) {
        sr_add(&quoted, *value == '"' || *value == '\\' ? "\\" : "");
        sr_add_char(&quoted, *value);
    }
    sr_add_format(out, "[%s%s \"", name, seat);
    sr_add_plain(out, sr_buf_text(&quoted));
    sr_add(out, "\"]\n");
    sr_buf_free(&quoted);
}

const sr_pile *sr_position_pile(const sr_position *position, enum sr_setup_tag tag, unsigned side) {
    const sr_position_side *own = &position->sides[side];
    const sr_pile *piles[SR_TAG_OTHER] = {
        [SR_TAG_HAND] = &own->hand,       [SR_TAG_DECK] = &own->deck,
        [SR_TAG_DISCARD] = &own->discard, [SR_TAG_UNSEEN] = &own->unseen,
        [SR_TAG_PLAY] = &own->play,       [SR_TAG_SECRETS] = &own->secrets,
        [SR_TAG_ROW] = &position->row,    [SR_TAG_TRADE_DECK] = &position->trade_deck};
    return piles[tag];
}

/* From the top down, with a count before a run of one card. */
static void add_pile(sr_buf *out, const sr_pile *pile) {
    for (unsigned left = pile->count; left > 0;) {
        sr_card card = pile->cards[left - 1];
        unsigned run = 0;
        sr_add(out, left == pile->count ? "" : ", ");
        for (; left > 0 && pile->cards[left - 1] == card; left--) {
            run++;
        }
        if (run > 1) {
            sr_add_format(out, "%u ", run);
        }
        sr_add(out, sr_is_hidden(card) ? "?" : sr_cards[card].name);
    }
}

/* False if the tag is left out. */
static bool add_position_value(sr_buf *value, const sr_position *position, enum sr_setup_tag tag,
                               unsigned side) {
    if (tag == SR_TAG_TURN || tag == SR_TAG_AUTHORITY) {
        sr_add_number(value, tag == SR_TAG_TURN ? position->turn : position->sides[side].authority);
        return true;
    }
    const sr_pile *pile = sr_position_pile(position, tag, side);
    add_pile(value, pile);
    return tag == SR_TAG_TRADE_DECK ? position->has_trade_deck : pile->count > 0;
}

static bool add_setup_value(sr_buf *value, const sr_record *record, enum sr_setup_tag tag,
                            unsigned side) {
    const sr_setup *setup = &record->setup;
    char hex[2 * SR_SEED_BYTES + 1];
    switch (tag) {
    case SR_TAG_PLAYER:
        sr_add(value, record->players[side]);
        return true;
    case SR_TAG_COMMANDER:
        sr_add(value, sr_cards[setup->commanders[side]].name);
        return setup->commanders[side] != SR_NO_CARD;
    case SR_TAG_SETS:
        sr_add_sets(value, setup->sets, setup->revisions);
        return setup->sets != 0;
    case SR_TAG_RULES:
        sr_add(value, "app");
        return setup->ruleset == SR_APP_RULES;
    case SR_TAG_SEED:
        sr_add(value, sodium_bin2hex(hex, sizeof hex, setup->seed, SR_SEED_BYTES));
        return setup->seeded;
    default:
        return setup->position && add_position_value(value, setup->position, tag, side);
    }
}

static void add_tags(sr_buf *out, const sr_record *record) {
    static const char *const seats[] = {"1", "2"};
    sr_buf value = {};
    for (enum sr_setup_tag tag = SR_TAG_PLAYER; tag < SR_TAG_OTHER; tag++) {
        for (unsigned side = 0; side < (tag < SR_TAG_SETS ? 2U : 1U); side++) {
            value.length = 0;
            if (add_setup_value(&value, record, tag, side)) {
                add_tag(out, sr_setup_tag_names[tag], tag < SR_TAG_SETS ? seats[side] : "",
                        sr_buf_text(&value));
            }
        }
    }
    for (size_t i = 0; i < record->tag_count; i++) {
        add_tag(out, record->tags[i].name, "", record->tags[i].value);
    }
    sr_buf_free(&value);
}

/* Answers, claims and checkpoints share the line of the action before them. */
static bool opens_line(const sr_entry *entry) {
    return entry->verb < SR_CHOOSE || entry->verb == SR_SAID_TURN ||
           (entry->verb >= SR_APP_PLAY_ALL && entry->verb <= SR_APP_ENDS_TURN);
}

static bool is_authority_of(const sr_entry *entry, unsigned seat) {
    return entry->verb == SR_CHECK_AUTHORITY && entry->seat == seat;
}

/* Returns how many entries it wrote. */
static size_t add_entry_or_pair(sr_buf *out, const sr_entry *entry, size_t left) {
    if (left > 1 && is_authority_of(entry, 1) && is_authority_of(entry + 1, 2)) {
        sr_add_format(out, "authority %d %d", (int)entry[0].total, (int)entry[1].total);
        return 2;
    }
    sr_add_entry(out, entry);
    return 1;
}

/* The comments that are yet to be written. */
typedef struct {
    const sr_comment *next;
    size_t left;
    uint32_t line; /* of the entry that was written last */
} remarks;

/* Adds those from before that line. One from the line of the last entry stays on it. */
static void add_comments(sr_buf *out, remarks *r, uint32_t line) {
    for (; r->left > 0 && r->next->line < line; r->next++, r->left--) {
        sr_buf text = {};
        sr_add_bytes(&text, r->next->text.data, r->next->text.length);
        for (char *tab = sr_buf_text(&text); (tab = strchr(tab, '\t'));) {
            *tab = ' ';
        }
        sr_add(out, !r->next->line ? "" : r->next->line == r->line ? " " : "\n");
        sr_add_plain(out, text.data);
        sr_add(out, r->next->line ? "" : "\n");
        sr_buf_free(&text);
    }
}

static void add_entries(sr_buf *out, const sr_record *record, remarks *r) {
    enum { WIDE = 120 };
    const sr_entry *entries = record->entries;
    int turn = record->setup.position ? record->setup.position->turn : 1;
    size_t margin = out->length;
    bool turn_is_new = true;
    for (size_t i = 0; i < record->entry_count; i++) {
        const sr_entry *entry = &entries[i];
        if (i == 0 || opens_line(entry) || out->length - margin > WIDE) {
            add_comments(out, r, r->line + 1);
            if (turn_is_new && (i == 0 || entry->verb < SR_CHOOSE)) {
                sr_add_format(out, "%s\nturn %d", i ? "\n" : "", turn);
                turn_is_new = false;
            }
            add_comments(out, r, entry->line);
            margin = out->length;
            sr_add(out, entry->verb == SR_SAID_TURN ? "\n\n" : "\n");
        } else {
            sr_add(out, sr_is_checkpoint(entry) && !sr_is_checkpoint(entry - 1) ? " = " : ", ");
        }
        i += add_entry_or_pair(out, entry, record->entry_count - i) - 1;
        r->line = entry->line ? entry->line : r->line;
        turn += entry->verb == SR_END;
        turn_is_new = turn_is_new || entry->verb == SR_END;
    }
}

void sr_add_srn(sr_buf *out, const sr_record *record) {
    remarks r = {record->comments, record->comment_count, 0};
    add_comments(out, &r, 1);
    add_tags(out, record);
    add_entries(out, record, &r);
    add_comments(out, &r, record->has_result ? record->result_line : UINT32_MAX);
    sr_add(out, record->entry_count ? "" : "\n");
    if (record->has_result && record->winner) {
        sr_add_format(out, "\nresult %d wins by %s", record->winner,
                      sr_ending_names[record->ending]);
    } else if (record->has_result) {
        sr_add_format(out, "\nresult %s", sr_ending_names[record->ending]);
    }
    r.line = record->result_line;
    add_comments(out, &r, UINT32_MAX);
    sr_add(out, "\n\n");
}
