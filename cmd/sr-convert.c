/* sr-convert: change a log's form; pack, select, anonymise. */
#include <strings.h>

#include "cli/games.h"
#include "cli/output.h"
#include "table/scribe.h"

static const char *const verdict_names[] = {"legal", "illegal", "diverged", NULL};

static struct {
    const char *output, *format, *games, *player, *verdict, *checks;
    bool force, anonymise, keep_going;
} given;

static const sr_option options[] = {
    {"output", 'o', "FILE", "the log: .srl, .srn, or - for standard output",
     .value = &given.output},
    {"format", 'f', "FORMAT", "srl or srn (default: by FILE's ending)", .value = &given.format},
    SR_FORCE_OPTION(&given.force),
    SR_GAME_OPTION(&given.games),
    {"player", 0, "NAME", "only this player's games", .value = &given.player},
    {"verdict", 0, "VERDICT", "only legal, illegal or diverged games", .value = &given.verdict},
    {"anonymise", 0, NULL, "drop the names and the other tags", .flag = &given.anonymise},
    {"checks", 0, "WHEN", "renew the checks of golden logs: end, turn or action",
     .value = &given.checks},
    {"keep-going", 0, NULL, "write the other games even if some cannot be read",
     .flag = &given.keep_going},
    {0}};

static const sr_tool tool = {.name = "sr-convert",
                             .usage = "[OPTION]... -o FILE PATH...",
                             .summary = "Write Star Realms logs as one .srl or .srn file.",
                             .examples = "  sr-convert -o season.srl logs/\n"
                                         "  sr-convert --game 7 -o - games.srl\n"
                                         "  sr-convert --anonymise -o shared.srn last-night.txt\n",
                             .options = options,
                             .least_operands = 1};

typedef struct {
    sr_log_output log;
    sr_parcel parcel;
    sr_scribe scribe;
    enum sr_verdict verdict;
} converter;

static bool is_selected(const converter *c, const sr_record *record) {
    if (given.player && strcasecmp(record->players[0], given.player) != 0 &&
        strcasecmp(record->players[1], given.player) != 0) {
        return false;
    }
    sr_judgement judgement = {.verdict = c->verdict};
    if (given.verdict) {
        sr_replay(record, NULL, &judgement);
    }
    return judgement.verdict == c->verdict;
}

static void flush(converter *c) {
    sr_parcel_seal(&c->parcel);
    sr_send_parcel(&c->log, &c->parcel);
}

/* Runs on one thread, since games from many files share a frame. */
static void convert(void *context, const sr_source *game, sr_results *results) {
    enum { TEXT_PARCEL = 1 << 16 };
    converter *c = context;
    if (game->record->flaw.rule != SR_OK) {
        sr_judgement judgement;
        sr_replay(game->record, NULL, &judgement);
        sr_note_verdict(results, game, &judgement, true);
        return;
    }
    results->verdicts[SR_LEGAL]++;
    if (!is_selected(c, game->record)) {
        return;
    }
    bool renews = given.checks && game->record->setup.seeded;
    sr_record record = renews ? *sr_scribe_renew(&c->scribe, game->record) : *game->record;
    if (given.anonymise) {
        record.players[0] = "Player 1";
        record.players[1] = "Player 2";
        record.tag_count = 0;
    }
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
    sr_game_job job = {.context = &c, .jobs = 1, .on_game = convert};
    sr_range_option("game", given.games, &job.first, &job.last);
    sr_open_log(&c.log, given.output, given.format, given.force ? SR_OVERWRITE : 0);
    sr_catch_interrupts();
    int status = sr_each_game(&job, paths);
    flush(&c);
    bool keeps =
        (status == SR_EXIT_OK || (given.keep_going && !sr_interrupted())) && c.log.parcels > 0;
    if (!keeps && !c.log.is_stdout) {
        sr_warn("%s was not written%s", given.output,
                !c.log.parcels     ? ": there is no game to write"
                : sr_interrupted() ? ""
                                   : "; --keep-going writes the games that can be read");
    }
    sr_close_log(&c.log, keeps);
    sr_parcel_free(&c.parcel);
    sr_buf_free(&c.scribe.entries);
    return sr_finish_tool(keeps ? status : SR_EXIT_TROUBLE);
}
