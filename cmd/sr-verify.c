/* sr-verify: replay logs and judge them. */
#include "cli/games.h"
#include "cli/progress.h"
#include "cli/spool.h"
#include "render/junit.h"
#include "render/verdict.h"
#include "replay/coverage.h"
#include "text/escape.h"

enum format { TEXT, JSON, TAP, JUNIT };

typedef struct {
    enum format format;
    bool quiet, colour, expect, covers;
    sr_coverage coverage;
    atomic_ullong tests;
} verifier;

/* A golden log may stand for a rejection. Its tag counts only when the user says so. */
static bool passes(const verifier *v, const sr_record *record, sr_judgement *judgement) {
    const char *expected = v->expect ? sr_tag_value(record, "Expect") : nullptr;
    sr_fault *fault = &judgement->fault;
    if (expected && fault->rule == SR_OK) {
        sr_buf why = {};
        sr_add_format(&why, "a rejection under %s is expected, but the game is legal", expected);
        sr_copy_fitting(fault->message, sizeof fault->message, sr_buf_text(&why));
        sr_buf_free(&why);
        fault->rule = SR_RULE_CHECKPOINT;
        judgement->verdict = SR_DIVERGED;
        return false;
    }
    return expected ? strcmp(expected, sr_rule_name(fault->rule)) == 0 : fault->rule == SR_OK;
}

static void verify(void *context, const sr_source *game, sr_results *results) {
    verifier *v = context;
    double start = v->format == JUNIT ? sr_seconds() : 0;
    sr_judgement judgement;
    if (v->covers) {
        sr_replay_covering(game->record, &v->coverage, &judgement);
    } else {
        sr_replay(game->record, nullptr, &judgement);
    }
    bool passed = passes(v, game->record, &judgement);
    results->verdicts[passed ? SR_LEGAL : judgement.verdict]++;
    if (passed && v->quiet && v->format <= JSON) {
        return;
    }
    if (v->format == TEXT) {
        sr_add_verdict_line(&results->out, game, &judgement, v->colour);
    } else if (v->format == JSON) {
        sr_add_json(&results->out, sr_verdict_json(game, &judgement));
        sr_add_char(&results->out, '\n');
    } else if (v->format == TAP) {
        sr_add_tap(&results->out, game, &judgement, passed);
        v->tests++;
    } else {
        sr_add_junit_case(&results->out, game, &judgement, passed, sr_seconds() - start);
    }
}

/* JUnit has its counts above its cases. */
static void hold_cases(void *, sr_buf *out) {
    sr_hold_back(out);
}

static void print_suite(sr_buf *out, const sr_game_job *job, double seconds) {
    sr_open_junit(out, job->verdicts, seconds);
    sr_print(out);
    sr_drain_spool();
}

static void add_closing(sr_buf *out, const verifier *v, const sr_game_job *job) {
    if (v->format == TAP) {
        sr_add_format(out, "1..%llu\n", (unsigned long long)v->tests);
    } else if (v->format == JUNIT) {
        sr_close_junit(out);
    } else if (v->format == TEXT && !v->quiet) {
        sr_add_tally(out, job->verdicts);
        sr_add(out, v->expect ? " (an expected rejection counts as legal)\n" : "\n");
    }
}

int main(int argc, char **argv) {
    static const char *const formats[] = {"text", "json", "tap", "junit", nullptr};
    static verifier v;
    const char *format = nullptr;
    const char *jobs = nullptr;
    const char *games = nullptr;
    const char *sets = nullptr;
    const char *variant = nullptr;
    const sr_option options[] = {
        {"format", 'f', "FORMAT", "text (default), json, tap or junit", .value = &format},
        {"quiet", 'q', nullptr, "print only the games that are not legal", .flag = &v.quiet},
        SR_JOBS_OPTION(&jobs),
        SR_GAME_OPTION(&games),
        SR_VARIANT_OPTION(&variant),
        {"expect", 0, nullptr, "pass a game that breaks the rule in its Expect tag",
         .flag = &v.expect},
        {"coverage", 0, nullptr, "list the abilities and rules that the logs leave out",
         .flag = &v.covers},
        {"sets", 0, "LIST", "the sets to cover (default: all)", .value = &sets},
        {}};
    const sr_tool tool = {.name = "sr-verify",
                          .usage = "[OPTION]... PATH...",
                          .summary = "Replay Star Realms logs, in any form, and judge them.",
                          .examples = "  sr-verify last-night.txt\n"
                                      "  sr-verify --quiet logs/\n"
                                      "  sr-verify --format junit goldens/ > report.xml\n",
                          .options = options,
                          .least_operands = 1};
    sr_operands paths = sr_start_tool(&tool, argc, argv);
    v.format = sr_word_option("format", format, formats);
    v.colour = sr_wants_colour(stdout);
    sr_set_mask covered = sr_sets_option(sets, sr_all_sets());
    sr_game_job job = {.context = &v,
                       .jobs = sr_jobs_option(jobs),
                       .variant = sr_variant_tag(variant),
                       .on_game = verify,
                       .commit = v.format == JUNIT ? hold_cases : nullptr};
    sr_range_option("game", games, &job.first, &job.last);
    sr_buf out = {};
    double start = sr_seconds();
    int status = sr_each_game(&job, paths);
    if (v.format == JUNIT) {
        print_suite(&out, &job, sr_seconds() - start);
    }
    add_closing(&out, &v, &job);
    sr_print(&out);
    if (v.covers && sr_add_uncovered(&out, &v.coverage, covered) > 0) {
        status = status ? status : SR_EXIT_FINDINGS;
        fputs(sr_buf_text(&out), v.format == TEXT ? stdout : stderr);
    }
    sr_buf_free(&out);
    return sr_finish_tool(status);
}
