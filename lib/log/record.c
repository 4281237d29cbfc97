#include "log/record.h"

#include <stdarg.h>
#include <stdio.h>
#include <strings.h>

#include "cards/names.h"

const char *const sr_ending_names[SR_ENDING_COUNT] = {"unfinished", "defeat", "missions",
                                                      "concession", "awarded"};
const char *const sr_resource_names[SR_RESOURCE_COUNT] = {"trade", "combat", "authority",
                                                          "discards"};
const char *const sr_setup_tag_names[SR_TAG_OTHER] = {
    "Player",  "Commander", "Authority", "Hand", "Deck", "Discard", "Unseen",   "Play",
    "Secrets", "Sets",      "Rules",     "Seed", "Turn", "Row",     "TradeDeck"};

/* The app shares some words with the notation, and a log that stops early may have no other. It
 * follows each of those actions with what it caused. */
static bool may_open_app_log(const sr_record *record) {
    const sr_setup *setup = &record->setup;
    bool may = setup->ruleset == SR_APP_RULES && !setup->sets && !setup->position &&
               !setup->commanders[0] && !record->has_result;
    for (const sr_entry *entry = record->entries;
         may && entry < record->entries + record->entry_count; entry++) {
        bool is_last = entry + 1 == record->entries + record->entry_count;
        bool is_shared =
            entry->verb == SR_PLAY || entry->verb == SR_ATTACK_BASE || entry->verb == SR_CONCEDE;
        may = is_shared ? is_last || entry[1].verb >= SR_SAID_CHANGE
                        : entry->verb >= SR_SAID_CHANGE &&
                              (entry->verb != SR_SAID_CHANGE || entry->has_total);
    }
    return may;
}

bool sr_is_from_app(const sr_record *record) {
    for (size_t i = 0; i < record->entry_count; i++) {
        if (record->entries[i].verb >= SR_APP_PLAY_ALL) {
            return true;
        }
    }
    return record->entry_count > 0 && may_open_app_log(record);
}

void sr_clear_record(sr_record *record) {
    static const sr_entry none[1];
    memset(record, 0, offsetof(sr_record, flaw.message) + 1);
    record->entries = none;
    record->players[0] = record->players[1] = "";
}

void sr_set_flaw(sr_record *record, sr_rule rule, uint32_t line, const char *format, ...) {
    if (record->flaw.rule != SR_OK) {
        return;
    }
    char message[sizeof record->flaw.message + 1];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    record->flaw.rule = rule;
    record->flaw.line = line;
    sr_copy_fitting(record->flaw.message, sizeof record->flaw.message, message);
}

const char *sr_tag_value(const sr_record *record, const char *name) {
    for (size_t i = 0; i < record->tag_count; i++) {
        if (strcasecmp(record->tags[i].name, name) == 0) {
            return record->tags[i].value;
        }
    }
    return nullptr;
}

const char *sr_declared_variant(const sr_record *record) {
    return sr_tag_value(record, "Variant");
}

void sr_apply_variant_tag(sr_record *record) {
    const char *name = sr_declared_variant(record);
    if (name) {
        sr_parse_variant(name, &record->setup.variant, nullptr);
    }
}

void sr_add_missing_tags(sr_record *record, sr_tag room[SR_TAG_LIMIT], const sr_tag *tags,
                         size_t count) {
    for (size_t i = 0; i < record->tag_count; i++) {
        room[i] = record->tags[i];
    }
    record->tags = room;
    for (size_t i = 0; i < count && record->tag_count < SR_TAG_LIMIT; i++) {
        if (tags[i].value && !sr_tag_value(record, tags[i].name)) {
            room[record->tag_count++] = tags[i];
        }
    }
    sr_apply_variant_tag(record);
}

enum sr_setup_tag sr_setup_tag_named(const char *name, unsigned *side) {
    enum sr_setup_tag tag = SR_TAG_PLAYER;
    for (; tag < SR_TAG_OTHER; tag++) {
        size_t length = strlen(sr_setup_tag_names[tag]);
        if (strncasecmp(name, sr_setup_tag_names[tag], length) != 0) {
            continue;
        }
        *side = strcmp(name + length, "2") == 0;
        if (tag < SR_TAG_SETS ? *side || strcmp(name + length, "1") == 0 : !name[length]) {
            break;
        }
    }
    return tag;
}

bool sr_is_tag_name(const char *name) {
    unsigned side;
    size_t length = strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_");
    return length > 0 && length <= SR_NAME_LIMIT && !name[length] &&
           sr_setup_tag_named(name, &side) == SR_TAG_OTHER;
}
