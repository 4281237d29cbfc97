#include "log/srn_tags.h"

#include <errno.h>
#include <sodium.h>
#include <stdlib.h>
#include <strings.h>

#include "cards/names.h"
#include "log/srn.h"

/* Each reader below returns the rule that a bad value breaks, and says why in `why`. */
static sr_rule refuse(sr_buf *why, sr_rule rule, const char *text) {
    sr_add(why, text);
    return rule;
}

static sr_rule read_card(sr_span name, sr_card *card, sr_buf *why) {
    *card = sr_card_named(name);
    if (*card == SR_NO_CARD) {
        sr_add_unknown_card(why, name);
    }
    return *card ? SR_OK : SR_RULE_UNKNOWN;
}

static sr_rule read_pile(const char *list, sr_pile *pile, sr_buf *why) {
    for (list += strspn(list, ", "); *list; list += strspn(list, ", ")) {
        char *name;
        unsigned long copies = strtoul(list, &name, 10);
        copies = name == list ? 1 : copies;
        name += strspn(name, " ");
        list = name + strcspn(name, ",");
        sr_card card = SR_HIDDEN;
        if (*name != '?' && read_card((sr_span){name, (size_t)(list - name)}, &card, why)) {
            return SR_RULE_UNKNOWN;
        }
        if (copies > (unsigned long)(SR_PILE_LIMIT - pile->count)) {
            sr_add_format(why, "a pile has more than the limit of %d cards", SR_PILE_LIMIT);
            return SR_RULE_LIMIT;
        }
        memmove(pile->cards + copies, pile->cards, pile->count * sizeof card);
        for (unsigned i = 0; i < copies; i++) {
            pile->cards[i] = card;
        }
        pile->count = (uint16_t)(pile->count + copies);
    }
    return SR_OK;
}

static sr_rule read_position(sr_tagged *game, enum sr_setup_tag tag, unsigned side,
                             const char *value, sr_buf *why) {
    sr_position *position = &game->position;
    if (!game->record.setup.position) {
        *position = (sr_position){.turn = 1};
        position->sides[0].authority = position->sides[1].authority = sr_starts[0].authority;
        game->record.setup.position = position;
    }
    if (tag != SR_TAG_TURN && tag != SR_TAG_AUTHORITY) {
        position->has_trade_deck |= tag == SR_TAG_TRADE_DECK;
        return read_pile(value, (sr_pile *)sr_position_pile(position, tag, side), why);
    }
    char *end;
    long number = strtol(value, &end, 10);
    if (end == value || end[strspn(end, " ")] || number < 0 || number > INT16_MAX) {
        return refuse(why, SR_RULE_UNREADABLE, "its value is not a number from 0 to 32767");
    }
    if (tag == SR_TAG_TURN) {
        position->turn = (uint16_t)number;
    } else {
        position->sides[side].authority = (int32_t)number;
    }
    return SR_OK;
}

static sr_rule read_seed(sr_setup *setup, const char *value, sr_buf *why) {
    size_t length = 0;
    setup->seeded = sodium_hex2bin(setup->seed, SR_SEED_BYTES, value, strlen(value), " ", &length,
                                   nullptr) == 0 &&
                    length == SR_SEED_BYTES;
    return setup->seeded ? SR_OK : refuse(why, SR_RULE_UNREADABLE, "a seed is 64 hex digits");
}

static sr_rule read_setup(sr_tagged *game, enum sr_setup_tag tag, unsigned side, const char *value,
                          sr_buf *why) {
    sr_setup *setup = &game->record.setup;
    uint32_t bit = 1U << (2 * tag + side);
    if (game->given & bit) {
        return refuse(why, SR_RULE_UNREADABLE, "it is given twice");
    }
    game->given |= bit;
    switch (tag) {
    case SR_TAG_PLAYER:
        game->record.players[side] = value;
        return SR_OK;
    case SR_TAG_COMMANDER:
        return read_card(sr_span_of(value), &setup->commanders[side], why);
    case SR_TAG_SETS:
        return sr_parse_sets(value, &setup->sets, setup->revisions, why) ? SR_OK : SR_RULE_UNKNOWN;
    case SR_TAG_RULES:
        setup->ruleset = strcasecmp(value, "app") == 0 ? SR_APP_RULES : SR_TABLE_RULES;
        return setup->ruleset == SR_APP_RULES || strcasecmp(value, "table") == 0
                   ? SR_OK
                   : refuse(why, SR_RULE_UNKNOWN, "the rules are \"table\" or \"app\"");
    case SR_TAG_SEED:
        return read_seed(setup, value, why);
    default:
        return read_position(game, tag, side, value, why);
    }
}

static sr_rule keep_tag(sr_tagged *game, const char *name, const char *value, sr_buf *why) {
    unsigned side = 0;
    enum sr_setup_tag tag = sr_setup_tag_named(name, &side);
    int limit = tag == SR_TAG_PLAYER ? SR_NAME_LIMIT : SR_VALUE_LIMIT;
    if ((tag == SR_TAG_PLAYER || tag == SR_TAG_OTHER) && strlen(value) > (size_t)limit) {
        sr_add_format(why, "its value is longer than the limit of %d bytes", limit);
        return SR_RULE_LIMIT;
    }
    if (tag != SR_TAG_OTHER) {
        return read_setup(game, tag, side, value, why);
    }
    if (!sr_is_tag_name(name)) {
        return refuse(why, SR_RULE_UNREADABLE, "a tag's name is letters, digits and _");
    }
    if (strcasecmp(name, "Notation") == 0 && strtol(value, nullptr, 10) > SR_SRN_VERSION) {
        sr_add_format(why, "version %s is newer than this build's, %d", value, SR_SRN_VERSION);
        return SR_RULE_UNKNOWN;
    }
    if (game->record.tag_count == SR_TAG_LIMIT) {
        sr_add_format(why, "the game has more than the limit of %d tags", SR_TAG_LIMIT);
        return SR_RULE_LIMIT;
    }
    game->tags[game->record.tag_count++] = (sr_tag){name, value};
    return SR_OK;
}

/* NULL if there is no text. */
static const char *keep_text(sr_tagged *game, json_t *text) {
    return json_array_append_new(game->texts, text) == 0 ? json_string_value(text) : nullptr;
}

void sr_read_tag(sr_tagged *game, sr_span line, uint32_t number) {
    char text[SR_LINE_LIMIT + 1];
    memcpy(text, line.data, line.length);
    text[line.length] = '\0';
    const char *at = text + strspn(text, "[ \t");
    size_t length = strcspn(at, " \t\"]");
    const char *name = keep_text(game, json_stringn(at, length));
    json_error_t error;
    at += length;
    const char *value =
        keep_text(game, json_loads(at, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &error));
    at += value ? error.position : 0;
    at += strspn(at, " \t");
    const char *after = *at == ']' ? at + 1 + strspn(at + 1, " \t") : nullptr;
    if (!name || !value || !after || (*after && *after != '#')) {
        sr_set_flaw(&game->record, SR_RULE_UNREADABLE, number,
                    "a tag is written [Name \"value\"], one a line, in straight quotes");
        return;
    }
    sr_buf why = {};
    int kept_errno = errno; /* the only sign that Jansson has lacked memory */
    sr_rule rule = keep_tag(game, name, value, &why);
    errno = kept_errno;
    if (rule != SR_OK) {
        sr_set_flaw(&game->record, rule, number, "tag %s: %s", name, sr_buf_text(&why));
    }
    sr_buf_free(&why);
}
