#include "cli/showing.h"

typedef struct {
    enum sr_format format;
    sr_lens lens;
    unsigned jobs;
    sr_renderer *render;
    uint64_t pages;
} showing;

enum sr_format sr_format_option(const char *value, bool traces) {
    const char *const formats[] = {SR_FORMAT_NAMES, traces ? "trace" : nullptr, nullptr};
    return sr_word_option("format", value, formats);
}

static void show(void *context, const sr_source *game, sr_results *results) {
    showing *s = context;
    if (s->format == SR_HTML && s->pages++ > 0) {
        sr_add(&results->messages,
               s->pages == 2
                   ? "a page holds one game, and this is the first; --game picks another\n"
                   : "");
        return;
    }
    sr_judgement judgement;
    s->render(&results->out, game, s->format, &s->lens, s->jobs, &judgement);
    if (s->format == SR_HTML && judgement.turns > 0 && s->lens.first > judgement.turns) {
        sr_add_format(&results->messages, "those turns are not in this game, whose last is %d\n",
                      judgement.turns);
    }
    sr_note_verdict(results, game, &judgement,
                    s->format != SR_TEXT || judgement.verdict >= SR_UNSUPPORTED);
}

int sr_show_games(const sr_show_options *given, sr_operands paths, sr_renderer *render,
                  bool one_by_one) {
    showing s = {.format = sr_format_option(given->format, given->traces),
                 .jobs = sr_jobs_option(given->jobs),
                 .render = render};
    if (s.format == SR_TRACE && (given->seat || given->turns)) {
        sr_fail(
            "a trace holds the whole game and its seed; for --seat or --turns use --format json");
    }
    s.lens.seat = (unsigned)sr_number_option("seat", given->seat, 1, 2, 0);
    s.lens.colour = sr_wants_colour(stdout);
    sr_range_option("turns", given->turns, &s.lens.first, &s.lens.last);
    sr_game_job job = {.context = &s,
                       .jobs = s.format == SR_HTML ? 1 : s.jobs,
                       .is_slow = one_by_one,
                       .variant = sr_variant_tag(given->variant),
                       .on_game = show};
    sr_range_option("game", given->games, &job.first, &job.last);
    if (s.format == SR_HTML && job.last > job.first) {
        job.last = job.first + 1;
    }
    return sr_finish_tool(sr_each_game(&job, paths));
}
