#include "web/exports.h"

#include "api/shelf.h"
#include "cards/names.h"
#include "review/reviewer.h"
#include "text/escape.h"

[[clang::import_module("page"), clang::import_name("progress")]] void sr_web_progress(size_t done,
                                                                                      size_t count);

static void judge_all(sr_moment *moments, size_t count, unsigned) {
    for (size_t i = 0; i < count; i++) {
        sr_judge_moment(&moments[i]);
        sr_web_progress(i + 1, count);
    }
}

static enum starlog_status review(void *game, sr_buf *out) {
    const sr_lens whole = {.first = 1, .last = UINT64_MAX};
    sr_judgement judgement;
    sr_add_reviewed_game(out, game, SR_HTML, &whole, &(sr_reviewer){.judge_all = judge_all},
                         &judgement);
    sr_check_memory();
    return STARLOG_OK;
}

char *sr_web_review(const starlog_log *log, size_t index) {
    return sr_call_for_text(review, &SR_ITEMS(log->games, sr_source)[index]);
}

static enum starlog_status list_variants(void *, sr_buf *out) {
    json_t *names = json_object();
    for (sr_card card = 1; card < sr_card_count; card++) {
        if (sr_cards[card].type == SR_VARIANT) {
            sr_buf key = {};
            sr_add_variant_key(&key, card);
            json_object_set_new(names, sr_buf_text(&key), json_string(sr_cards[card].name));
            sr_buf_free(&key);
        }
    }
    sr_add_json(out, names);
    return STARLOG_OK;
}

char *sr_web_variants(void) {
    return sr_call_for_text(list_variants, nullptr);
}
