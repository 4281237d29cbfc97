/* sr-audit: check an event's reported results against its logs. */
#include <stdlib.h>
#include <sys/stat.h>

#include "audit/audit.h"
#include "cli/showing.h"
#include "roster/people.h"
#include "roster/sheet.h"
#include "text/escape.h"

static struct {
    const char *format, *results, *aliases, *seeds, *sets, *best_of, *points, *tiebreaks, *jobs;
} given = {.points = "3,1,0", .tiebreaks = "opponents,head-to-head"};

static const sr_option options[] = {
    {"results", 'r', "FILE", "CSV with round, player1, player2 and winner",
     .value = &given.results},
    SR_FORMAT_OPTION(&given.format),
    {"aliases", 0, "FILE", "CSV of names in the app and registered names", .value = &given.aliases},
    {"seeds", 0, "FILE", "the event's commit and reveal lines, from sr-seed",
     .value = &given.seeds},
    {"sets", 0, "LIST", "the sets that the event allows (default: all)", .value = &given.sets},
    {"best-of", 0, "N", "the games in a match (default: 1)", .value = &given.best_of},
    {"points", 0, "W,D,L", "for a win, a draw and a loss (default: 3,1,0)", .value = &given.points},
    {"tiebreaks", 0, "LIST", "of opponents, head-to-head, wins, games, authority",
     .value = &given.tiebreaks},
    SR_JOBS_OPTION(&given.jobs),
    {0}};

static const sr_tool tool = {
    .name = "sr-audit",
    .usage = "[OPTION]... --results FILE.csv PATH...",
    .summary = "Check an event's reported results against its logs, and rank the players.",
    .examples = "  sr-audit --results results.csv logs/\n"
                "  sr-audit --results results.csv --sets core --format html logs/ > event.html\n",
    .options = options,
    .least_operands = 1};

static sr_audit audit;
static sr_buf text, why;

static void read_scoring(void) {
    const char *at = given.points;
    for (int i = 0; i < 3; i++) {
        char *end;
        audit.points[i] = strtod(at, &end);
        if (end == at || *end != (i < 2 ? ',' : '\0') ||
            !(audit.points[i] >= -1000 && audit.points[i] <= 1000)) {
            sr_fail("--points takes three numbers, such as 3,1,0");
        }
        at = end + 1;
    }
    sr_add(&text, given.tiebreaks);
    char *rest = NULL;
    unsigned seen = 0;
    for (char *name = strtok_r(sr_buf_text(&text), ", ", &rest); name;
         name = strtok_r(NULL, ", ", &rest)) {
        enum sr_tiebreak tiebreak = sr_word_option("tie-break", name, sr_tiebreak_names);
        if (!(seen >> tiebreak & 1)) {
            audit.tiebreaks[audit.tiebreak_count++] = tiebreak;
        }
        seen |= 1U << tiebreak;
    }
}

static bool read_aliases(sr_audit *event, sr_span lines, sr_buf *cause) {
    return (event->aliases = sr_read_aliases(lines, cause)) != NULL;
}

static bool read_seeds(sr_audit *event, sr_span lines, sr_buf *cause) {
    static sr_parties parties;
    event->parties = &parties;
    return sr_read_parties(&parties, lines, cause) && sr_check_parties(&parties, cause);
}

static void read_input(const char *path, bool (*read)(sr_audit *, sr_span, sr_buf *)) {
    text.length = 0;
    if (path) {
        sr_read_file(&text, path, SR_SHEET_LIMIT);
        if (!read(&audit, (sr_span){text.data, text.length}, &why)) {
            sr_fail("%s:%s", path, sr_buf_text(&why));
        }
    }
}

/* The event's own files often lie in the folder of logs. */
static bool is_own_file(const char *path) {
    const char *own[] = {given.results, given.aliases, given.seeds};
    struct stat a;
    struct stat b;
    for (size_t i = 0; i < SR_COUNT_OF(own); i++) {
        if (own[i] && stat(own[i], &a) == 0 && stat(path, &b) == 0 && a.st_dev == b.st_dev &&
            a.st_ino == b.st_ino) {
            return true;
        }
    }
    return false;
}

static void judge(void *context, const sr_source *game, sr_results *results) {
    (void)context;
    results->verdicts[SR_LEGAL]++; /* the findings decide the exit status */
    if (game->record->flaw.rule == SR_OK || !is_own_file(game->file)) {
        sr_judgement judgement;
        sr_replay(game->record, NULL, &judgement);
        sr_describe_log(SR_APPEND(&results->out, sr_log), game, &judgement);
    }
}

static void keep(void *context, sr_buf *logs) {
    (void)context;
    sr_add_bytes(&audit.logs, logs->data, logs->length);
}

static int status_of_findings(void) {
    int status = SR_EXIT_OK;
    for (size_t i = 0; i < json_array_size(audit.findings); i++) {
        const json_t *finding = json_array_get(audit.findings, i);
        const char *kind = json_string_value(json_object_get(finding, "kind"));
        bool unjudged = strcmp(kind, "unsupported") == 0 || strcmp(kind, "unreadable") == 0;
        if (json_is_null(json_object_get(finding, "ruling")) && status < SR_EXIT_TROUBLE) {
            status = unjudged ? SR_EXIT_TROUBLE : SR_EXIT_FINDINGS;
        }
    }
    return status;
}

int main(int argc, char **argv) {
    sr_operands paths = sr_start_tool(&tool, argc, argv);
    if (!given.results) {
        sr_fail("usage: sr-audit %s; try --help", tool.usage);
    }
    enum sr_format format = sr_format_option(given.format);
    sr_start_audit(&audit);
    audit.results_path = given.results;
    audit.sets = sr_sets_option(given.sets, sr_all_sets());
    audit.best_of = (unsigned)sr_number_option("best-of", given.best_of, 1, SR_MATCH_GAME_LIMIT, 1);
    read_scoring();
    read_input(given.aliases, read_aliases);
    read_input(given.results, sr_read_results);
    read_input(given.seeds, read_seeds);
    sr_each_game(
        &(sr_game_job){.jobs = sr_jobs_option(given.jobs), .on_game = judge, .commit = keep},
        paths);
    sr_pair_logs(&audit);
    sr_check_event(&audit);
    json_t *report = sr_audit_report(&audit);
    text.length = 0;
    if (format == SR_JSON) {
        sr_add_json(&text, json_incref(report));
        sr_add_char(&text, '\n');
    } else {
        (format == SR_TEXT ? sr_add_audit_text : sr_add_audit_page)(&text, report);
    }
    sr_print(&text);
    int status = status_of_findings();
    json_decref(report);
    sr_free_audit(&audit);
    return sr_finish_tool(status);
}
