/* sr-review: win chances, turning points and mistakes. */
#include "cli/pool.h"
#include "cli/showing.h"
#include "review/reviewer.h"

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
    sr_judge_moment(*(sr_moment **)slot);
}

static void judge_all(sr_moment *moments, size_t count, unsigned jobs) {
    queue q = {moments, moments + count};
    sr_run_pool(&(sr_pool){&q, sizeof(sr_moment *), take, judge, NULL, NULL}, jobs);
}

static void render(sr_buf *out, const sr_source *game, enum sr_format format, const sr_lens *lens,
                   unsigned jobs, sr_judgement *judgement) {
    const sr_reviewer reviewer = {chances_only, judge_all, jobs};
    sr_add_reviewed_game(out, game, format, lens, &reviewer, judgement);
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
