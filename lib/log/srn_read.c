#include <strings.h>

#include "log/lines.h"
#include "log/pattern.h"
#include "log/srn.h"
#include "log/srn_tags.h"
#include "log/words.h"

static sr_span unindented(sr_span line) {
    while (line.length > 0 && (*line.data == ' ' || *line.data == '\t' || *line.data == '\xC2' ||
                               *line.data == '\xA0')) {
        line = (sr_span){line.data + 1, line.length - 1};
    }
    return line;
}

static bool opens_with(sr_span line, const char *word) {
    return line.length >= strlen(word) && (*line.data | ' ') == *word &&
           strncasecmp(line.data, word, strlen(word)) == 0;
}

/* A forum's [code] is not a tag. */
static bool is_tag(sr_span line) {
    return line.length > 0 && *line.data == '[' && memchr(line.data, '"', line.length);
}

static bool is_remark(sr_span line) {
    return line.length == 0 || *line.data == '#';
}

static bool opens_game(sr_span line) {
    return is_tag(line) || (opens_with(line, "turn ") && line.length <= strlen("turn 10000"));
}

bool sr_looks_like_srn(sr_span text) {
    enum { TITLE_LINES = 5 };
    sr_lines lines = {text, 0};
    unsigned titles = 0;
    for (sr_span line; titles <= TITLE_LINES && sr_next_line(&lines, &line);) {
        if (opens_game(unindented(line))) {
            return true;
        }
        titles += !is_remark(unindented(line));
    }
    return false;
}

size_t sr_srn_game_length(sr_span text, uint32_t *count) {
    sr_lines lines = {text, 0};
    bool begun = false;
    bool has_entries = false;
    bool has_player = false;
    for (sr_span line; *count = lines.number, lines.rest.length > 0;) {
        size_t length = text.length - lines.rest.length;
        sr_next_line(&lines, &line);
        line = unindented(line);
        if (is_tag(line)) {
            bool is_player = line.length > 9 && strncasecmp(line.data, "[Player1 ", 9) == 0;
            if (has_entries || (is_player && has_player)) {
                return length;
            }
            has_player |= is_player;
            begun = true;
        } else if (!has_entries && !is_remark(line)) {
            has_entries = begun || opens_game(line);
        }
    }
    return text.length;
}

typedef struct {
    sr_tagged game;
    sr_buf entries, why;
    size_t counted; /* entries whose ends of turn are in `turns` */
    int turns;
    bool begun;
} reader;

static bool has_shape(sr_span line, const char *shape, sr_match *match) {
    char folded[SR_LINE_LIMIT];
    const char *remark = memchr(line.data, '#', line.length);
    line.length = remark ? (size_t)(remark - line.data) : line.length;
    return sr_match_pattern(&(sr_pattern){shape, 0, 0}, sr_fold_phrase(folded, line), match);
}

static void read_turn(reader *in, sr_span line, uint32_t number) {
    const sr_position *position = in->game.record.setup.position;
    for (; in->counted < SR_ITEM_COUNT(in->entries, sr_entry); in->counted++) {
        in->turns += SR_ITEMS(in->entries, sr_entry)[in->counted].verb == SR_END;
    }
    int turn = in->turns + (position ? position->turn : 1);
    sr_match match = {0};
    if (!has_shape(line, "turn %t", &match) || match.entry.total != turn) {
        sr_set_flaw(&in->game.record, SR_RULE_UNREADABLE, number,
                    "\"turn %d\" is due here: each turn closes with \"end\"", turn);
    }
}

static void read_result(sr_record *record, sr_span line, uint32_t number) {
    sr_buf shape = {0};
    bool read = false;
    for (unsigned form = 0; form < 2 * SR_ENDING_COUNT && !read; form++) {
        sr_match match = {0};
        shape.length = 0;
        sr_add(&shape, form % 2 ? "result %s wins by " : "result ");
        sr_add(&shape, sr_ending_names[form / 2]);
        read = has_shape(line, sr_buf_text(&shape), &match);
        record->ending = (uint8_t)(form / 2);
        record->winner = match.entry.seat;
    }
    if (!read || record->has_result) {
        sr_set_flaw(record, SR_RULE_UNREADABLE, number,
                    "a game has one result, such as \"result 1 wins by defeat\"");
    }
    record->has_result = true;
    record->result_line = number;
    sr_buf_free(&shape);
}

static void read_line(reader *in, sr_span line, uint32_t number) {
    sr_record *record = &in->game.record;
    in->begun = in->begun || opens_game(line);
    if (!in->begun || is_remark(line)) {
        return;
    }
    if (*line.data == '[') {
        sr_read_tag(&in->game, line, number);
    } else if (opens_with(line, "turn")) {
        read_turn(in, line, number);
    } else if (opens_with(line, "result")) {
        read_result(record, line, number);
    } else if (!sr_read_entries(line, number, &in->entries, &in->why)) {
        sr_set_flaw(record, SR_RULE_UNKNOWN, number, "%s", sr_buf_text(&in->why));
    } else if (SR_ITEM_COUNT(in->entries, sr_entry) > SR_ENTRY_LIMIT) {
        in->entries.length = 0;
        sr_set_flaw(record, SR_RULE_LIMIT, number, "the game has more than the limit of %d entries",
                    SR_ENTRY_LIMIT);
    }
}

static void read_game(reader *in, sr_lines lines) {
    sr_record *record = &in->game.record;
    sr_clear_record(record);
    json_array_clear(in->game.texts);
    record->tags = in->game.tags;
    in->entries.length = in->why.length = in->counted = in->game.given = 0;
    in->turns = 0;
    in->begun = false;
    for (sr_span line; record->flaw.rule == SR_OK && sr_next_line(&lines, &line);) {
        if (sr_check_line(record, line, lines.number)) {
            read_line(in, unindented(line), lines.number);
        }
    }
    if (record->setup.seeded && !record->setup.sets) {
        sr_set_flaw(record, SR_RULE_UNREADABLE, 0, "a game with a Seed needs a Sets tag");
    }
    record->entries = SR_ITEMS(in->entries, sr_entry);
    record->entry_count = SR_ITEM_COUNT(in->entries, sr_entry);
}

void sr_read_srn(sr_span text, uint32_t lines_before, sr_sink sink) {
    reader in = {.game.texts = json_array()};
    while (text.length > 0) {
        uint32_t lines;
        size_t length = sr_srn_game_length(text, &lines);
        read_game(&in, (sr_lines){{text.data, length}, lines_before});
        sink.on_record(sink.context, &in.game.record);
        lines_before += lines;
        text = (sr_span){text.data + length, text.length - length};
    }
    json_decref(in.game.texts);
    sr_buf_free(&in.entries);
    sr_buf_free(&in.why);
}
