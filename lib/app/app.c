/* From the lines of one game to its record. */
#include "app/app.h"

#include <stdlib.h>
#include <strings.h>

#include "app/bounds.h"
#include "app/seating.h"
#include "app/shapes.h"
#include "cards/names.h"
#include "log/lines.h"
#include "text/escape.h"

typedef struct {
    sr_paste paste;
    size_t start, end; /* of the game's lines */
    bool is_won;
    unsigned valid_names; /* bit per seat whose name has been found to be text */
    sr_buf entries;
    sr_entry *meanings; /* by twin: as last read, which holds within a game that has both names */
    sr_match match;
    sr_record record;
    char names[2][SR_NAME_LIMIT + 1];
} reader;

/* A log that stops in turn 1 or 2 may name a player whom no turn does. */
static bool match_line(sr_match *match, sr_span line) {
    if (sr_match_app_line(line, match)) {
        return true;
    }
    match->may_meet = !match->names[1].data;
    bool matched = match->may_meet && sr_match_app_line(line, match);
    match->may_meet = false;
    return matched;
}

/* The app follows "P wins the game" with a banner, so one that stands alone is the next game's
 * title. After the banner, so is an action that causes nothing, or another banner; and below the
 * last game it is a quote, if it is set apart. */
static bool is_title(const reader *in, size_t index, const sr_entry *entry) {
    bool is_apart =
        in->is_won && in->paste.lines[index].number > in->paste.lines[index - 1].number + 1;
    if ((in->end == in->paste.count && !is_apart) ||
        (!in->is_won && entry->verb != SR_SAID_AWARDED)) {
        return false;
    }
    sr_entry other;
    if (entry->verb == SR_SAID_WON) {
        return !sr_skim_line(&in->paste, index - 1, &other) || other.verb != SR_SAID_AWARDED;
    }
    bool is_followed = index + 1 < in->end && sr_skim_line(&in->paste, index + 1, &other);
    return entry->verb == SR_SAID_AWARDED ? !is_followed || other.verb != SR_SAID_WON
                                          : sr_is_decision(entry) && !is_followed;
}

static bool has_valid_name(reader *in) {
    unsigned seat = in->match.entry.seat;
    if (seat && !(in->valid_names >> seat & 1)) {
        sr_span name = in->match.names[seat - 1];
        in->valid_names |= (unsigned)(sr_valid_length(name) == name.length) << seat;
    }
    return !seat || (in->valid_names >> seat & 1);
}

/* False if the line is none of the game's. */
static bool read_line(reader *in, size_t index) {
    const sr_pasted_line *line = &in->paste.lines[index];
    sr_entry *entry = &in->match.entry;
    sr_entry *meaning = &in->meanings[line->twin];
    if (meaning->line > in->paste.lines[in->start].number) {
        *entry = *meaning;
    } else if (!match_line(&in->match, line->text) || !has_valid_name(in)) {
        return false;
    }
    if (is_title(in, index, entry)) {
        return false;
    }
    entry->line = line->number;
    *meaning = in->match.names[1].data ? *entry : *meaning;
    if (entry->verb != SR_VERB_NONE) {
        *SR_APPEND(&in->entries, sr_entry) = *entry;
    }
    if (sr_has_terms(entry)) {
        sr_read_terms(line->text, line->number, &in->entries);
    }
    in->is_won |= entry->verb == SR_SAID_WON;
    return true;
}

static bool begins_a_card(sr_span name) {
    for (sr_card card = 1; card < sr_card_count; card++) {
        if (strncasecmp(sr_cards[card].name, name.data, name.length) == 0) {
            return true;
        }
    }
    return false;
}

/* The name, if the line would be the game's but for an unknown card. */
static sr_span unknown_card_in(const reader *in, size_t index) {
    sr_match match = in->match;
    sr_span line = in->paste.lines[index].text;
    match.may_misspell = !match_line(&match, line);
    return match.may_misspell && match_line(&match, line) ? match.unknown : (sr_span){};
}

/* True if the game goes on past a line that was not read. If not, that line is torn or is text. */
static bool goes_on_from(const reader *in, size_t index) {
    sr_entry entry;
    sr_span card = unknown_card_in(in, index);
    bool is_torn = in->paste.is_torn && index + 1 == in->paste.count;
    if (card.data && !is_torn && !begins_a_card(card) && sr_skim_line(&in->paste, index, &entry)) {
        return true;
    }
    for (size_t i = index + 1; i < in->end; i++) {
        bool is_parted = in->paste.lines[i].number == in->paste.lines[i - 1].number;
        if (!is_parted && sr_skim_line(&in->paste, i, &entry) && entry.verb != SR_SAID_AWARDED &&
            !unknown_card_in(in, i).data) {
            return true;
        }
    }
    return false;
}

static void reject_line(reader *in, size_t index) {
    const sr_pasted_line *line = &in->paste.lines[index];
    if (!sr_check_line(&in->record, line->text, line->number)) {
        return;
    }
    sr_buf why = {};
    sr_span card = unknown_card_in(in, index);
    if (card.data) {
        sr_add_unknown_card(&why, card);
    } else {
        sr_add_format(&why, "unknown line \"%.*s\"", (int)line->text.length, line->text.data);
    }
    sr_set_flaw(&in->record, SR_RULE_UNKNOWN, line->number, "%s", sr_buf_text(&why));
    sr_buf_free(&why);
}

/* The turn in which the game's lines start, or 0 if they do not say. A first number that the next
 * one contradicts is a fault of the game's. */
static unsigned first_turn(const reader *in) {
    unsigned ticks[2] = {0, 0};
    size_t first = in->start;
    for (size_t i = in->start; i < in->end && !ticks[1]; i++) {
        first = ticks[0] ? first : i;
        ticks[ticks[0] != 0] = sr_turn_mark_of(in->paste.lines[i].text).tick;
    }
    if (!ticks[0]) {
        return in->start > 0 ? (sr_turn_mark_of(in->paste.lines[in->start - 1].text).tick + 1) / 2
                             : 0;
    }
    return ticks[1] && ticks[1] <= ticks[0] ? 1 : (ticks[0] + (first == in->start)) / 2;
}

/* True if the first total of a pool counts more than its line, and the next one carries on from it.
 */
static bool starts_with_a_pool(const sr_record *record, unsigned resource) {
    const sr_entry *first = nullptr;
    for (const sr_entry *entry = record->entries;
         entry < record->entries + record->entry_count && entry->verb != SR_SAID_TURN; entry++) {
        if (entry->verb != SR_SAID_CHANGE || entry->which != resource) {
            continue;
        }
        if (first) {
            return first->total > first->amount &&
                   (int64_t)first->total + entry->amount == entry->total;
        }
        first = entry;
    }
    return first && first->total > first->amount;
}

/* Nothing can be bought or attacked before anything is gained. */
static bool may_come_first(const sr_entry *entry) {
    bool spends = entry->verb == SR_APP_ACQUIRED || entry->verb == SR_APP_ATTACKED ||
                  entry->verb == SR_ATTACK_BASE;
    return (entry->verb && sr_is_decision(entry) && !spends) || sr_is_opening_effect(entry);
}

/* What the lines alone show. Whole actions that are lost from turn 1 show only in the replay. */
static void check_start(reader *in) {
    sr_record *record = &in->record;
    sr_entry first;
    unsigned turn = first_turn(in);
    record->flaw.hides_turn_one = record->flaw.rule && turn == 1;
    bool lacks_cause = sr_skim_line(&in->paste, in->start, &first) && !may_come_first(&first);
    if (turn <= 1 && !lacks_cause && !starts_with_a_pool(record, SR_TRADE) &&
        !starts_with_a_pool(record, SR_COMBAT)) {
        return;
    }
    uint32_t line = in->paste.lines[in->start].number;
    record->entry_count = 0;
    record->flaw.rule = SR_OK;
    if (turn) {
        sr_set_flaw(record, SR_RULE_UNREADABLE, line,
                    "the start of the game is missing: the log starts %s turn %u",
                    turn == 1 ? "partway through" : "in", turn);
    } else {
        sr_set_flaw(
            record, SR_RULE_UNREADABLE, line,
            "the start of the game is missing, and no line gives the turn in which the log starts");
    }
}

static void read_game(reader *in, sr_sink sink) {
    sr_record *record = &in->record;
    sr_clear_record(record);
    record->setup.ruleset = SR_APP_RULES;
    in->match = (sr_match){};
    in->entries.length = 0;
    in->is_won = false;
    in->valid_names = 0;
    sr_find_players(&in->paste, in->start, in->end, in->match.names);
    size_t next = in->start;
    while (next < in->end && read_line(in, next)) {
        next++;
    }
    if (next < in->end && !in->is_won && (next == in->start || goes_on_from(in, next))) {
        reject_line(in, next);
    }
    sr_buf_reserve(&in->entries, 0);
    record->entries = SR_ITEMS(in->entries, sr_entry);
    record->entry_count = SR_ITEM_COUNT(in->entries, sr_entry);
    sr_seat_players(record, SR_ITEMS(in->entries, sr_entry), in->match.names, in->names);
    check_start(in);
    sink.on_record(sink.context, record);
}

/* With no game in sight: a log that stops after one line, or text that cannot be read at all. */
static bool read_remains(reader *in, sr_sink sink) {
    sr_entry entry;
    sr_clear_record(&in->record);
    for (size_t i = in->paste.count; i-- > 0;) {
        if (sr_skim_line(&in->paste, i, &entry) && !unknown_card_in(in, i).data) {
            in->start = i;
            in->end = i + 1;
            read_game(in, sink);
            return true;
        }
    }
    for (size_t i = 0; i < in->paste.count; i++) {
        if (!sr_check_line(&in->record, in->paste.lines[i].text, in->paste.lines[i].number)) {
            sink.on_record(sink.context, &in->record);
            return true;
        }
    }
    return false;
}

static bool read_games(reader *in, sr_sink sink) {
    in->start = sr_find_game(&in->paste, 0);
    bool found = in->start < in->paste.count;
    for (; in->start < in->paste.count; in->start = sr_find_game(&in->paste, in->end)) {
        in->end = sr_find_game_end(&in->paste, in->start);
        read_game(in, sink);
    }
    return found;
}

bool sr_looks_like_app(sr_span text) {
    enum { FEW_LINES = 3, MOST_LINES = 200, BYTES = 32 << 10 };
    bool found = false;
    for (size_t lines = FEW_LINES; !found && lines <= MOST_LINES; lines *= 64) {
        sr_paste paste;
        sr_split_paste(&paste, (sr_span){text.data, text.length < BYTES ? text.length : BYTES},
                       lines);
        found = sr_find_game(&paste, 0) < paste.count;
        sr_free_paste(&paste);
    }
    return found;
}

bool sr_read_app(sr_span text, uint32_t lines_before, bool is_aside, sr_sink sink) {
    reader in = {};
    bool found = true;
    sr_split_paste(&in.paste, text, SR_ENTRY_LIMIT);
    for (size_t i = 0; lines_before && i < in.paste.count; i++) {
        SR_ITEMS(in.paste.list, sr_pasted_line)[i].number += lines_before;
    }
    if (in.paste.count > SR_ENTRY_LIMIT) {
        sr_clear_record(&in.record);
        sr_set_flaw(&in.record, SR_RULE_LIMIT, 0,
                    "the file has more than the limit of %d lines; split it between games",
                    SR_ENTRY_LIMIT);
        sink.on_record(sink.context, &in.record);
    } else {
        sr_buf_reserve(&in.entries, in.paste.count * sizeof(sr_entry));
        in.meanings = sr_allocate(in.paste.count + 1, sizeof *in.meanings);
        found = read_games(&in, sink) || (!is_aside && read_remains(&in, sink));
    }
    free(in.meanings);
    sr_free_paste(&in.paste);
    sr_buf_free(&in.entries);
    return found;
}
