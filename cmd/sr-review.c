/* sr-review: win chances, turning points and mistakes. */
#include "cli/pool.h"
#include "cli/showing.h"
#include "render/verdict.h"
#include "review/review.h"
#include "text/escape.h"

static bool chances_only;

typedef struct {
    sr_moment *next, *end;
} queue;

static bool take(void *context, void *slot) {
    queue *q = context;
    *(sr_moment **)slot = q->next;
    return q->next < q->end && q->next++;
}

static void judge(void *context, void *slot) {
    (void)context;
    sr_moment *moment = *(sr_moment **)slot;
    moment->may_have_missed_win &= !chances_only;
    if (!chances_only || !moment->action.verb) {
        sr_judge_moment(moment);
    }
}

static json_t *review(const sr_record *record, const sr_lens *lens, unsigned jobs,
                      sr_judgement *judgement) {
    sr_buf list = {0};
    sr_buf_reserve(&list, 0);
    sr_list_moments(&list, record, lens->seat, judgement);
    queue q = {SR_ITEMS(list, sr_moment),
               SR_ITEMS(list, sr_moment) + SR_ITEM_COUNT(list, sr_moment)};
    while (q.next < q.end && !sr_shows_turn(lens, q.next->state.turn)) {
        q.next++;
    }
    while (q.next < q.end && !sr_shows_turn(lens, q.end[-1].state.turn)) {
        q.end--;
    }
    const sr_moment *first = q.next;
    sr_run_pool(&(sr_pool){&q, sizeof(sr_moment *), take, judge, NULL, NULL}, jobs);
    json_t *json = sr_review_json(first, (size_t)(q.end - first), record, judgement);
    sr_buf_free(&list);
    return json;
}

static void render(sr_buf *out, const sr_source *game, enum sr_format format, const sr_lens *lens,
                   unsigned jobs, sr_judgement *judgement) {
    json_t *found = review(game->record, lens, jobs, judgement);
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

int main(int argc, char **argv) {
    sr_show_options given = {0};
    const sr_option options[] = {
        SR_SHOW_OPTIONS(given),
        {"chances", 0, NULL, "only the win chances, which is quicker", .flag = &chances_only},
        {0}};
    const sr_tool tool = {.name = "sr-review",
                          .usage = "[OPTION]... PATH...",
                          .summary = "Find where a Star Realms game was won and lost.",
                          .examples = "  sr-review last-night.txt\n"
                                      "  sr-review --format html last-night.txt > review.html\n",
                          .options = options,
                          .least_operands = 1};
    return sr_show_games(&given, sr_start_tool(&tool, argc, argv), render, true);
}
