/* sr-audit: check an event's reported results against its logs. */
#include <stdlib.h>
#include <sys/stat.h>

#include "audit/columns.h"
#include "audit/report.h"
#include "cli/games.h"
#include "cli/site.h"
#include "render/transcript.h"
#include "roster/people.h"
#include "roster/sheet.h"
#include "text/escape.h"

enum format { TEXT, JSON, HTML, CSV };

static sr_audit audit;
static struct {
    const char *format, *pages, *results, *aliases, *seeds, *sets, *variant, *rules, *best_of,
        *knockout_best_of, *points, *tiebreaks, *jobs;
} given = {.points = "3,1,0", .tiebreaks = "opponents,head-to-head"};

static const sr_option options[] = {
    {"results", 'r', "FILE", "CSV with round, player1, player2 and winner",
     .value = &given.results},
    {"columns", 0, "LIST", "other headings in it, as in winner=Victor", .value = &audit.columns},
    {"format", 'f', "FORMAT", "text (default), json, html, or csv for the standings",
     .value = &given.format},
    {"pages", 0, "DIR", "also write DIR/index.html and a page for each game",
     .value = &given.pages},
    {"aliases", 0, "FILE", "CSV of names in the app and registered names", .value = &given.aliases},
    {"seeds", 0, "FILE", "the event's commit and reveal lines, from sr-seed",
     .value = &given.seeds},
    {"sets", 0, "LIST", "the sets that the event allows", .value = &given.sets},
    {"variant", 0, "NAME", "the variant that the event is played under, or none",
     .value = &given.variant},
    {"rules", 0, "RULES", "of its seeded games: table (default) or app", .value = &given.rules},
    {"two-copies", 0, nullptr, "require two copies of every game", .flag = &audit.wants_two_copies},
    {"best-of", 0, "N", "the games in a match (default: 1)", .value = &given.best_of},
    {"knockout-best-of", 0, "N", "the same in the knockout", .value = &given.knockout_best_of},
    {"points", 0, "W,D,L[,B]", "for a win, draw, loss and bye (default: 3,1,0)",
     .value = &given.points},
    {"tiebreaks", 0, "LIST", "of opponents, head-to-head, omw, gw, ogw, wins, games, authority",
     .value = &given.tiebreaks},
    SR_JOBS_OPTION(&given.jobs),
    {}};

static const sr_tool tool = {
    .name = "sr-audit",
    .usage = "[OPTION]... --results FILE.csv PATH...",
    .summary = "Check an event's reported results against its logs, and rank the players.",
    .examples = "  sr-audit --results results.csv logs/\n"
                "  sr-audit --results results.csv --tiebreaks omw,gw,ogw --pages event logs/\n",
    .options = options,
    .least_operands = 1};

static sr_buf text, why;

static void read_points(void) {
    size_t count = 0;
    char *end = nullptr;
    for (const char *at = given.points; count < SR_POINT_KINDS && (!end || *end == ',');
         at = end + 1) {
        double points = audit.points[count++] = strtod(at, &end);
        if (end == at || !(points >= -1000 && points <= 1000)) {
            count = 0;
            break;
        }
    }
    if (count < SR_FOR_BYE || *end) {
        sr_fail("--points takes three numbers, such as 3,1,0, and may take a fourth for a bye");
    }
    audit.points[SR_FOR_BYE] = audit.points[count > SR_FOR_BYE ? SR_FOR_BYE : SR_FOR_WIN];
}

static void read_tiebreaks(void) {
    sr_add(&text, given.tiebreaks);
    char *rest = nullptr;
    unsigned seen = 0;
    for (char *name = strtok_r(sr_buf_text(&text), ", ", &rest); name;
         name = strtok_r(nullptr, ", ", &rest)) {
        enum sr_tiebreak tiebreak = sr_word_option("tie-break", name, sr_tiebreak_names);
        if (!(seen >> tiebreak & 1)) {
            audit.tiebreaks[audit.tiebreak_count++] = tiebreak;
        }
        seen |= 1U << tiebreak;
    }
}

static void read_rules(void) {
    audit.results_path = given.results;
    audit.has_pages = given.pages != nullptr;
    audit.sets = sr_sets_option(given.sets, 0);
    audit.variant = sr_variant_option(given.variant);
    audit.ruleset = sr_word_option("value of --rules", given.rules, SR_WORDS("table", "app"));
    audit.best_of[0] =
        (unsigned)sr_number_option("best-of", given.best_of, 1, SR_MATCH_GAME_LIMIT, 1);
    audit.best_of[1] = (unsigned)sr_number_option("knockout-best-of", given.knockout_best_of, 1,
                                                  SR_MATCH_GAME_LIMIT, audit.best_of[0]);
    if (!sr_check_mapping(audit.columns, &why)) {
        sr_fail("%s", sr_buf_text(&why));
    }
    read_points();
    read_tiebreaks();
}

static bool read_aliases(sr_audit *event, sr_span lines, sr_buf *cause) {
    return (event->aliases = sr_read_aliases(lines, cause)) != nullptr;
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

static void judge(void *, const sr_source *game, sr_results *results) {
    results->verdicts[SR_LEGAL]++; /* the findings decide the exit status */
    if (game->record->flaw.rule == SR_OK || !is_own_file(game->file)) {
        sr_judgement judgement;
        sr_replay(game->record, nullptr, &judgement);
        sr_describe_log(SR_APPEND(&results->out, sr_log), game, &judgement);
    }
}

static void keep(void *, sr_buf *logs) {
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

/* The games come first, so that the index never links to a page that is not there. */
static void make_page(const void *report, size_t number, sr_buf *name, sr_buf *page) {
    size_t games = SR_ITEM_COUNT(audit.logs, sr_log);
    const sr_log *log = number < games ? sr_log_at(&audit, number) : nullptr;
    if (!log) {
        sr_add(name, "index.html");
        sr_add_audit_page(page, report);
    } else if (!log->is_repeat && sr_add_page_name(name, log, number)) {
        sr_unpacker *unpacker = sr_allocate(1, sizeof *unpacker);
        sr_source game = {log->file, log->number, sr_open_record(unpacker, log)};
        sr_judgement judgement;
        sr_add_page(page, sr_replay_json(&game, &(sr_lens){.last = UINT64_MAX}, &judgement));
        sr_buf_free(&unpacker->entries);
        free(unpacker);
    }
}

static void print_report(json_t *report, enum format format) {
    text.length = 0;
    if (format == JSON) {
        sr_add_json(&text, json_incref(report));
        sr_add_char(&text, '\n');
    } else {
        (format == TEXT   ? sr_add_audit_text
         : format == HTML ? sr_add_audit_page
                          : sr_add_standings_csv)(&text, report);
    }
    sr_print(&text);
    if (format == CSV && sr_number_in(report, "open") > 0) {
        sr_warn("%s", sr_provisional_note);
    }
}

int main(int argc, char **argv) {
    sr_operands paths = sr_start_tool(&tool, argc, argv);
    if (!given.results) {
        sr_fail("usage: sr-audit %s; try --help", tool.usage);
    }
    enum format format =
        sr_word_option("format", given.format, SR_WORDS("text", "json", "html", "csv"));
    unsigned jobs = sr_jobs_option(given.jobs);
    sr_start_audit(&audit);
    read_rules();
    read_input(given.aliases, read_aliases);
    read_input(given.results, sr_read_results);
    read_input(given.seeds, read_seeds);
    if (given.pages) {
        sr_prepare_site(given.pages, SR_AUDIT_MARK);
    }
    sr_each_game(&(sr_game_job){.jobs = jobs,
                                .variant = sr_variant_tag(given.variant),
                                .on_game = judge,
                                .commit = keep},
                 paths);
    sr_run_audit(&audit);
    json_t *report = sr_audit_report(&audit);
    if (given.pages) {
        sr_write_site(
            &(sr_site){given.pages, report, SR_ITEM_COUNT(audit.logs, sr_log) + 1, make_page},
            jobs);
    }
    print_report(report, format);
    int status = status_of_findings();
    json_decref(report);
    sr_free_audit(&audit);
    return sr_finish_tool(status);
}
