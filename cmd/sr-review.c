/* sr-review: win chances, turning points and mistakes. */
#include "cli/pool.h"
#include "cli/showing.h"
#include "render/verdict.h"
#include "review/reviewer.h"

static bool chances_only;
static const char *what_if;
static bool has_refused;

typedef struct {
    sr_moment *moments;
    size_t count;
    _Atomic size_t next;
} queue;

static bool is_any_left(void *context, void *) {
    const queue *q = context;
    return q->next < q->count;
}

/* A few moments take most of the time. Handed out in order, each would hold up the other threads.
 */
static void judge_what_is_left(void *context, void *) {
    queue *q = context;
    for (size_t i = q->next++; i < q->count; i = q->next++) {
        sr_judge_moment(&q->moments[i]);
    }
}

static void judge_all(sr_moment *moments, size_t count, unsigned jobs) {
    queue q = {moments, count};
    sr_run_pool(&(sr_pool){&q, 1, is_any_left, judge_what_is_left}, jobs);
}

/* 0 for the end of the log. */
static unsigned turn_asked(void) {
    return strcmp(what_if, "end") == 0
               ? 0
               : (unsigned)sr_number_option("what-if", what_if, 1, SR_TURN_LIMIT, 0);
}

static void rank_options(sr_buf *out, const sr_source *game, enum sr_format format,
                         const sr_lens *lens, unsigned, sr_judgement *judgement) {
    sr_buf text = {};
    if (sr_add_what_if(&text, game, format, lens, turn_asked(), judgement)) {
        sr_add_bytes(out, text.data, text.length);
    } else if (judgement->turns > 0) {
        sr_warn("%s: game %llu: %s", game->file, (unsigned long long)game->number,
                sr_buf_text(&text));
        has_refused = true;
    }
    if (format == SR_TEXT && judgement->verdict != SR_LEGAL &&
        judgement->verdict < SR_UNSUPPORTED) {
        sr_add_verdict_line(out, game, judgement, lens->colour);
    }
    sr_buf_free(&text);
}

static int ask_what_if(const sr_show_options *given, sr_operands paths) {
    if (given->turns || chances_only || sr_format_option(given->format, false) == SR_HTML) {
        sr_fail("--what-if gives text or JSON for one turn, without --turns or --chances");
    }
    turn_asked();
    int status = sr_show_games(given, paths, rank_options, true);
    return has_refused ? SR_EXIT_TROUBLE : status;
}

static void render(sr_buf *out, const sr_source *game, enum sr_format format, const sr_lens *lens,
                   unsigned jobs, sr_judgement *judgement) {
    const sr_reviewer reviewer = {chances_only, judge_all, jobs};
    sr_add_reviewed_game(out, game, format, lens, &reviewer, judgement);
}

int main(int argc, char **argv) {
    sr_show_options given = {};
    const sr_option options[] = {
        SR_SHOW_OPTIONS(given),
        {"chances", 0, nullptr, "only the win chances, which is quicker", .flag = &chances_only},
        {"what-if", 0, "TURN|end", "rank the options at that turn, or where the log stops",
         .value = &what_if},
        {}};
    const sr_tool tool = {.name = "sr-review",
                          .usage = "[OPTION]... PATH...",
                          .summary = "Find where a Star Realms game was won and lost.",
                          .examples = "  sr-review last-night.txt\n"
                                      "  sr-review --what-if 5 last-night.txt\n"
                                      "  sr-review --format html last-night.txt > review.html\n",
                          .options = options,
                          .least_operands = 1};
    sr_operands paths = sr_start_tool(&tool, argc, argv);
    return what_if ? ask_what_if(&given, paths) : sr_show_games(&given, paths, render, true);
}
