#include "review/reviewer.h"

#include "render/verdict.h"
#include "text/escape.h"

/* Moves the moments that are asked for to the front, and counts them. */
static size_t keep_wanted(sr_moment *moments, size_t count, const sr_lens *lens,
                          bool chances_only) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (sr_shows_turn(lens, moments[i].state.turn) &&
            !(chances_only && moments[i].action.verb)) {
            moments[kept] = moments[i];
            moments[kept++].may_have_missed_win &= !chances_only;
        }
    }
    return kept;
}

static json_t *review(const sr_record *record, const sr_lens *lens, const sr_reviewer *reviewer,
                      sr_judgement *judgement) {
    sr_buf list = {0};
    sr_buf_reserve(&list, 0);
    sr_list_moments(&list, record, lens->seat, judgement);
    sr_moment *moments = SR_ITEMS(list, sr_moment);
    size_t count =
        keep_wanted(moments, SR_ITEM_COUNT(list, sr_moment), lens, reviewer->chances_only);
    if (reviewer->judge_all) {
        reviewer->judge_all(moments, count, reviewer->jobs);
    } else {
        for (size_t i = 0; i < count; i++) {
            sr_judge_moment(&moments[i]);
        }
    }
    json_t *json = sr_review_json(moments, count, record, judgement);
    sr_buf_free(&list);
    return json;
}

void sr_add_reviewed_game(sr_buf *out, const sr_source *game, enum sr_format format,
                          const sr_lens *lens, const sr_reviewer *reviewer,
                          sr_judgement *judgement) {
    json_t *found = review(game->record, lens, reviewer, judgement);
    if (format == SR_TEXT) {
        sr_add_verdict_line(out, game, judgement, lens->colour);
        if (judgement->turns > 0) {
            sr_add_char(out, '\n');
            sr_add_review(out, found, game->record);
        }
        json_decref(found);
    } else if (format == SR_HTML) {
        json_t *page = sr_transcript_json(game, lens, true, judgement);
        json_object_set_new(page, "review", found);
        sr_add_page(out, page);
    } else {
        json_t *json = sr_verdict_json_for_seat(game, judgement, lens->seat);
        json_object_update_new(json, found);
        sr_add_json(out, json);
        sr_add_char(out, '\n');
    }
}
