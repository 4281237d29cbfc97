/* sr-load: load games into SQLite. */
#include <stdlib.h>

#include "cli/games.h"
#include "cli/progress.h"
#include "cli/waiting.h"
#include "roster/people.h"
#include "roster/sheet.h"
#include "store/functions.h"
#include "store/loader.h"

static struct {
    const char *aliases, *variant, *jobs;
    sr_tag tags[SR_GAME_TAGS];
    bool no_actions;
} given = {.tags = {{"Event"}, {"Round"}, {"Date"}}};

static const sr_option options[] = {
    {"aliases", 0, "FILE", "CSV of names in the app and registered names", .value = &given.aliases},
    {"event", 0, "TEXT", "the event of the games that name none", .value = &given.tags[0].value},
    {"round", 0, "TEXT", "likewise their round", .value = &given.tags[1].value},
    {"date", 0, "DATE", "and their date, as YYYY-MM-DD", .value = &given.tags[2].value},
    SR_VARIANT_OPTION(&given.variant),
    {"no-actions", 0, NULL, "leave the actions table empty", .flag = &given.no_actions},
    SR_JOBS_OPTION(&given.jobs),
    {0}};

static const sr_tool tool = {
    .name = "sr-load",
    .usage = "[OPTION]... DB PATH...",
    .summary = "Verify Star Realms games and load them into SQLite, each once.",
    .examples = "  sr-load games.db logs/\n"
                "  sr-load --event League --date 2027-01-04 --aliases names.csv games.db logs/\n",
    .options = options,
    .least_operands = 2};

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

static void replay(void *context, const sr_source *game, sr_results *results) {
    (void)context;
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
static void store(void *context, sr_buf *rows) {
    (void)context;
    if (rows->length == 0) {
        return;
    }
    insist(loader.base.sql.db || sr_start_loader(&loader, aliases), "");
    insist(sr_load_rows(&loader, rows), "cannot load: ");
    char *rest = NULL;
    for (char *line = strtok_r(sr_buf_text(&loader.warnings), "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        sr_clear_progress();
        sr_warn("%s", line);
    }
    loader.warnings.length = 0;
}

static void print_summary(const sr_game_job *job) {
    sr_buf out = {0};
    sr_add_tally(&out, job->verdicts);
    sr_add_format(&out, "; %llu added, %llu already there", (unsigned long long)loader.added,
                  (unsigned long long)loader.known + loader.completed + loader.copies);
    if (loader.copies || loader.completed) {
        sr_add_format(&out, " (%llu kept as another copy, %llu completed)",
                      (unsigned long long)loader.copies, (unsigned long long)loader.completed);
    }
    sr_add(&out, loader.base.was_older ? "; the database was upgraded\n" : "\n");
    sr_print(&out);
    sr_buf_free(&out);
}

int main(int argc, char **argv) {
    sr_operands operands = sr_start_tool(&tool, argc, argv);
    loader.base.path = operands.items[0];
    read_options();
    sr_game_job job = {.jobs = sr_jobs_option(given.jobs),
                       .variant = sr_variant_tag(given.variant),
                       .on_game = replay,
                       .commit = store};
    sr_catch_interrupts();
    int status = sr_each_game(&job, (sr_operands){operands.items + 1, operands.count - 1});
    insist(!loader.base.sql.db || sr_commit_loader(&loader), "cannot load: ");
    sr_close_database(&loader.base);
    print_summary(&job);
    return sr_finish_tool(status);
}
