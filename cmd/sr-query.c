/* sr-query: ready-made reports, or any SQL. */
#include <unistd.h>

#include "cards/names.h"
#include "cli/spool.h"
#include "cli/tool.h"
#include "cli/waiting.h"
#include "review/reviewer.h"
#include "store/answer.h"
#include "store/functions.h"
#include "store/reports.h"

static sr_filters filters;
static struct {
    const char *format, *sets, *variant, *card;
    bool sql;
} given;

static const sr_option options[] = {
    {"format", 'f', "FORMAT", "table (default), csv, json, or srl for the games' logs",
     .value = &given.format},
    {"player", 0, "NAME", "only this player's side of a game", .value = &filters.player},
    {"opponent", 0, "NAME", "only sides that faced this player", .value = &filters.opponent},
    {"event", 0, "TEXT", "only games with this Event tag", .value = &filters.event},
    {"source", 0, "KIND", "only real games, which have no seed, or recorded ones",
     .value = &filters.source},
    {"since", 0, "DATE", "only games from this day on, as YYYY-MM-DD", .value = &filters.since},
    {"until", 0, "DATE", "only games up to this day", .value = &filters.until},
    {"sets", 0, "LIST", "only games with all of these sets", .value = &given.sets},
    {"variant", 0, "NAME", "only games under this variant, or none", .value = &given.variant},
    {"card", 0, "NAME", "only sides that acquired this card", .value = &given.card},
    {"all", 0, nullptr, "list unfinished and rejected games too", .flag = &filters.all},
    {"sql", 0, nullptr, "print the report's SQL, and do not run it", .flag = &given.sql},
    {}};

static void add_reports(sr_buf *out) {
    sr_add(out, "\nReports:\n");
    for (const sr_report *report = sr_reports; report->name; report++) {
        sr_add_format(out, "  %-15s", report->name);
        sr_add_report_summary(out, report);
    }
}

static const sr_tool tool = {
    .name = "sr-query",
    .usage = "[OPTION]... DB REPORT|SQL",
    .summary = "Run a report, or any SQL that only reads, on a database of games.",
    .examples = "  sr-query games.db players\n"
                "  sr-query --format csv games.db 'SELECT ending, count(*) FROM games GROUP BY 1'\n"
                "  sr-query --format srl --card 'Blob World' games.db games | sr-show -\n",
    .options = options,
    .least_operands = 2,
    .most_operands = 2,
    .add_help = add_reports};

/* NULL for SQL, which is never one word. */
static const sr_report *report_named(const char *text) {
    const char *names[64] = {};
    for (size_t i = 0; sr_reports[i].name && i + 1 < SR_COUNT_OF(names); i++) {
        names[i] = sr_reports[i].name;
    }
    return strpbrk(text, " \t\n(") ? nullptr : &sr_reports[sr_word_option("report", text, names)];
}

static void read_filters(const sr_report *report, const char *sql, sr_buf *why) {
    filters.sets = sr_sets_option(given.sets, 0);
    filters.variant = sr_variant_tag(given.variant);
    sr_word_option("source", filters.source, (const char *const[]){"real", "recorded", nullptr});
    if ((filters.since && !sr_is_date(filters.since, true)) ||
        (filters.until && !sr_is_date(filters.until, true))) {
        sr_fail("--since and --until take a date such as 2027-01-31, 2027-01 or 2027");
    }
    if (given.card && !(filters.card = sr_card_named(sr_span_of(given.card)))) {
        sr_add_unknown_card(why, sr_span_of(given.card));
        sr_fail("%s", sr_buf_text(why));
    }
    if (!report &&
        (filters.player || filters.opponent || filters.event || filters.sets || filters.variant ||
         filters.card || filters.source || filters.since || filters.until)) {
        sr_fail("filters are for reports; in SQL, use WHERE");
    }
    if (report && strstr(sql, "(needs --player)") && !filters.player) {
        sr_fail("the %s report needs --player", report->name);
    }
}

/* A report that rests on reviews must not pass off some of the games as all. */
static void check_reviews(const sr_database *base, sr_buf *notes) {
    static sr_buf why;
    sr_review_count count = sr_count_reviews(base->sql.db, &filters, sr_review_edition(), &why);
    if (why.length > 0) {
        sr_fail("%s: %s", base->path, sr_buf_text(&why));
    }
    if (count.games > 0 && count.reviewed == 0) {
        sr_fail("this report needs reviews, and these games have none; run: sr-load --review %s",
                base->path);
    }
    if (count.games == 0) {
        sr_add(notes, "This report counts only finished games, and has none.\n");
    }
    if (count.reviewed < count.games) {
        sr_add_format(
            notes,
            "Games left out for want of a review: %lld of %lld; sr-load --review adds them.\n",
            count.games - count.reviewed, count.games);
    }
    if (count.outdated > 0) {
        sr_add_format(notes,
                      "Reviews by another edition of the reviewer: %lld of %lld; sr-load --review "
                      "renews them.\n",
                      count.outdated, count.reviewed);
    }
}

static void add_notes(sr_buf *notes, const sr_database *base, const sr_report *report) {
    const char *players[] = {filters.player, filters.opponent};
    for (size_t i = 0; i < SR_COUNT_OF(players); i++) {
        if (players[i]) {
            sr_note_if_unknown(notes, base->sql.db, players[i]);
        }
    }
    sr_add_report_caveats(notes, report);
}

int main(int argc, char **argv) {
    static const char *const formats[] = {"table", "csv", "json", "srl", nullptr};
    static sr_buf sql;
    static sr_buf why;
    static sr_buf notes;
    sr_operands operands = sr_start_tool(&tool, argc, argv);
    enum sr_answer_format format = sr_word_option("format", given.format, formats);
    const sr_report *report = report_named(operands.items[1]);
    if (report) {
        sr_add_report_sql(&sql, report);
    } else {
        sr_add(&sql, operands.items[1]);
    }
    if (given.sql) {
        sr_print(&sql);
        return sr_finish_tool(SR_EXIT_OK);
    }
    if (format == SR_ANSWER_SRL && isatty(STDOUT_FILENO)) {
        sr_fail("a .srl is not text; pipe it to sr-show -");
    }
    read_filters(report, sr_buf_text(&sql), &why);
    static sr_database base = {.waits = sr_wait_for_database};
    base.path = operands.items[0];
    if (!sr_open_database(&base, false)) {
        sr_fail("%s: %s", base.path, sr_buf_text(&base.sql.why));
    }
    if (report) {
        add_notes(&notes, &base, report);
    }
    if (report && strstr(sr_buf_text(&sql), "(needs reviews)")) {
        check_reviews(&base, &notes);
    }
    sqlite3_stmt *query = sr_prepare_query(base.sql.db, sr_buf_text(&sql), &filters, &why);
    bool answered = query && sr_print_answer(query, format, sr_spool, &why);
    sqlite3_finalize(query);
    sr_close_database(&base);
    sr_drain_spool();
    if (!answered) {
        sr_fail("%s: %s", operands.items[0], sr_buf_text(&why));
    }
    fputs(sr_buf_text(&notes), format == SR_ANSWER_TABLE ? stdout : stderr);
    return sr_finish_tool(SR_EXIT_OK);
}
