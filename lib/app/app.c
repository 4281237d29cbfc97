/* From pasted text to games: cleaning lines, finding where each game starts, and seating players.
 */
#include "app/app.h"

#include "cards/names.h"
#include "log/lines.h"

typedef struct {
    sr_span text; /* cleaned, unless it is too long */
    uint32_t number;
} app_line;

typedef struct {
    sr_buf cleaned, lines, entries;
    size_t count, next;
    sr_match match;
    sr_record record;
    char names[2][SR_NAME_LIMIT + 1];
} reader;

static bool has_prefix(sr_span text, const char *prefix) {
    return text.length >= strlen(prefix) && memcmp(text.data, prefix, strlen(prefix)) == 0;
}

static bool has_suffix(sr_span text, const char *suffix) {
    size_t length = strlen(suffix);
    return text.length >= length && memcmp(text.data + text.length - length, suffix, length) == 0;
}

static size_t colour_tag_length(sr_span text) {
    enum { OPENING = sizeof "<color=#RRGGBB>" - 1 };
    if (has_prefix(text, "<color=#") && text.length >= OPENING && text.data[OPENING - 1] == '>') {
        return OPENING;
    }
    return has_prefix(text, "</color>") ? strlen("</color>") : 0;
}

static size_t space_length(sr_span text) {
    if (*text.data == ' ' || *text.data == '\t') {
        return 1;
    }
    return has_prefix(text, "\u00A0") ? 2 : has_prefix(text, "\u202F") ? 3 : 0;
}

/* Adds what stands for the next character or tag, and returns the bytes that it took up. */
static size_t clean_special(char *place, size_t *length, sr_span rest) {
    size_t taken = space_length(rest);
    if (taken) {
        place[*length] = ' ';
        *length += *length > 0 && place[*length - 1] != ' ';
        return taken;
    }
    taken = colour_tag_length(rest);
    if (taken) {
        return taken;
    }
    bool is_apostrophe = has_prefix(rest, "\u2019");
    place[(*length)++] = (char)(is_apostrophe ? '\'' : *rest.data);
    return is_apostrophe ? 3 : 1;
}

/* Drops colour tags, and undoes what mail and chat do to spaces and apostrophes. */
static sr_span clean(char *place, sr_span raw) {
    size_t length = 0;
    for (size_t i = 0; i < raw.length;) {
        char letter = raw.data[i];
        if (letter > ' ' && letter < 0x7F && letter != '<') {
            place[length++] = raw.data[i++];
        } else {
            i += clean_special(place, &length, (sr_span){raw.data + i, raw.length - i});
        }
    }
    return (sr_span){place, length - (length > 0 && place[length - 1] == ' ')};
}

static void split_lines(reader *in, sr_span text) {
    char *place = sr_buf_reserve(&in->cleaned, text.length);
    sr_lines lines = {text, 0};
    for (sr_span line; in->count <= SR_ENTRY_LIMIT && sr_next_line(&lines, &line);) {
        if (line.length <= SR_LINE_LIMIT) {
            line = clean(place, line);
            place += line.length;
        }
        if (line.length > 0) {
            *SR_APPEND(&in->lines, app_line) = (app_line){line, lines.number};
            in->count++;
        }
    }
}

static sr_span line_at(const reader *in, size_t index) {
    return SR_ITEMS(in->lines, app_line)[index].text;
}

/* Where the game that opens at `next` may give way to another: after its banner, or else after the
 * last turn that it began. Only a second turn 1 shows that there is another. */
static size_t find_last_sure_line(const reader *in) {
    size_t last_turn = 0;
    size_t banner = 0;
    for (size_t i = in->next; i < in->count; i++) {
        sr_span line = line_at(in, i);
        bool begins_turn = has_prefix(line, "It is now ");
        if (last_turn &&
            (has_suffix(line, " ends turn 1") || (begins_turn && has_suffix(line, "'s turn 2")))) {
            return banner > last_turn ? banner : last_turn;
        }
        last_turn = begins_turn ? i : last_turn;
        banner = has_prefix(line, "=== ") && has_suffix(line, " won the game. ===") ? i : banner;
    }
    return in->count;
}

static bool match_line(reader *in, sr_span line) {
    if (line.length > SR_LINE_LIMIT) {
        return false;
    }
    if (sr_match_app_line(line, &in->match)) {
        return true;
    }
    in->match.may_meet = true;
    bool matched = sr_match_app_line(line, &in->match);
    in->match.may_meet = false;
    return matched;
}

/* True if the line is still the old game's: an effect, and not one that a game can open with. */
static bool trails(const reader *in, sr_span line) {
    sr_match match = in->match;
    if (line.length > SR_LINE_LIMIT || !sr_match_app_line(line, &match)) {
        return false;
    }
    const sr_entry *entry = &match.entry;
    bool opens = entry->verb == SR_SAID_REVEALED ||
                 (entry->verb == SR_SAID_CHANGE && sr_cards[entry->card].type == SR_GAMBIT &&
                  entry->amount == entry->total);
    return entry->verb == SR_VERB_NONE ||
           (entry->verb >= SR_SAID_CHANGE && entry->verb < SR_APP_PLAY_ALL && !opens);
}

/* A title may read like an action ("Played well!"), but no effect follows it. */
static bool is_title(const reader *in, const sr_match *match) {
    if (in->entries.length > 0 ||
        (match->entry.verb >= SR_SAID_CHANGE && match->entry.verb < SR_APP_PLAY_ALL)) {
        return false;
    }
    sr_match next = {.may_meet = true, .may_misspell = true};
    return in->next + 1 == in->count || line_at(in, in->next + 1).length > SR_LINE_LIMIT ||
           !sr_match_app_line(line_at(in, in->next + 1), &next) ||
           next.entry.verb < SR_SAID_CHANGE || next.entry.verb >= SR_APP_PLAY_ALL;
}

static void reject_line(reader *in, const app_line *line) {
    if (!sr_check_line(&in->record, line->text, line->number)) {
        return;
    }
    sr_match match = in->match;
    match.may_misspell = match.may_meet = true;
    sr_buf why = {0};
    if (sr_match_app_line(line->text, &match) && match.unknown.data && !is_title(in, &match)) {
        sr_add_unknown_card(&why, match.unknown);
    } else if (in->entries.length > 0) {
        sr_add_format(&why, "unknown line \"%.*s\"", (int)line->text.length, line->text.data);
    }
    if (why.length > 0) {
        sr_set_flaw(&in->record, SR_RULE_UNKNOWN, line->number, "%s", sr_buf_text(&why));
    }
    sr_buf_free(&why);
}

static void read_line(reader *in, const app_line *line) {
    bool knew_both = in->match.names[1].data;
    if (!match_line(in, line->text)) {
        reject_line(in, line);
    } else if (in->match.entry.verb != SR_VERB_NONE &&
               (knew_both || sr_check_line(&in->record, line->text, line->number))) {
        in->match.entry.line = line->number;
        *SR_APPEND(&in->entries, sr_entry) = in->match.entry;
    }
}

/* Players are numbered as they appear. True if the first to appear has seat 2. */
static bool seats_are_swapped(const sr_entry *entries, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (entries[i].verb == SR_APP_ENDS_TURN || entries[i].verb == SR_SAID_TURN) {
            return entries[i].seat != (entries[i].amount % 2 ? 1 : 2);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (entries[i].verb == SR_SAID_CHANGE && entries[i].which <= SR_COMBAT) {
            return entries[i].seat == 2;
        }
    }
    return false;
}

static void seat_players(reader *in) {
    sr_record *record = &in->record;
    sr_entry *entries = SR_ITEMS(in->entries, sr_entry);
    bool swapped = seats_are_swapped(entries, record->entry_count);
    for (size_t i = 0; i < record->entry_count; i++) {
        entries[i].seat = swapped && entries[i].seat ? 3 - entries[i].seat : entries[i].seat;
        if (entries[i].verb == SR_SAID_TURN && entries[i].amount > 2 && !in->match.names[1].data) {
            sr_set_flaw(record, SR_RULE_UNKNOWN, entries[i].line,
                        "both players have the same name, so their lines cannot be told apart");
        }
    }
    for (unsigned side = 0; side < 2; side++) {
        sr_span name = in->match.names[side ^ swapped];
        if (name.length > SR_NAME_LIMIT) {
            sr_set_flaw(record, SR_RULE_LIMIT, 0,
                        "a player's name is longer than the limit of %d bytes", SR_NAME_LIMIT);
        } else if (name.data && record->flaw.rule != SR_RULE_UNREADABLE) {
            memcpy(in->names[side], name.data, name.length);
            in->names[side][name.length] = '\0';
            record->players[side] = in->names[side];
        }
    }
}

static void read_game(reader *in) {
    sr_clear_record(&in->record);
    in->record.setup.ruleset = SR_APP_RULES;
    in->match = (sr_match){0};
    in->entries.length = 0;
    size_t last_sure = find_last_sure_line(in);
    for (; in->next < in->count && (in->next <= last_sure || trails(in, line_at(in, in->next)));
         in->next++) {
        if (in->record.flaw.rule == SR_OK) {
            read_line(in, &SR_ITEMS(in->lines, app_line)[in->next]);
        }
    }
    in->record.entries = SR_ITEMS(in->entries, sr_entry);
    in->record.entry_count = SR_ITEM_COUNT(in->entries, sr_entry);
    seat_players(in);
}

bool sr_read_app(sr_span text, sr_sink sink) {
    reader in = {0};
    bool found = false;
    split_lines(&in, text);
    if (in.count > SR_ENTRY_LIMIT) {
        sr_clear_record(&in.record);
        sr_set_flaw(&in.record, SR_RULE_LIMIT, 0,
                    "the file has more than the limit of %d lines; split it between games",
                    SR_ENTRY_LIMIT);
        sink.on_record(sink.context, &in.record);
        found = true;
    }
    while (in.next < in.count && in.count <= SR_ENTRY_LIMIT) {
        read_game(&in);
        if (in.record.entry_count > 0 || in.record.flaw.rule != SR_OK) {
            sink.on_record(sink.context, &in.record);
            found = true;
        }
    }
    sr_buf_free(&in.cleaned);
    sr_buf_free(&in.lines);
    sr_buf_free(&in.entries);
    return found;
}
