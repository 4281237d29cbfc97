/* Does to genuine app logs what honest people do, and prints each result that is wrong, and how
 * many texts of each kind were tried. */
#include <stdlib.h>

#include "texts.h"

enum { CUT, TORN, HEADLESS, OPENING, MIDWAY, LATE, WRAPPED, JOINED, KINDS };
enum { TEARS = 60, JOINS = 8 };
static const char *const kind_names[KINDS] = {"cut after a line",
                                              "cut at a byte",
                                              "without its first line",
                                              "from later in turn 1",
                                              "from any line after turn 1",
                                              "from a later turn",
                                              "wrapped",
                                              "joined to another"};
static unsigned tried[KINDS], wrong[KINDS];

typedef struct {
    const char *path;
    sr_buf text;
    verdicts whole;
} game;

static void expect(bool holds, const game *g, unsigned kind, size_t where, const verdicts *v) {
    tried[kind]++;
    if (!holds) {
        wrong[kind]++;
        printf("wrong: %s %s (%zu): %u games, %s %s\n", g->path, kind_names[kind], where, v->games,
               sr_verdict_name(v->worst), v->message);
    }
}

static bool is_legal_so_far(const game *g, const verdicts *v) {
    return v->games == 1 && v->worst == SR_LEGAL &&
           (!v->last.winner || v->last.winner == g->whole.last.winner);
}

static size_t after_first_line(const game *g) {
    return after_line(&g->text, strspn(g->text.data, "\r\n"));
}

static void cut(const game *g) {
    for (size_t end = after_first_line(g), line = 1; end < g->text.length;
         end = after_line(&g->text, end), line++) {
        verdicts v = judge_text(g->text.data, end);
        expect(is_legal_so_far(g, &v), g, CUT, line, &v);
    }
    for (unsigned i = 0; i < TEARS; i++) {
        size_t end = 1 + roll((unsigned)g->text.length);
        verdicts v = judge_text(g->text.data, end);
        expect(end < after_first_line(g) ? !accuses(v.worst) : is_legal_so_far(g, &v), g, TORN, end,
               &v);
    }
}

/* A log that starts with a turn says which, unless it is the last and no line numbers it. */
static void behead(const game *g) {
    unsigned turn = 0;
    bool is_past_turn_1 = false;
    for (size_t at = after_first_line(g), line = 2; at < g->text.length;
         at = after_line(&g->text, at), line++) {
        const char *text = g->text.data + at;
        verdicts v = judge_text(text, g->text.length - at);
        is_past_turn_1 |= turn > 0;
        char words[32];
        snprintf(words, sizeof words, "starts in turn %u", turn);
        if (turn > 0 && strstr(text, " ends turn ")) {
            expect(v.worst == SR_UNREADABLE && strstr(v.message, words), g, LATE, line, &v);
        } else {
            expect(!accuses(v.worst), g,
                   line == 2        ? HEADLESS
                   : is_past_turn_1 ? MIDWAY
                                    : OPENING,
                   line, &v);
        }
        const char *mark = strstr(text, "'s turn ");
        turn = mark && mark < g->text.data + after_line(&g->text, at)
                   ? (unsigned)strtoul(mark + strlen("'s turn "), nullptr, 10)
                   : 0;
    }
}

static const struct {
    const char *above, *margin, *line_end, *below;
} wrappings[] = {
    {"Hi,\n\nhere is our game from round 3.\n\n", "", "",
     "\n\nThanks\nAna\n-- \nSent from my phone\n"},
    {"", "", "", "\ngg\nPlayed well!\nWhy did you Play all\n"},
    {"```text\n", "", "", "\n```\n"},
    {"```", "", "", "```"},
    {"[quote=\"Ana\"][code]\n", "", "", "\n[/code][/quote]\n"},
    {"On Monday, Ana wrote:\n", "> ", "", "\nLooks fine to me.\n"},
    {"", ">>", "", ""},
    {"", "> > ", " ", "\n>\n"},
    {"\u200B", "\u200E", "\u2060", "\uFEFF"},
    {"", "\u00AD\u2003", "\u202C", ""},
    {"Turn 5\n", "", "", ""},
    {"[Event \"Open\"]\n", "", "", ""},
    {"Bo wins the game\n", "", "", ""},
    {"=== Bo has won the game. ===\n\n", "", "", ""},
    {"Played Brain World\n", "", "", ""},
    {"Bo ends turn 7\n", "", "", ""},
    {"Attacked Bo for 20 (New Authority:-3)\n", "", "", ""},
    {"Bo(0) conceded\n", "", "", ""},
};

static void wrap(const game *g) {
    sr_buf text = {};
    for (size_t i = 0; i < SR_COUNT_OF(wrappings); i++) {
        text.length = 0;
        sr_add(&text, wrappings[i].above);
        for (size_t at = 0; at < g->text.length; at = after_line(&g->text, at)) {
            size_t length = strcspn(g->text.data + at, "\r\n");
            sr_add_format(&text, "%s%.*s%s", wrappings[i].margin, (int)length, g->text.data + at,
                          wrappings[i].line_end);
            sr_add_bytes(&text, g->text.data + at + length, after_line(&g->text, at) - at - length);
        }
        sr_add(&text, wrappings[i].below);
        verdicts v = judge_text(text.data, text.length);
        expect(is_legal_so_far(g, &v) && strcmp(v.id, g->whole.id) == 0, g, WRAPPED, i, &v);
    }
    sr_buf_free(&text);
}

/* The first game is whole and has no last newline, or stops as a turn begins, or stops anywhere and
 * is followed by a remark. */
static void join(const game *first, const game *g) {
    sr_buf text = {};
    const char *turn_2 = strstr(first->text.data, "'s turn 2");
    for (unsigned i = 0; turn_2 && i < JOINS; i++) {
        size_t least = (size_t)(turn_2 - first->text.data);
        size_t end =
            i ? after_line(&first->text, least + roll((unsigned)(first->text.length - least)))
              : first->text.length;
        const char *turn = i % 2 || !i ? nullptr : strstr(first->text.data + end, "'s turn ");
        end = turn    ? after_line(&first->text, (size_t)(turn - first->text.data))
              : i % 2 ? end
                      : first->text.length;
        while (i == 0 && first->whole.last.winner && strchr("\r\n ", first->text.data[end - 1])) {
            end--;
        }
        text.length = 0;
        sr_add_bytes(&text, first->text.data, end);
        sr_add(&text, strchr("=\n", first->text.data[end - 1]) ? "" : "\n");
        sr_add(&text, i % 2 ? "\nAnd the next one:\n" : "");
        sr_add_bytes(&text, g->text.data, g->text.length);
        verdicts v = judge_text(text.data, text.length);
        expect(v.games == 2 && v.worst == SR_LEGAL && v.last.winner == g->whole.last.winner, g,
               JOINED, end, &v);
    }
    sr_buf_free(&text);
}

int main(int argc, char **argv) {
    const sr_tool tool = {"mangle", "FILE...", "", "", (const sr_option[]){{}}, 1};
    sr_operands paths = sr_start_tool(&tool, argc, argv);
    game games[2] = {{}};
    for (int i = 0; i < paths.count; i++) {
        game *g = &games[i % 2];
        g->path = paths.items[i];
        g->text.length = 0;
        sr_read_file(&g->text, g->path, SR_TEXT_LIMIT);
        g->whole = judge_text(sr_buf_text(&g->text), g->text.length);
        cut(g);
        behead(g);
        wrap(g);
        join(&games[i ? !(i % 2) : 0], g);
    }
    int status = EXIT_SUCCESS;
    for (unsigned kind = 0; kind < KINDS; kind++) {
        printf("%6u of %6u  %s\n", tried[kind] - wrong[kind], tried[kind], kind_names[kind]);
        status = wrong[kind] || !tried[kind] ? EXIT_FAILURE : status;
    }
    sr_buf_free(&games[0].text);
    sr_buf_free(&games[1].text);
    sr_replay_release();
    return status;
}
