/* sr-convert: change a log's form; pack, select, anonymise. */
#include "cli/games.h"
#include "cli/log_output.h"
#include "log/pack.h"
#include "roster/people.h"
#include "table/excerpt.h"
#include "table/scribe.h"
#include "text/escape.h"

static const char *const verdict_names[] = {"legal", "illegal", "diverged", nullptr};

static struct {
    const char *output, *format, *games, *player, *verdict, *checks, *variant, *position;
    bool force, anonymise, keep_going, change_results;
} given;

static const sr_option options[] = {
    {"output", 'o', "FILE", "the log: .srl, .srn, or - for standard output",
     .value = &given.output},
    {"format", 'f', "FORMAT", "srl or srn (default: by FILE's ending)", .value = &given.format},
    SR_FORCE_OPTION(&given.force),
    SR_GAME_OPTION(&given.games),
    {"player", 0, "NAME", "only this player's games", .value = &given.player},
    {"verdict", 0, "VERDICT", "only legal, illegal or diverged games", .value = &given.verdict},
    SR_VARIANT_OPTION(&given.variant),
    {"position", 0, "TURN", "write only the table as that turn begins", .value = &given.position},
    {"anonymise", 0, nullptr, "drop the names, the other tags and the comments",
     .flag = &given.anonymise},
    {"checks", 0, "WHEN", "renew the checks of golden logs: end, turn or action",
     .value = &given.checks},
    {"change-results", 0, nullptr, "let --checks change a winner or an ending",
     .flag = &given.change_results},
    {"keep-going", 0, nullptr, "write the other games even if some cannot be read",
     .flag = &given.keep_going},
    {}};

static const sr_tool tool = {.name = "sr-convert",
                             .usage = "[OPTION]... -o FILE PATH...",
                             .summary = "Write Star Realms logs as one .srl or .srn file.",
                             .examples = "  sr-convert -o season.srl logs/\n"
                                         "  sr-convert --game 7 -o - games.srl\n"
                                         "  sr-convert --position 5 -o turn5.srn last-night.txt\n"
                                         "  sr-convert --anonymise -o shared.srn last-night.txt\n",
                             .options = options,
                             .least_operands = 1};

typedef struct {
    sr_log_output log;
    sr_parcel parcel;
    sr_scribe scribe;
    sr_excerpt excerpt;
    unsigned turn; /* of --position, or 0 */
    enum sr_verdict verdict;
    bool has_refused, lacks_position, drops_comments;
} converter;

static bool is_selected(const converter *c, const sr_record *record) {
    if (given.player && !sr_is_same_name(record->players[0], given.player) &&
        !sr_is_same_name(record->players[1], given.player)) {
        return false;
    }
    sr_judgement judgement = {.verdict = c->verdict};
    if (given.verdict) {
        sr_replay(record, nullptr, &judgement);
    }
    return judgement.verdict == c->verdict;
}

static void flush(converter *c) {
    sr_parcel_seal(&c->parcel);
    sr_send_parcel(&c->log, &c->parcel);
}

static void add_place(sr_buf *messages, const sr_source *game) {
    sr_add_plain(messages, game->file);
    sr_add_format(messages, ": game %llu: ", (unsigned long long)game->number);
}

static void add_note(sr_buf *messages, const sr_source *game, const char *what) {
    sr_judgement judgement;
    sr_replay(game->record, nullptr, &judgement);
    add_place(messages, game);
    sr_add(messages, what);
    if (judgement.verdict != SR_LEGAL) {
        sr_add_format(messages, "; it was %s: ", sr_verdict_name(judgement.verdict));
        sr_add_plain(messages, judgement.fault.message);
    }
    sr_add_char(messages, '\n');
}

static const sr_record *renew(converter *c, const sr_source *game, sr_buf *messages) {
    const sr_record *old = game->record;
    const sr_record *renewed = sr_scribe_renew(&c->scribe, old);
    bool changes_result =
        old->has_result && (old->winner != renewed->winner || old->ending != renewed->ending);
    if (changes_result && !given.change_results) {
        add_note(messages, game,
                 "not renewed, since its result would change; --change-results allows that");
        c->has_refused = true;
        return old;
    }
    char ids[2][SR_ID_SIZE];
    sr_record_id(ids[0], old);
    sr_record_id(ids[1], renewed);
    if (strcmp(ids[0], ids[1]) != 0) {
        add_note(messages, game,
                 changes_result ? "its result was changed" : "its checks were changed");
    }
    return renewed;
}

/* Replaces the record with its position, and repeats that one's notes unless they are on show. */
static bool cut_to_position(converter *c, const sr_source *game, sr_record *record,
                            sr_results *results) {
    sr_judgement judgement;
    if (!sr_excerpt_turn(&c->excerpt, record, c->turn, &judgement)) {
        if (judgement.verdict == SR_LEGAL) {
            add_place(&results->messages, game);
            sr_add_format(&results->messages, "%s\n", sr_buf_text(&c->excerpt.text));
        } else {
            sr_note_verdict(results, game, &judgement, true);
        }
        c->lacks_position = true;
        return false;
    }
    *record = c->excerpt.record;
    for (size_t i = 0; i < record->comment_count && !(c->log.is_stdout && c->log.is_text); i++) {
        sr_span note = sr_span_from(record->comments[i].text, strlen("# "));
        add_place(&results->messages, game);
        sr_add_format(&results->messages, "%.*s\n", (int)note.length, note.data);
    }
    return true;
}

/* Runs on one thread, since games from many files share a frame. */
static void convert(void *context, const sr_source *game, sr_results *results) {
    enum { TEXT_PARCEL = 1 << 16 };
    converter *c = context;
    if (game->record->flaw.rule != SR_OK) {
        sr_judgement judgement;
        sr_replay(game->record, nullptr, &judgement);
        sr_note_verdict(results, game, &judgement, true);
        return;
    }
    results->verdicts[SR_LEGAL]++;
    if (!is_selected(c, game->record)) {
        return;
    }
    bool renews = given.checks && game->record->setup.seeded;
    sr_record record = *(renews ? renew(c, game, &results->messages) : game->record);
    sr_tag variant = {"Variant", sr_declared_variant(&record)};
    if (given.anonymise) {
        record.players[0] = "Player 1";
        record.players[1] = "Player 2";
        record.tags = &variant;
        record.tag_count = variant.value != nullptr;
        record.comment_count = 0;
    }
    if (c->turn && !cut_to_position(c, game, &record, results)) {
        return;
    }
    c->drops_comments |= record.comment_count > 0 && !c->log.is_text;
    sr_parcel_add(&c->parcel, &c->log, &record);
    if (sr_frame_is_full(&c->parcel.frame) || c->parcel.bytes.length >= TEXT_PARCEL) {
        flush(c);
    }
}

int main(int argc, char **argv) {
    static converter c;
    sr_operands paths = sr_start_tool(&tool, argc, argv);
    if (!given.output) {
        sr_fail("usage: sr-convert %s; try --help", tool.usage);
    }
    c.verdict = sr_word_option("verdict", given.verdict, verdict_names);
    c.scribe.checks = sr_word_option("value of --checks", given.checks, sr_check_names);
    c.turn = (unsigned)sr_number_option("position", given.position, 1, SR_TURN_LIMIT, 0);
    if (c.turn && given.checks) {
        sr_fail("a position has no checks; give --position or --checks, not both");
    }
    sr_game_job job = {
        .context = &c, .jobs = 1, .variant = sr_variant_tag(given.variant), .on_game = convert};
    sr_range_option("game", given.games, &job.first, &job.last);
    sr_open_log(&c.log, given.output, given.format, given.force ? SR_OVERWRITE : 0);
    sr_catch_interrupts();
    int status = sr_each_game(&job, paths);
    status = c.has_refused || c.lacks_position ? SR_EXIT_TROUBLE : status;
    flush(&c);
    bool keeps =
        (status == SR_EXIT_OK || (given.keep_going && !sr_interrupted())) && c.log.parcels > 0;
    if (!keeps && !c.log.is_stdout) {
        sr_warn("%s was not written%s", given.output,
                !c.log.parcels                      ? ": there is no game to write"
                : sr_interrupted() || c.has_refused ? ""
                : c.lacks_position ? "; --keep-going writes the other positions"
                                   : "; --keep-going writes the games that can be read");
    }
    if (keeps && c.drops_comments) {
        sr_warn("a .srl cannot hold comments, so they were left out");
    }
    sr_close_log(&c.log, keeps);
    sr_parcel_free(&c.parcel);
    sr_buf_free(&c.scribe.entries);
    sr_buf_free(&c.excerpt.text);
    return sr_finish_tool(keeps ? status : SR_EXIT_TROUBLE);
}
