#include "log/pattern.h"

#include <ctype.h>

#include "cards/names.h"

static const char *const picks[SR_PICK_COUNT] = {"scrap",   "discard",   "select",     "copy",
                                                 "to hand", "to deck",   "steal",      "mission",
                                                 "nothing", "for trade", "for combat", "for both"};
static const char *const prompts[SR_PROMPT_COUNT] = {"blank", "discard", "commander",
                                                     "event", "choice",  "pick"};
static const char *const terms[SR_TERM_COUNT] = {
    "trade",     "combat",    "authority",    "draw",          "opponent discards",
    "loss",      "discard",   "scrap hand",   "scrap discard", "scrap own",
    "scrap row", "explorers", "put",          "destroy",       "return",
    "acquire",   "next",      "aside",        "to deck",       "to hand",
    "ship",      "base",      "ship or base", "card",          "cost",
    "faction",   "per card",  "mission",      "commander"};
static const char *const app_factions[] = {[0] = "Unaligned",
                                           [SR_BLOB] = "Blob",
                                           [SR_FEDERATION] = "Federation",
                                           [SR_CULT] = "Machine Cult",
                                           [SR_EMPIRE] = "Star Empire"};
static const char *const faction_choices[] = {[SR_CHOICE_BLOB] = "Blob",
                                              [SR_CHOICE_FEDERATION] = "Federation",
                                              [SR_CHOICE_CULT] = "Machine Cult",
                                              [SR_CHOICE_EMPIRE] = "Star Empire"};

typedef struct {
    const char *const *words;
    size_t count;
} word_list;
#define WORDS(list) ((word_list){list, SR_COUNT_OF(list)})

/* Empty unless the blank is one of a list of words. */
static word_list words_for(char code) {
    switch (code) {
    case 'r':
        return WORDS(sr_resource_names);
    case 'z':
        return WORDS(sr_zone_names);
    case 'l':
        return WORDS(sr_slot_names);
    case 'h':
        return WORDS(sr_choice_names);
    case 'f':
        return WORDS(app_factions);
    case 'a':
        return WORDS(faction_choices);
    case 'k':
        return WORDS(picks);
    case 'q':
        return WORDS(prompts);
    case 'e':
        return WORDS(terms);
    default:
        return (word_list){nullptr, 0};
    }
}

typedef struct {
    const char *end;
    sr_match *match;
} matching;

static bool match_from(const matching *line, const char *pattern, const char *at);

static bool starts_with(const matching *line, const char *at, sr_span word) {
    return word.length <= (size_t)(line->end - at) && *at == *word.data &&
           memcmp(at, word.data, word.length) == 0;
}

static bool match_word(const matching *line, word_list list, const char *rest, const char *at) {
    for (size_t i = 0; i < list.count && at < line->end; i++) {
        const char *word = list.words[i];
        if (word && *word == *at && starts_with(line, at, sr_span_of(word)) &&
            match_from(line, rest, at + strlen(word))) {
            line->match->entry.which = (uint8_t)i;
            return true;
        }
    }
    return false;
}

static bool keep_number(sr_entry *entry, char code, int64_t number) {
    if (code == 'n' || code == 'd') {
        entry->amount = (int16_t)number;
        return number == entry->amount;
    }
    if (code == 't' || code == 'T') {
        entry->total = (int32_t)number;
        entry->has_total = code == 'T';
        return number == entry->total;
    }
    if (code == 's') {
        entry->seat = (uint8_t)number;
        return number == 1 || number == 2;
    }
    if (code == 'F') {
        entry->which = (uint8_t)number;
        return number >= 0 && number <= SR_ALL_FACTIONS;
    }
    return true;
}

/* Returns where the number ends, or NULL if there is none that the blank can hold. */
static const char *pass_number(const matching *line, char code, const char *at) {
    bool negative = at < line->end && *at == '-';
    at += negative || (at < line->end && *at == '+');
    const char *first = at;
    int64_t number = 0;
    for (; at < line->end && *at >= '0' && *at <= '9' && at - first < 11; at++) {
        number = number * 10 + (*at - '0');
    }
    return at > first && keep_number(&line->match->entry, code, negative ? -number : number)
               ? at
               : nullptr;
}

static bool match_hex(const matching *line, const char *at) {
    uint32_t number = 0;
    for (const char *digit = at; digit < line->end; digit++) {
        if (!isxdigit((uint8_t)*digit)) {
            return false;
        }
        number = number << 4 | (uint32_t)(*digit <= '9' ? *digit - '0' : *digit - 'a' + 10);
    }
    line->match->entry.total = (int32_t)number;
    line->match->entry.amount = (int16_t)(line->end - at);
    return line->end - at == 4 || line->end - at == 8;
}

/* The next place after `at`, and before `bound`, where the rest of the pattern matches, or NULL.
 * No name is longer than its bound, which keeps the cost of a long line linear. */
static const char *next_stop(const matching *line, const char *rest, const char *at,
                             const char *bound) {
    if (!*rest) {
        return at < line->end && line->end <= bound ? line->end : nullptr;
    }
    for (at++; at <= bound && at < line->end; at++) {
        if (*at == *rest && match_from(line, rest, at)) {
            return at;
        }
    }
    return nullptr;
}

static const char *bound_at(const matching *line, const char *at, size_t length) {
    return (size_t)(line->end - at) < length ? line->end : at + length;
}

/* Hyphens within a name do not matter, but one beside it is not the card's. */
static sr_card card_in(sr_span name) {
    return name.data[0] == '-' || name.data[name.length - 1] == '-' ? SR_NO_CARD
                                                                    : sr_card_named(name);
}

static bool match_card(const matching *line, char code, const char *rest, const char *at) {
    enum { LONGEST = 64 };
    sr_match *match = line->match;
    const char *bound = bound_at(line, at, LONGEST);
    for (const char *stop = next_stop(line, rest, at, bound); stop;
         stop = next_stop(line, rest, stop, bound)) {
        sr_span name = {at, (size_t)(stop - at)};
        bool hidden = match->hides && code == 'c' && name.length == 1 && *at == '?';
        sr_card card = hidden ? SR_HIDDEN : card_in(name);
        if (card == SR_NO_CARD && !match->may_misspell) {
            continue;
        }
        match->unknown = card == SR_NO_CARD ? name : match->unknown;
        if (code == 'c') {
            match->entry.card = card;
        } else {
            match->entry.total = card;
        }
        return true;
    }
    return false;
}

static bool match_player(const matching *line, const char *rest, const char *at) {
    sr_match *match = line->match;
    unsigned known = 0;
    for (; known < 2 && match->names[known].data; known++) {
        sr_span name = match->names[known];
        if (starts_with(line, at, name) && match_from(line, rest, at + name.length)) {
            match->entry.seat = (uint8_t)(known + 1);
            return true;
        }
    }
    const char *stop = match->may_meet && known < 2
                           ? next_stop(line, rest, at, bound_at(line, at, SR_NAME_LIMIT))
                           : nullptr;
    if (stop) {
        match->names[known] = (sr_span){at, (size_t)(stop - at)};
        match->entry.seat = (uint8_t)(known + 1);
    }
    return stop != nullptr;
}

/* For a blank that may end in several places, of which the rest of the line decides. */
[[gnu::noinline]] static bool match_blank(const matching *line, const char *blank, const char *at) {
    char code = blank[1];
    const char *rest = blank + 2;
    switch (code) {
    case 'c':
    case 'o':
        return match_card(line, code, rest, at);
    case 'p':
        return match_player(line, rest, at);
    case 'x':
        return match_hex(line, at);
    case '*':
        line->match->rest = (sr_span){at, (size_t)(line->end - at)};
        return true;
    default:
        return match_word(line, words_for(code), rest, at);
    }
}

static bool match_from(const matching *line, const char *pattern, const char *at) {
    for (const char *end = line->end; at; pattern += 2) {
        for (; *pattern != '%'; pattern++, at++) {
            if (!*pattern || at == end || *at != *pattern) {
                return !*pattern && at == end;
            }
        }
        if (!sr_is_number_blank(pattern[1])) {
            return match_blank(line, pattern, at);
        }
        at = pass_number(line, pattern[1], at);
    }
    return false;
}

bool sr_match_pattern(const sr_pattern *pattern, sr_span line, sr_match *match) {
    if (!line.data || line.length == 0 || (*pattern->text != '%' && *pattern->text != *line.data)) {
        return false;
    }
    match->entry = (sr_entry){.verb = pattern->verb, .which = pattern->which};
    return match_from(&(matching){line.data + line.length, match}, pattern->text, line.data);
}

static bool is_card(int32_t number) {
    return number > 0 && number < sr_card_count;
}

/* Copies the field of one blank. False if the blank cannot hold it. */
static bool carry(char code, const sr_entry *from, sr_entry *to) {
    switch (code) {
    case 'c':
        to->card = from->card;
        return is_card(from->card) || (from->card == SR_HIDDEN && from->verb < SR_VERB_COUNT);
    case 'o':
        to->total = from->total;
        return is_card(from->total);
    case 'x':
        to->total = from->total;
        to->amount = from->amount;
        return from->amount == 8 || (from->amount == 4 && (uint32_t)from->total <= UINT16_MAX);
    case 'n':
    case 'd':
        return keep_number(to, code, from->amount);
    case 't':
    case 'T':
        return keep_number(to, code, from->total);
    case 's':
        return keep_number(to, code, from->seat);
    case 'F':
        return keep_number(to, code, from->which);
    default:
        to->which = from->which;
        return from->which < words_for(code).count;
    }
}

bool sr_pattern_holds(const sr_pattern *pattern, const sr_entry *entry) {
    sr_entry kept = {.verb = pattern->verb, .which = pattern->which};
    for (const char *at = pattern->text; *at; at++) {
        if (*at == '%' && !carry(*++at, entry, &kept)) {
            return false;
        }
    }
    return memcmp(&kept.action, &entry->action, sizeof kept.action) == 0 &&
           kept.total == entry->total;
}

static void add_blank(sr_buf *out, char code, const sr_entry *entry) {
    word_list list = words_for(code);
    if (list.words) {
        sr_add(out, list.words[entry->which]);
    } else if (code == 'c') {
        sr_add(out, sr_is_hidden(entry->card) ? "?" : sr_cards[entry->card].name);
    } else if (code == 'o') {
        sr_add(out, sr_cards[entry->total].name);
    } else if (code == 'x') {
        sr_add_format(out, "%0*x", entry->amount, (unsigned)entry->total);
    } else if (code == 'n' || code == 'd') {
        sr_add(out, code == 'd' && entry->amount >= 0 ? "+" : "");
        sr_add_number(out, entry->amount);
    } else {
        sr_add_number(out, code == 's' ? entry->seat : code == 'F' ? entry->which : entry->total);
    }
}

void sr_add_pattern(sr_buf *out, const sr_pattern *pattern, const sr_entry *entry) {
    for (const char *at = pattern->text; *at; at++) {
        if (*at == '%') {
            add_blank(out, *++at, entry);
        } else {
            sr_add_char(out, *at);
        }
    }
}
