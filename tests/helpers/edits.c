/* Makes single edits to genuine app logs, and lists the shapes of line whose edits stay legal: the
 * count that did, the count made, the edit, the shape and an example. */
#include <ctype.h>
#include <stdlib.h>

#include "app/paste.h"
#include "texts.h"

enum { DROP, REPEAT, NUMBER, CARD, NAME, EDIT_COUNT };
enum { PER_SHAPE = 2 };
static const char *const edit_names[EDIT_COUNT] = {"drop", "repeat", "number", "card", "name"};

typedef struct {
    char shape[200], examples[EDIT_COUNT][100];
    unsigned made[EDIT_COUNT], legal[EDIT_COUNT];
    unsigned in_game;
} tally;

typedef struct {
    const char *path;
    sr_paste paste;
    char players[2][SR_NAME_LIMIT + 1];
} game;

/* The length of what the edit would change at the start of the text, or 0. */
static size_t part_at(const game *g, sr_span text, unsigned edit) {
    size_t length = 0;
    for (unsigned side = 0; edit == NAME && side < 2; side++) {
        size_t own = strlen(g->players[side]);
        length = own > length && sr_has_prefix(text, g->players[side]) ? own : length;
    }
    for (sr_card card = 1; edit == CARD && isupper((uint8_t)*text.data) && card < sr_card_count;
         card++) {
        size_t own = strlen(sr_cards[card].name);
        bool is_word = sr_has_prefix(text, sr_cards[card].name) &&
                       (own == text.length || !isalpha((uint8_t)text.data[own]));
        length = own > length && is_word ? own : length;
    }
    while (edit == NUMBER && length < text.length && isdigit((uint8_t)text.data[length])) {
        length++;
    }
    return length;
}

static void add_replacement(sr_buf *out, const game *g, sr_span part, unsigned edit) {
    if (edit == NUMBER) {
        sr_add_number(out, strtol(part.data, nullptr, 10) + 1);
    } else if (edit == NAME) {
        sr_add(out, g->players[sr_same_span(part, sr_span_of(g->players[0]))]);
    } else {
        sr_add(out, sr_same_span(part, sr_span_of("Battle Blob")) ? "Cutter" : "Battle Blob");
    }
}

/* Adds the line with that part, counted from 0, changed; or with EDIT_COUNT, its shape. Returns how
 * many parts the edit could change. */
static unsigned add_line(sr_buf *out, const game *g, sr_span line, unsigned edit, unsigned chosen) {
    static const unsigned order[] = {NAME, CARD, NUMBER};
    static const char *const blanks[] = {[NUMBER] = "N", [CARD] = "X", [NAME] = "P"};
    unsigned count = 0;
    while (line.length > 0) {
        size_t length = 0;
        unsigned kind = 0;
        for (size_t i = 0; i < SR_COUNT_OF(order) && !length; i++) {
            length = part_at(g, line, kind = order[i]);
        }
        if (length && edit == EDIT_COUNT) {
            sr_add(out, blanks[kind]);
        } else if (length && kind == edit && count++ == chosen) {
            add_replacement(out, g, (sr_span){line.data, length}, edit);
        } else {
            sr_add_bytes(out, line.data, length = length ? length : 1);
        }
        line = sr_span_from(line, length);
    }
    return count;
}

static tally *tally_of(sr_buf *tallies, const game *g, sr_span line) {
    sr_buf shape = {};
    add_line(&shape, g, line, EDIT_COUNT, 0);
    tally found = {};
    sr_copy_fitting(found.shape, sizeof found.shape, sr_buf_text(&shape));
    sr_buf_free(&shape);
    for (size_t i = 0; i < SR_ITEM_COUNT(*tallies, tally); i++) {
        if (strcmp(SR_ITEMS(*tallies, tally)[i].shape, found.shape) == 0) {
            return &SR_ITEMS(*tallies, tally)[i];
        }
    }
    return memcpy(SR_APPEND(tallies, tally), &found, sizeof found);
}

static void try_edit(const game *g, size_t index, unsigned edit, tally *shape) {
    sr_buf text = {};
    sr_span line = g->paste.lines[index].text;
    unsigned parts = edit < NUMBER ? 1 : add_line(&text, g, line, edit, UINT16_MAX);
    text.length = 0;
    for (size_t i = 0; parts > 0 && i < g->paste.count; i++) {
        if (i == index && edit != DROP) {
            add_line(&text, g, line, edit, roll(parts));
            sr_add_char(&text, '\n');
        }
        if (i != index || edit == REPEAT) {
            sr_add_bytes(&text, g->paste.lines[i].text.data, g->paste.lines[i].text.length);
            sr_add_char(&text, '\n');
        }
    }
    shape->made[edit] += parts > 0;
    if (parts > 0 && judge_text(text.data, text.length).worst == SR_LEGAL) {
        shape->legal[edit]++;
        snprintf(shape->examples[edit], sizeof *shape->examples, "%s:%u",
                 strrchr(g->path, '/') ? strrchr(g->path, '/') + 1 : g->path,
                 g->paste.lines[index].number);
    }
    sr_buf_free(&text);
}

/* The last lines are left alone: without them a log has only stopped. */
static void sweep(game *g, sr_buf *tallies) {
    enum { LAST_LINES = 6 };
    for (size_t i = 0; i < SR_ITEM_COUNT(*tallies, tally); i++) {
        SR_ITEMS(*tallies, tally)[i].in_game = 0;
    }
    size_t count = g->paste.count > LAST_LINES ? g->paste.count - LAST_LINES : 0;
    for (size_t tries = 0; tries < 2 * count; tries++) {
        size_t index = roll((unsigned)count);
        tally *shape = tally_of(tallies, g, g->paste.lines[index].text);
        for (unsigned edit = 0; shape->in_game < PER_SHAPE && edit < EDIT_COUNT; edit++) {
            try_edit(g, index, edit, shape);
        }
        shape->in_game++;
    }
}

static void keep_players(void *context, const sr_record *record) {
    game *g = context;
    for (unsigned side = 0; side < 2; side++) {
        sr_copy_fitting(g->players[side], sizeof g->players[side], record->players[side]);
    }
}

int main(int argc, char **argv) {
    const sr_tool tool = {"edits", "FILE...", "", "", (const sr_option[]){{}}, 1};
    sr_operands paths = sr_start_tool(&tool, argc, argv);
    sr_buf tallies = {};
    for (int i = 0; i < paths.count; i++) {
        game g = {.path = paths.items[i]};
        sr_batch batch = {.form = SR_FORM_APP};
        sr_read_file(&batch.bytes, g.path, SR_TEXT_LIMIT);
        sr_read_batch(&batch, (sr_sink){keep_players, &g});
        sr_split_paste(&g.paste, (sr_span){batch.bytes.data, batch.bytes.length}, SR_ENTRY_LIMIT);
        sweep(&g, &tallies);
        sr_free_paste(&g.paste);
        sr_buf_free(&batch.bytes);
    }
    for (size_t i = 0; i < SR_ITEM_COUNT(tallies, tally) * EDIT_COUNT; i++) {
        const tally *shape = &SR_ITEMS(tallies, tally)[i / EDIT_COUNT];
        size_t edit = i % EDIT_COUNT;
        if (shape->made[edit] > 0) {
            printf("%u\t%u\t%s\t%s\t%s\n", shape->legal[edit], shape->made[edit], edit_names[edit],
                   shape->shape, shape->examples[edit]);
        }
    }
    sr_buf_free(&tallies);
    sr_replay_release();
    return EXIT_SUCCESS;
}
