/* sr-load: load games into SQLite. */
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/due_reviews.h"
#include "cli/games.h"
#include "cli/progress.h"
#include "cli/waiting.h"
#include "roster/people.h"
#include "roster/sheet.h"
#include "store/functions.h"
#include "store/loader.h"
#include "store/reviews.h"

static struct {
    const char *aliases, *variant, *jobs;
    sr_tag tags[SR_GAME_TAGS];
    bool no_actions, review;
} given = {.tags = {{"Event"}, {"Round"}, {"Date"}}};

static const sr_option options[] = {
    {"aliases", 0, "FILE", "CSV of names in the app and registered names", .value = &given.aliases},
    {"event", 0, "TEXT", "the event of the games that name none", .value = &given.tags[0].value},
    {"round", 0, "TEXT", "likewise their round", .value = &given.tags[1].value},
    {"date", 0, "DATE", "and their date, as YYYY-MM-DD", .value = &given.tags[2].value},
    SR_VARIANT_OPTION(&given.variant),
    {"no-actions", 0, nullptr, "leave the actions table empty", .flag = &given.no_actions},
    {"review", 0, nullptr, "store reviews of the games; with no PATH, of all in DB",
     .flag = &given.review},
    SR_JOBS_OPTION(&given.jobs),
    {}};

static const sr_tool tool = {
    .name = "sr-load",
    .usage = "[OPTION]... DB PATH...",
    .summary = "Verify Star Realms games and load them into SQLite, each once.",
    .examples = "  sr-load games.db logs/\n"
                "  sr-load --review games.db last-night.txt\n"
                "  sr-load --event League --date 2027-01-04 --aliases names.csv games.db logs/\n",
    .options = options,
    .least_operands = 1};

static sr_loader loader = {.base.waits = sr_wait_for_database};
static json_t *aliases;

static void read_options(void) {
    static sr_buf text;
    static sr_buf why;
    static const char *const option_names[SR_GAME_TAGS] = {"event", "round", "date"};
    for (int i = 0; i < SR_GAME_TAGS; i++) {
        sr_text_option(option_names[i], given.tags[i].value, SR_VALUE_LIMIT);
    }
    if (given.tags[2].value && !sr_is_date(given.tags[2].value, false)) {
        sr_fail("--date takes a day such as 2027-01-31");
    }
    if (given.aliases) {
        sr_read_file(&text, given.aliases, SR_SHEET_LIMIT);
        aliases = sr_read_aliases((sr_span){text.data, text.length}, &why);
    }
    if (why.length > 0) {
        sr_fail("%s:%s", given.aliases, sr_buf_text(&why));
    }
}

static void replay(void *, const sr_source *game, sr_results *results) {
    sr_tag tags[SR_TAG_LIMIT];
    sr_record record = *game->record;
    sr_add_missing_tags(&record, tags, given.tags, SR_GAME_TAGS);
    sr_judgement judgement;
    sr_add_game_rows(&results->out, &(sr_source){game->file, game->number, &record},
                     !given.no_actions, &judgement);
    sr_note_verdict(results, game, &judgement, true);
}

static void insist(bool is_sound, const char *doing) {
    if (!is_sound) {
        sr_clear_progress();
        sr_warn("%s: %s%s", loader.base.path,
                sr_interrupted() ? "interrupted while waiting: " : doing,
                sr_buf_text(&loader.base.sql.why));
        sr_close_database(&loader.base);
        exit(SR_EXIT_TROUBLE);
    }
}

/* The database is opened with the first game, so that a run with none leaves no file. */
static void store(void *, sr_buf *rows) {
    if (rows->length == 0) {
        return;
    }
    insist(loader.base.sql.db || sr_start_loader(&loader, aliases), "");
    insist(sr_load_rows(&loader, rows), "cannot load: ");
    char *rest = nullptr;
    for (char *line = strtok_r(sr_buf_text(&loader.warnings), "\n", &rest); line;
         line = strtok_r(nullptr, "\n", &rest)) {
        sr_clear_progress();
        sr_warn("%s", line);
    }
    loader.warnings.length = 0;
}

static void add_loaded(sr_buf *out, const sr_game_job *job) {
    sr_add_tally(out, job->verdicts);
    sr_add_format(out, "; %llu added, %llu already there", (unsigned long long)loader.added,
                  (unsigned long long)loader.known + loader.completed + loader.copies);
    if (loader.copies || loader.completed) {
        sr_add_format(out, " (%llu kept as another copy, %llu completed)",
                      (unsigned long long)loader.copies, (unsigned long long)loader.completed);
    }
}

static int load(sr_operands paths, unsigned jobs, sr_buf *summary) {
    sr_game_job job = {
        .jobs = jobs, .variant = sr_variant_tag(given.variant), .on_game = replay, .commit = store};
    loader.wants_reviews = given.review;
    int status = sr_each_game(&job, paths);
    add_loaded(summary, &job);
    return status;
}

/* With nothing to load, a missing database is not made. */
static int take_stored_games(sr_buf *summary) {
    if (access(loader.base.path, F_OK) != 0) {
        sr_fail("%s: cannot open: %s", loader.base.path, strerror(errno));
    }
    insist(sr_start_loader(&loader, aliases), "");
    long long games = sr_want_all_reviews(&loader.base.sql);
    sr_add_format(summary, "%lld game%s stored", games, games == 1 ? "" : "s");
    return SR_EXIT_OK;
}

/* This follows the loading, so that of a game's copies only the fullest costs a review. False if a
 * game is left without one. */
static bool review_games(unsigned jobs, sr_buf *summary) {
    sr_review_tally tally = sr_review_due_games(&loader.base.sql, jobs);
    insist(!sr_sql_failed(&loader.base.sql), "cannot store a review: ");
    if (sr_interrupted()) {
        sr_warn("interrupted; the same command goes on with the reviews");
    }
    sr_add_format(summary, "; %llu reviewed", (unsigned long long)tally.kept);
    return !tally.refused && !sr_interrupted();
}

int main(int argc, char **argv) {
    static sr_buf summary;
    sr_operands operands = sr_start_tool(&tool, argc, argv);
    sr_operands paths = {operands.items + 1, operands.count - 1};
    if (paths.count == 0 && !given.review) {
        sr_fail("usage: %s %s; try --help", tool.name, tool.usage);
    }
    loader.base.path = operands.items[0];
    read_options();
    unsigned jobs = sr_jobs_option(given.jobs);
    sr_catch_interrupts();
    int status = paths.count > 0 ? load(paths, jobs, &summary) : take_stored_games(&summary);
    insist(!loader.base.sql.db || sr_commit_loader(&loader), "cannot load: ");
    if (given.review && loader.base.sql.db && !sr_interrupted() && !review_games(jobs, &summary)) {
        status = SR_EXIT_TROUBLE;
    }
    sr_close_database(&loader.base);
    sr_add(&summary, loader.base.was_older ? "; the database was upgraded\n" : "\n");
    sr_print(&summary);
    return sr_finish_tool(status);
}
