#define XXH_INLINE_ALL
#include <strings.h>
#include <xxhash.h>

#include "log/lines.h"
#include "log/pattern.h"
#include "log/srn.h"
#include "log/srn_tags.h"
#include "log/words.h"
#include "text/blanks.h"

static sr_span unindented(sr_span line) {
    size_t depth = SIZE_MAX;
    return line.length > 0 && (int8_t)*line.data > '>' ? line : sr_unquote(line, &depth);
}

static bool opens_with(sr_span line, const char *word) {
    return line.length >= strlen(word) && (*line.data | ' ') == *word &&
           strncasecmp(line.data, word, strlen(word)) == 0;
}

/* A forum's [code] or [quote="Ana"] is not a tag. */
static bool is_tag(sr_span line) {
    const char *quote =
        line.length > 0 && *line.data == '[' ? memchr(line.data, '"', line.length) : nullptr;
    return quote && quote[-1] != '=';
}

static bool is_remark(sr_span line) {
    return line.length == 0 || *line.data == '#';
}

static bool opens_game(sr_span line) {
    return is_tag(line) || (opens_with(line, "turn ") && line.length <= strlen("turn 10000"));
}

static bool is_fence(sr_span line) {
    return sr_has_prefix(line, "```") || sr_has_prefix(line, "~~~") || sr_has_prefix(line, "[/") ||
           sr_has_prefix(line, "--");
}

/* Like sr_next_line(), unindented. A tag on the heels of an entry opens a file that was joined on.
 */
static bool next_line(sr_lines *lines, sr_span *line) {
    const char *end = lines->rest.data + lines->rest.length;
    if (!sr_next_line(lines, line)) {
        return false;
    }
    *line = unindented(*line);
    line->length -=
        line->length > 3 && line->data[line->length - 1] == '`' && sr_has_suffix(*line, "```") ? 3
                                                                                               : 0;
    const char *tag =
        line->length > 1 && *line->data != '[' ? memchr(line->data, '[', line->length) : nullptr;
    size_t length = tag ? (size_t)(tag - line->data) : 0;
    if (tag && is_tag(sr_span_from(*line, length)) && !memchr(line->data, '#', length)) {
        line->length = length;
        lines->rest = (sr_span){tag, (size_t)(end - tag)};
        lines->is_parted = true;
    }
    return true;
}

bool sr_opens_as_srn(sr_span text) {
    sr_lines lines = {text};
    sr_span line = {};
    bool has_player = false;
    while (next_line(&lines, &line) && (is_tag(line) || is_remark(line))) {
        has_player |= sr_has_prefix(line, "[Player1 ");
    }
    return has_player && sr_has_prefix(line, "turn ");
}

size_t sr_find_srn(sr_span text) {
    sr_lines lines = {text};
    for (sr_span line; next_line(&lines, &line);) {
        if (opens_game(line)) {
            return (size_t)(line.data - text.data);
        }
    }
    return text.length;
}

size_t sr_find_srn_tag(sr_span text, uint32_t *lines_before) {
    sr_lines lines = {text};
    bool may_have_tag = memchr(text.data, '"', text.length) != nullptr;
    for (sr_span line; may_have_tag && next_line(&lines, &line);) {
        if (is_tag(line)) {
            *lines_before = lines.number - 1;
            return (size_t)(line.data - text.data);
        }
    }
    return text.length;
}

/* Comments straight above a game's first tag are that game's. */
size_t sr_srn_game_length(sr_span text, uint32_t *count) {
    sr_lines lines = {text};
    bool begun = false;
    bool has_entries = false;
    bool has_player = false;
    bool follows_comment = false;
    size_t length = 0;
    for (sr_span line; lines.rest.length > 0;
         follows_comment = line.length > 0 && *line.data == '#') {
        if (!follows_comment) {
            *count = lines.number - lines.is_parted;
            length = text.length - lines.rest.length;
        }
        next_line(&lines, &line);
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
    *count = lines.number;
    return text.length;
}

/* Most lines come many times. Each slot has the last with its hash that gave just one entry. */
enum { RECENT_LINES = 512 };
typedef struct {
    sr_span text;
    sr_entry entry;
} recent_line;

typedef struct {
    sr_tagged game;
    sr_buf entries, comments, why;
    size_t counted; /* entries whose ends of turn are in `turns` */
    int turns;
    bool begun, has_entries;
    bool is_closed; /* by its result or a fence, so what is no notation is the mail's own text */
    bool has_text;  /* such text was passed over */
    bool is_apart;  /* the line follows an empty one */
    bool is_below_text; /* below the result, where even "Done" is text */
    sr_lines lines;     /* those after it */
    recent_line recent[RECENT_LINES];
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
    sr_match match = {};
    bool is_turn = has_shape(line, "turn %t", &match);
    if (is_turn && in->entries.length == 0 && match.entry.total > turn) {
        sr_set_flaw(&in->game.record, SR_RULE_UNREADABLE, number,
                    "the start of the game is missing: the log starts in turn %d",
                    (int)match.entry.total);
    } else if (!is_turn || match.entry.total != turn) {
        sr_set_flaw(&in->game.record, SR_RULE_UNREADABLE, number,
                    "\"turn %d\" is due here: each turn closes with \"end\"", turn);
    }
}

static void read_result(sr_record *record, sr_span line, uint32_t number) {
    sr_buf shape = {};
    bool read = false;
    for (unsigned form = 0; form < 2 * SR_ENDING_COUNT && !read; form++) {
        sr_match match = {};
        shape.length = 0;
        sr_add(&shape, form % 2 ? "result %s wins by " : "result ");
        sr_add(&shape, sr_ending_names[form / 2]);
        read = has_shape(line, sr_buf_text(&shape), &match);
        if (read && !record->has_result) {
            record->ending = (uint8_t)(form / 2);
            record->winner = match.entry.seat;
            record->result_line = number;
        }
    }
    if (!read || record->has_result) {
        sr_set_flaw(record, SR_RULE_UNREADABLE, number,
                    "a game has one result, such as \"result 1 wins by defeat\"");
    }
    record->has_result |= read;
    sr_buf_free(&shape);
}

/* True if no later line opens as an entry does. */
static bool is_last_of_notation(const reader *in) {
    sr_lines lines = in->lines;
    for (sr_span line; next_line(&lines, &line);) {
        if (sr_opens_with_verb(line) || opens_game(line) || opens_with(line, "result ")) {
            return false;
        }
    }
    return true;
}

static bool add_entries(reader *in, sr_span line, uint32_t number) {
    recent_line *recent = &in->recent[XXH3_64bits(line.data, line.length) % RECENT_LINES];
    if (sr_same_span(recent->text, line)) {
        sr_entry *entry = SR_APPEND(&in->entries, sr_entry);
        *entry = recent->entry;
        entry->line = number;
        return true;
    }
    size_t before = SR_ITEM_COUNT(in->entries, sr_entry);
    bool is_read = sr_read_entries(line, number, &in->entries, &in->why);
    if (is_read && SR_ITEM_COUNT(in->entries, sr_entry) == before + 1) {
        *recent = (recent_line){line, SR_ITEMS(in->entries, sr_entry)[before]};
    }
    return is_read;
}

static void read_entries(reader *in, sr_span line, uint32_t number) {
    sr_record *record = &in->game.record;
    size_t before = in->entries.length;
    if (!add_entries(in, line, number)) {
        in->is_closed |=
            in->is_apart && before > 0 && !sr_opens_with_verb(line) && is_last_of_notation(in);
        if (in->is_closed) {
            in->has_text = true;
            in->entries.length = before;
            in->why.length = 0;
        } else {
            sr_set_flaw(record, SR_RULE_UNKNOWN, number, "%s", sr_buf_text(&in->why));
        }
    } else if (SR_ITEM_COUNT(in->entries, sr_entry) > SR_ENTRY_LIMIT) {
        in->entries.length = 0;
        sr_set_flaw(record, SR_RULE_LIMIT, number, "the game has more than the limit of %d entries",
                    SR_ENTRY_LIMIT);
    }
}

/* Within a tag's value a "#" is text. */
static void keep_comment(reader *in, sr_span line, uint32_t number) {
    const char *mark = nullptr;
    bool is_quoted = false;
    for (const char *at = memchr(line.data, '#', line.length) ? line.data : nullptr;
         at && at < line.data + line.length && !mark; at++) {
        is_quoted ^= *at == '"' && *line.data == '[';
        at += is_quoted && *at == '\\';
        mark = !is_quoted && *at == '#' ? at : nullptr;
    }
    in->has_entries |= in->begun && !is_remark(line) && *line.data != '[';
    if (mark) {
        *SR_APPEND(&in->comments, sr_comment) = (sr_comment){
            sr_span_from(line, (size_t)(mark - line.data)), in->has_entries ? number : 0};
    }
}

static void read_line(reader *in, sr_span line, uint32_t number) {
    sr_record *record = &in->game.record;
    in->begun = in->begun || opens_game(line);
    in->is_closed = in->begun && (in->is_closed || record->has_result || is_fence(line));
    keep_comment(in, line, number);
    in->has_text |= !in->begun && !is_remark(line);
    if (!in->begun || is_remark(line)) {
        return;
    }
    if (*line.data == '[' && !in->is_closed) {
        sr_read_tag(&in->game, line, number);
    } else if (opens_with(line, "turn") && (!in->is_closed || opens_game(line))) {
        read_turn(in, line, number);
    } else if (opens_with(line, "result ") || (opens_with(line, "result") && !in->is_closed)) {
        read_result(record, line, number);
    } else if (record->has_result && (in->is_apart || in->is_below_text)) {
        in->has_text = in->is_below_text = true;
    } else {
        read_entries(in, line, number);
    }
}

/* A last line without its end, which could still have become notation. */
static bool may_be_torn(sr_span line) {
    size_t last = line.length;
    while (last > 0 && line.data[last - 1] != ',' && line.data[last - 1] != '=') {
        last--;
    }
    return line.length <= SR_LINE_LIMIT && sr_may_become_entry(sr_span_from(line, last));
}

static void read_game(reader *in, sr_lines lines) {
    sr_record *record = &in->game.record;
    sr_clear_record(record);
    json_array_clear(in->game.texts);
    record->tags = in->game.tags;
    in->entries.length = in->why.length = in->counted = in->game.given = 0;
    in->turns = 0;
    in->comments.length = 0;
    in->begun = in->has_entries = in->is_closed = in->is_apart = in->is_below_text = false;
    in->lines = lines;
    for (sr_span line; record->flaw.rule == SR_OK && next_line(&in->lines, &line);
         in->is_apart = line.length == 0) {
        size_t before = in->entries.length;
        if (sr_check_line(record, line, in->lines.number)) {
            read_line(in, line, in->lines.number);
        }
        bool lacks_end = line.data + line.length == lines.rest.data + lines.rest.length;
        if (record->flaw.rule != SR_OK && before > 0 && lacks_end && may_be_torn(line)) {
            record->flaw = (sr_flaw){.rule = SR_OK};
            in->entries.length = before;
        }
        record->may_be_torn = lacks_end && in->entries.length > before;
    }
    in->has_text |= record->flaw.rule != SR_OK;
    if (record->setup.seeded && !record->setup.sets) {
        in->entries.length = 0;
        sr_set_flaw(record, SR_RULE_UNREADABLE, 0, "a game with a Seed needs a Sets tag");
    }
    sr_apply_variant_tag(record);
    record->comments = SR_ITEMS(in->comments, sr_comment);
    record->comment_count = SR_ITEM_COUNT(in->comments, sr_comment);
    sr_buf_reserve(&in->entries, 0);
    record->entries = SR_ITEMS(in->entries, sr_entry);
    record->entry_count = SR_ITEM_COUNT(in->entries, sr_entry);
}

bool sr_read_srn(sr_span text, uint32_t lines_before, sr_sink sink) {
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
    sr_buf_free(&in.comments);
    sr_buf_free(&in.why);
    return in.has_text;
}
