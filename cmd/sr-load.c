/* sr-load: load games into SQLite. */
#include <stdlib.h>

#include "cli/games.h"
#include "store/loader.h"

typedef struct {
    const char *path;
    bool no_actions;
    sr_loader loader;
} loading;

static void replay(void *context, const sr_source *game, sr_results *results) {
    sr_judgement judgement;
    sr_add_game_rows(&results->out, game, !((const loading *)context)->no_actions, &judgement);
    sr_note_verdict(results, game, &judgement, true);
}

static _Noreturn void give_up(loading *l) {
    sr_warn("%s: cannot load: %s", l->path, sqlite3_errmsg(l->loader.db));
    sr_close_loader(&l->loader);
    exit(SR_EXIT_TROUBLE);
}

/* The database is opened with the first game, so that a run with none leaves no file. */
static void store(void *context, sr_buf *rows) {
    static sr_buf why;
    loading *l = context;
    if (rows->length == 0) {
        return;
    }
    if (!l->loader.db) {
        sqlite3 *db = sr_open_database(l->path, true, &why);
        if (!db) {
            sr_fail("%s: %s", l->path, sr_buf_text(&why));
        }
        if (!sr_start_loader(&l->loader, db)) {
            give_up(l);
        }
    }
    if (!sr_load_rows(&l->loader, rows)) {
        give_up(l);
    }
}

int main(int argc, char **argv) {
    static loading l;
    const char *jobs = NULL;
    const sr_option options[] = {
        {"no-actions", 0, NULL, "leave the actions table empty", .flag = &l.no_actions},
        SR_JOBS_OPTION(&jobs),
        {0}};
    const sr_tool tool = {.name = "sr-load",
                          .usage = "[OPTION]... DB PATH...",
                          .summary =
                              "Verify Star Realms games and load them into SQLite, each once.",
                          .examples = "  sr-load games.db logs/\n"
                                      "  sr-load --no-actions slim.db games.srl\n",
                          .options = options,
                          .least_operands = 2};
    sr_operands operands = sr_start_tool(&tool, argc, argv);
    l.path = operands.items[0];
    sr_game_job job = {
        .context = &l, .jobs = sr_jobs_option(jobs), .on_game = replay, .commit = store};
    sr_catch_interrupts();
    int status = sr_each_game(&job, (sr_operands){operands.items + 1, operands.count - 1});
    if (l.loader.db && !sr_commit_loader(&l.loader)) {
        give_up(&l);
    }
    sr_close_loader(&l.loader);
    sr_buf out = {0};
    sr_add_tally(&out, job.verdicts);
    sr_add_format(&out, "; %llu added, %llu already there\n", (unsigned long long)l.loader.added,
                  (unsigned long long)l.loader.known);
    sr_print(&out);
    sr_buf_free(&out);
    return sr_finish_tool(status);
}
