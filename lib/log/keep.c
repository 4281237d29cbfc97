#include "log/keep.h"

static size_t size_of(const sr_record *record) {
    size_t size = sizeof *record + record->tag_count * sizeof(sr_tag) +
                  (record->setup.position ? sizeof(sr_position) : 0) +
                  record->entry_count * sizeof(sr_entry) + strlen(record->players[0]) +
                  strlen(record->players[1]) + 2;
    for (size_t i = 0; i < record->tag_count; i++) {
        size += strlen(record->tags[i].name) + strlen(record->tags[i].value) + 2;
    }
    return size;
}

static void *put(char **next, const void *bytes, size_t size) {
    char *place = *next;
    *next += size;
    return size ? memcpy(place, bytes, size) : place;
}

static const char *put_text(char **next, const char *text) {
    return put(next, text, strlen(text) + 1);
}

/* The parts go in falling order of alignment, so that none needs padding. */
sr_record *sr_keep_record(const sr_record *record) {
    char *next = sr_allocate(1, size_of(record));
    sr_record *kept = put(&next, record, sizeof *record);
    sr_tag *tags = put(&next, record->tags, record->tag_count * sizeof(sr_tag));
    kept->tags = tags;
    kept->entries = put(&next, record->entries, record->entry_count * sizeof(sr_entry));
    if (record->setup.position) {
        kept->setup.position = put(&next, record->setup.position, sizeof(sr_position));
    }
    for (size_t i = 0; i < record->tag_count; i++) {
        tags[i].name = put_text(&next, tags[i].name);
        tags[i].value = put_text(&next, tags[i].value);
    }
    kept->players[0] = put_text(&next, record->players[0]);
    kept->players[1] = put_text(&next, record->players[1]);
    kept->comments = nullptr;
    kept->comment_count = 0;
    return kept;
}
