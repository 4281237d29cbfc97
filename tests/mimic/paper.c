/* The bytes of a line: spellings, colour tags, indents and running totals. */
#include <stdarg.h>
#include <stdio.h>

#include "printer.h"

/* The app has no hyphens: it closes up a prefix, and parts whole words. */
bare_name spell(sr_card card) {
    bare_name name = {{}};
    const char *printed = sr_cards[card].name;
    bool closes_up = strncmp(printed, "Bio-", 4) == 0;
    for (size_t length = 0; *printed && length + 1 < NAME_BYTES; printed++) {
        if (*printed != '-') {
            name.text[length++] = *printed;
        } else if (!closes_up) {
            name.text[length++] = ' ';
        }
    }
    return name;
}

static unsigned blend(unsigned from, unsigned to, unsigned done, unsigned whole) {
    unsigned colour = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        unsigned sum = (from >> shift & 0xFF) * (whole - done) + (to >> shift & 0xFF) * done;
        colour |= (sum + whole / 2) / whole << shift;
    }
    return colour;
}

tagged_name tag(const printer *p, sr_card card) {
    static const unsigned colours[SR_FACTION_COUNT] = {0x4CC417, 0x1589FF, 0xFF0000, 0xFFFF00};
    enum { NO_FACTION_COLOUR = 0x800080 };
    tagged_name tagged;
    bare_name name = spell(card);
    unsigned factions = sr_cards[card].factions;
    int count = __builtin_popcount(factions);
    if (!p->style->has_colours) {
        snprintf(tagged.text, TAGGED_BYTES, "%s", name.text);
    } else if (count != 2) {
        snprintf(tagged.text, TAGGED_BYTES, "<color=#%06X>%s</color>",
                 count == 1 ? colours[__builtin_ctz(factions)] : NO_FACTION_COLOUR, name.text);
    } else {
        unsigned from = colours[__builtin_ctz(factions)];
        unsigned to = colours[__builtin_ctz(factions & (factions - 1))];
        unsigned last = (unsigned)strlen(name.text) - 1;
        for (unsigned i = 0, used = 0; i <= last; i++) {
            used += (unsigned)snprintf(tagged.text + used, TAGGED_BYTES - used,
                                       "<color=#%06X>%c</color>", blend(from, to, i, last),
                                       name.text[i]);
        }
    }
    return tagged;
}

const char *faction_word(unsigned faction) {
    static const char *const words[] = {"Blob", "Federation", "Machine Cult", "Star Empire"};
    return words[__builtin_ctz(faction)];
}

const char *resource_word(unsigned resource) {
    static const char *const words[] = {"Trade", "Combat", "Authority", "Discard"};
    return words[resource];
}

void say(printer *p, const char *format, ...) {
    char text[NOTE_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    sr_add_format(p->out, "%s%s", text, p->style->line_end);
}

effect_note *note(printer *p, const char *format, ...) {
    effect_note *added = SR_APPEND(&p->notes, effect_note);
    *added = (effect_note){.kind = NOTE_PLAIN};
    va_list values;
    va_start(values, format);
    vsnprintf(added->text, sizeof added->text, format, values);
    va_end(values);
    return added;
}

effect_note *note_amount(printer *p, unsigned side, char sign, sr_card card, unsigned resource,
                         int amount) {
    const char *gap = p->style->gap;
    const char *plus = amount > 0 ? "+" : "";
    const char *word = resource_word(resource);
    effect_note *added = sign == '-'
                             ? note(p, "%s - %s%d %s", player_name(p, side), plus, amount, word)
                             : note(p, "%s%s%c%s%s %s%d %s", player_name(p, side), gap, sign, gap,
                                    tag(p, card).text, plus, amount, word);
    added->kind = NOTE_AMOUNT;
    added->side = side;
    added->resource = resource;
    added->amount = amount;
    return added;
}

size_t note_count(const printer *p) {
    return SR_ITEM_COUNT(p->notes, effect_note);
}

void move_note_up(printer *p, size_t from, size_t to) {
    effect_note *notes = SR_ITEMS(p->notes, effect_note);
    effect_note moved = notes[from];
    memmove(&notes[to + 1], &notes[to], (from - to) * sizeof moved);
    notes[to] = moved;
}

void hold_last_note(printer *p) {
    p->notes.length -= sizeof(effect_note);
    sr_add_bytes(&p->held, p->notes.data + p->notes.length, sizeof(effect_note));
}

void release_notes(printer *p) {
    sr_add_bytes(&p->notes, p->held.data, p->held.length);
    p->held.length = 0;
}

static void add_total(printer *p, const effect_note *line) {
    int total = p->totals[line->side][line->resource] += line->amount;
    if (line->resource == SR_DISCARDS) {
        sr_add_format(p->out, " (Discarding: %d)", total);
    } else {
        sr_add_format(p->out, " (%s:%d)", resource_word(line->resource), total);
    }
}

static void empty_pools(printer *p) {
    for (unsigned side = 0; side < 2; side++) {
        p->totals[side][SR_TRADE] = p->totals[side][SR_COMBAT] = p->totals[side][SR_DISCARDS] = 0;
    }
}

void flush(printer *p) {
    for (size_t i = 0; i < note_count(p); i++) {
        const effect_note *line = &SR_ITEMS(p->notes, effect_note)[i];
        sr_add(p->out, p->style->indent);
        sr_add(p->out, line->text);
        if (line->kind == NOTE_AMOUNT) {
            add_total(p, line);
        } else if (line->kind == NOTE_TURN) {
            empty_pools(p);
        }
        sr_add(p->out, p->style->line_end);
    }
    p->notes.length = 0;
}
