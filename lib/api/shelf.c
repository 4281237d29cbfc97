#include "api/shelf.h"

#include <stdlib.h>

#include "cards/names.h"
#include "input/stream.h"
#include "log/keep.h"

typedef struct {
    sr_span bytes;
    const char *name, *variant;
    sr_buf variant_key;
    sr_log_stream stream;
    sr_batch batch;
    uint64_t number;
    starlog_log *log;
} reading;

static void shelve(void *context, const sr_record *record) {
    reading *r = context;
    sr_record tagged = *record;
    sr_tag tags[SR_TAG_LIMIT];
    if (r->variant) {
        sr_add_missing_tags(&tagged, tags, &(sr_tag){"Variant", sr_buf_text(&r->variant_key)}, 1);
    }
    /* It is on the shelf before it owns anything, in case memory runs out. */
    sr_source *game = SR_APPEND(&r->log->games, sr_source);
    *game = (sr_source){r->log->name, ++r->number, nullptr};
    game->record = sr_keep_record(&tagged);
}

static enum starlog_status read_games(void *request, sr_buf *why) {
    reading *r = request;
    sr_card variant = SR_NO_CARD;
    if (!r->bytes.data && r->bytes.length > 0) {
        sr_add(why, "the bytes are NULL");
        return STARLOG_BAD_ARGUMENT;
    }
    if (r->variant && !sr_parse_variant(r->variant, &variant, why)) {
        return STARLOG_BAD_ARGUMENT;
    }
    sr_add_variant_key(&r->variant_key, variant);
    r->log = sr_allocate(1, sizeof *r->log);
    r->log->name = sr_copy_text(r->name ? r->name : "-");
    r->stream.memory = r->bytes;
    while (sr_next_batch(&r->stream, &r->batch)) {
        r->number = r->batch.games_before;
        sr_read_batch(&r->batch, (sr_sink){shelve, r});
    }
    sr_check_memory();
    return STARLOG_OK;
}

starlog_log *starlog_read(const void *bytes, size_t size, const char *name, const char *variant) {
    reading r = {{bytes, size}, name, variant};
    if (!sr_call(read_games, &r)) {
        starlog_log_free(r.log);
        r.log = nullptr;
    }
    sr_buf_free(&r.variant_key);
    sr_buf_free(&r.stream.held);
    sr_buf_free(&r.batch.bytes);
    return r.log;
}

void starlog_log_free(starlog_log *log) {
    if (log) {
        for (size_t i = 0; i < SR_ITEM_COUNT(log->games, sr_source); i++) {
            free((void *)SR_ITEMS(log->games, sr_source)[i].record);
        }
        sr_buf_free(&log->games);
        free(log->name);
        free(log);
    }
}

ptrdiff_t starlog_count(const starlog_log *log) {
    return sr_has_handle(log) ? (ptrdiff_t)SR_ITEM_COUNT(log->games, sr_source) : -1;
}
