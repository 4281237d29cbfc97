#include "log/record.h"

#include <stdarg.h>
#include <stdio.h>
#include <strings.h>

const char *const sr_ending_names[SR_ENDING_COUNT] = {"unfinished", "defeat", "missions",
                                                      "concession", "awarded"};
const char *const sr_resource_names[SR_RESOURCE_COUNT] = {"trade", "combat", "authority",
                                                          "discards"};
const char *const sr_setup_tag_names[SR_TAG_OTHER] = {
    "Player",  "Commander", "Authority", "Hand", "Deck", "Discard", "Unseen",   "Play",
    "Secrets", "Sets",      "Rules",     "Seed", "Turn", "Row",     "TradeDeck"};

void sr_clear_record(sr_record *record) {
    memset(record, 0, offsetof(sr_record, flaw.message) + 1);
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
    return NULL;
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
