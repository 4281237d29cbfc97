/* sr-record: play games and write their logs. */
#include <locale.h>
#include <sodium.h>
#include <stdlib.h>
#include <unistd.h>

#include "cards/names.h"
#include "cli/from.h"
#include "cli/recording.h"
#include "cli/tool.h"
#include "rules/chance.h"

enum { TAG_COUNT = 4, USUAL_TURN_LIMIT = 500 };

static struct {
    const char *output, *format, *seed, *seed_file, *games, *start, *players, *names, *sets, *jobs;
    const char *checks, *turn_limit, *time_limit, *variant, *from, *tags[TAG_COUNT];
    bool paired, force;
} given = {.players = "greedy,greedy"};

static const sr_option options[] = {
    {"output", 'o', "FILE", "the log: .srl, .srn, or - for standard output",
     .value = &given.output},
    {"format", 'f', "FORMAT", "srl or srn (default: by FILE's ending)", .value = &given.format},
    SR_FORCE_OPTION(&given.force),
    {"seed", 0, "TEXT", "the run's seed (default: one from the system)", .value = &given.seed},
    {"seed-file", 0, "FILE", "read that text from a file", .value = &given.seed_file},
    {"games", 'n', "N", "play N games (default: 1)", .value = &given.games},
    {"start", 0, "N", "begin at the run's game N, to record a slice", .value = &given.start},
    {"players", 'p', "A,B", "greedy (default), random, learned, search, human or exec:PATH",
     .value = &given.players},
    {"names", 0, "A,B", "the players' names in the log", .value = &given.names},
    {"sets", 0, "LIST", "the sets to play with, or all (default: core)", .value = &given.sets},
    {"variant", 0, "NAME", "the variant to play under (default: none)", .value = &given.variant},
    {"from", 0, "FILE", "play on from the end of this position or unfinished game",
     .value = &given.from},
    {"paired", 0, nullptr, "play each deal twice, with the seats swapped", .flag = &given.paired},
    {"checks", 0, "WHEN", "end, turn (default for one game) or action", .value = &given.checks},
    {"turn-limit", 0, "N", "stop a game after turn N (default: 500)", .value = &given.turn_limit},
    {"time-limit", 0, "SECONDS", "for each decision of a program (default: 5)",
     .value = &given.time_limit},
    {"event", 0, "TEXT", "the Event tag", .value = &given.tags[0]},
    {"round", 0, "TEXT", "the Round tag", .value = &given.tags[1]},
    {"table", 0, "TEXT", "the Table tag", .value = &given.tags[2]},
    {"date", 0, "TEXT", "the Date tag", .value = &given.tags[3]},
    SR_JOBS_OPTION(&given.jobs),
    {}};

static const sr_tool tool = {
    .name = "sr-record",
    .usage = "[OPTION]... -o FILE",
    .summary = "Play Star Realms, with bots or people, and write the log.",
    .examples = "  sr-record --seed demo --games 1000 -o games.srl\n"
                "  sr-record --players greedy,random --paired --games 100 --sets all -o match.srl\n"
                "  sr-record --players human,search -o mine.srn\n"
                "  sr-record --from turn5.srn --players human,search -o again.srn\n",
    .options = options};

static void split_pair(const char *option, const char *value, sr_buf pair[2]) {
    const char *comma = strchr(value, ',');
    if (!comma || comma == value || !comma[1] || strchr(comma + 1, ',')) {
        sr_fail("--%s takes two, with one comma between", option);
    }
    pair[0].length = pair[1].length = 0;
    sr_add_bytes(&pair[0], value, (size_t)(comma - value));
    sr_add(&pair[1], comma + 1 + strspn(comma + 1, " "));
}

static unsigned time_limit(void) {
    constexpr int USUAL = 5;
    constexpr int MOST = 86400;
    char *end = "";
    double seconds = given.time_limit ? strtod(given.time_limit, &end) : USUAL;
    if (*end || !(seconds >= 0.001 && seconds <= MOST)) {
        sr_fail("--time-limit takes seconds, from 0.001 to %d", MOST);
    }
    return (unsigned)(seconds * 1000 + 0.5);
}

/* A program's name in the log is its file's. */
static sr_player program_at(sr_buf *name, sr_buf *path) {
    sr_add(path, sr_buf_text(name) + strlen("exec:"));
    int error = sr_try_program(sr_buf_text(path));
    if (error) {
        sr_fail("exec:%s: cannot run it: %s. It takes the path of a program, with no arguments; a "
                "script needs a #! line that names its interpreter and has no carriage return",
                path->data, strerror(error));
    }
    name->length = 0;
    sr_add(name, strrchr(path->data, '/') ? strrchr(path->data, '/') + 1 : path->data);
    return (sr_player){&sr_program_player, path->data, time_limit(), sr_interrupted};
}

static sr_player player_named(sr_buf *name, sr_buf *path) {
    static const sr_player_kind *const kinds[] = {&sr_greedy_player, &sr_random_player,
                                                  &sr_learned_player, &sr_search_player,
                                                  &sr_human_player};
    const char *words[SR_COUNT_OF(kinds) + 2] = {[SR_COUNT_OF(kinds)] = "exec:PATH"};
    for (size_t i = 0; i < SR_COUNT_OF(kinds); i++) {
        words[i] = kinds[i]->name;
    }
    unsigned index = sr_has_prefix(sr_span_of(sr_buf_text(name)), "exec:")
                         ? SR_COUNT_OF(kinds)
                         : sr_word_option("bot", name->data, words);
    return index < SR_COUNT_OF(kinds) ? (sr_player){kinds[index], .colour = sr_wants_colour(stdout)}
                                      : program_at(name, path);
}

static void plan_players(sr_match_plan *plan) {
    static sr_buf names[2];
    static sr_buf paths[2];
    split_pair("players", given.players, names);
    for (int i = 0; i < 2; i++) {
        plan->players[i] = player_named(&names[i], &paths[i]);
    }
    if (given.names) {
        split_pair("names", given.names, names);
    } else if (strcmp(sr_buf_text(&names[0]), sr_buf_text(&names[1])) == 0) {
        sr_add_char(&names[0], '1');
        sr_add_char(&names[1], '2');
    }
    for (int i = 0; i < 2; i++) {
        plan->names[i] = sr_text_option("names", sr_buf_text(&names[i]), SR_NAME_LIMIT);
    }
    if (strcmp(plan->names[0], plan->names[1]) == 0) {
        sr_fail("--names takes two different names");
    }
}

static void plan_seed(sr_match_plan *plan) {
    sr_buf text = {};
    if (given.seed && given.seed_file) {
        sr_fail("give --seed or --seed-file, not both");
    } else if (given.seed_file) {
        sr_read_file(&text, given.seed_file, SR_LINE_LIMIT);
        text.length = strcspn(sr_buf_text(&text), "\r\n");
    } else if (given.seed) {
        sr_add(&text, given.seed);
    } else {
        randombytes_buf(sr_buf_extend(&text, SR_SEED_BYTES), SR_SEED_BYTES);
    }
    if (text.length == 0) {
        sr_fail("the seed is empty");
    }
    sr_seed_from_text(plan->seed, text.data, text.length);
    sr_buf_free(&text);
}

static bool has_people(const sr_match_plan *plan) {
    return plan->players[0].kind->is_person || plan->players[1].kind->is_person;
}

/* Returns the id of the game that play goes on from. */
static const char *plan_origin(sr_match_plan *plan) {
    static sr_from from;
    if (has_people(plan) && strcmp(given.from, "-") == 0) {
        sr_fail("people type on standard input, so --from takes a file");
    }
    sr_read_from(&from, given.from, given.sets, given.variant);
    plan->origin = &from.origin;
    unsigned turn = from.origin.last->before.turn;
    if (turn > plan->turn_limit) {
        sr_fail("%s is in turn %u, which is beyond the --turn-limit of %u", given.from, turn,
                plan->turn_limit);
    }
    return from.id;
}

static void plan_tags(sr_match_plan *plan, const char *from) {
    static const char *const tag_names[TAG_COUNT][2] = {
        {"Event", "event"}, {"Round", "round"}, {"Table", "table"}, {"Date", "date"}};
    static sr_tag tags[TAG_COUNT + 2];
    static sr_buf key;
    sr_card variant = plan->origin ? plan->origin->setup.variant : sr_variant_option(given.variant);
    plan->tags = tags;
    if (variant) {
        sr_add_variant_key(&key, variant);
        tags[plan->tag_count++] = (sr_tag){"Variant", sr_buf_text(&key)};
    }
    if (from) {
        tags[plan->tag_count++] = (sr_tag){"From", from};
    }
    for (int i = 0; i < TAG_COUNT; i++) {
        if (given.tags[i]) {
            tags[plan->tag_count++] = (sr_tag){
                tag_names[i][0], sr_text_option(tag_names[i][1], given.tags[i], SR_VALUE_LIMIT)};
        }
    }
}

static void plan_match(sr_recording *recording) {
    sr_match_plan *plan = &recording->plan;
    recording->count = sr_number_option("games", given.games, 1, UINT32_MAX, given.paired ? 2 : 1);
    recording->first = sr_number_option("start", given.start, 1, INT64_MAX, 1) - 1;
    plan_players(plan);
    plan_seed(plan);
    recording->has_seed = given.seed || given.seed_file;
    plan->sets = sr_sets_option(given.sets, SR_CORE_SET);
    plan->paired = given.paired;
    plan->turn_limit = (unsigned)sr_number_option("turn-limit", given.turn_limit, 1,
                                                  SR_TURN_LIMIT - 1, USUAL_TURN_LIMIT);
    bool is_single = recording->count == 1 && !given.start;
    plan->checks = given.checks ? sr_word_option("value of --checks", given.checks, sr_check_names)
                   : is_single  ? SR_CHECK_TURNS
                                : SR_CHECK_END;
    plan_tags(plan, given.from ? plan_origin(plan) : nullptr);
}

static bool record_people(sr_recording *recording) {
    const char *slash = strrchr(given.output, '/');
    const char *name = slash ? slash + 1 : given.output;
    sr_buf path = {};
    sr_add_format(&path, "%.*s.%s.resume", (int)(name - given.output), given.output, name);
    setlocale(LC_CTYPE, "");
    bool is_over = sr_record_people(recording, sr_buf_text(&path));
    sr_close_log(&recording->log, is_over);
    if (is_over) {
        unlink(path.data);
    } else {
        sr_warn("the game is kept in %s; the same command resumes it", path.data);
    }
    sr_buf_free(&path);
    return is_over;
}

static bool record_bots(sr_recording *recording, unsigned jobs) {
    sr_record_bots(recording, jobs);
    uint64_t kept = recording->wins[0] + recording->wins[1] + recording->wins[2];
    if (kept < recording->count) {
        sr_spare_old_file(&recording->log.output);
    }
    const char *path = recording->log.output.path;
    sr_close_log(&recording->log, true);
    if (kept == 0) {
        sr_warn("interrupted: nothing was written");
    } else if (kept < recording->count) {
        sr_warn("interrupted: %llu %s kept in %s%s; with a --seed, --start %llu records the rest",
                (unsigned long long)kept, kept == 1 ? "game is" : "games are", path,
                path == given.output ? "" : ", beside the old file",
                (unsigned long long)(recording->first + kept) + 1);
    }
    return kept == recording->count;
}

int main(int argc, char **argv) {
    static sr_recording recording;
    if (sr_start_tool(&tool, argc, argv).count > 0 || !given.output) {
        sr_fail("usage: sr-record %s; try --help", tool.usage);
    }
    plan_match(&recording);
    unsigned jobs = sr_jobs_option(given.jobs);
    bool to_stdout = strcmp(given.output, "-") == 0;
    if (has_people(&recording.plan) && (recording.count > 1 || to_stdout)) {
        sr_fail("people play one game at a time, into a file");
    }
    sr_open_log(&recording.log, given.output, given.format, given.force ? SR_OVERWRITE : 0);
    if (!(has_people(&recording.plan) ? record_people(&recording)
                                      : record_bots(&recording, jobs))) {
        return sr_finish_tool(SR_EXIT_TROUBLE);
    }
    if (recording.forfeits > 0) {
        sr_warn("%llu of the games %s awarded; in the first, %s",
                (unsigned long long)recording.forfeits, recording.forfeits == 1 ? "was" : "were",
                recording.reason);
    }
    sr_buf score = {};
    sr_add_score(&score, &recording.plan, recording.wins);
    fputs(sr_buf_text(&score), recording.log.is_stdout ? stderr : stdout);
    sr_buf_free(&score);
    return sr_finish_tool(SR_EXIT_OK);
}
