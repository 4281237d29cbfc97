#include "audit/rounds.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "audit/seeds.h"
#include "roster/people.h"
#include "roster/sheet.h"

enum meaning {
    UNKNOWN,
    NUMBER,
    TITLE,
    FILLER,
    SWISS,
    KNOCKOUT,
    TOP,
    TEE,
    FINAL,
    SEMI,
    QUARTER,
    THIRD,
    PLACE,
    MEANING_COUNT
};

static const char *const *const vocabulary[MEANING_COUNT] = {
    [TITLE] = SR_WORDS("round", "r", "rd", "rnd", "week", "wk"),
    [FILLER] = SR_WORDS("the", "no", "match", "grand", "for", "a", "b", "c", "d", "single"),
    [SWISS] = SR_WORDS("swiss"),
    [KNOCKOUT] = SR_WORDS("knockout", "knockouts", "knock", "ko", "playoff", "playoffs",
                          "elimination", "elim", "bracket", "cut", "topcut"),
    [TOP] = SR_WORDS("top", "last", "of", "ro"),
    [FINAL] = SR_WORDS("final", "finals", "finale", "championship"),
    [SEMI] = SR_WORDS("semi", "semis", "semifinal", "semifinals", "sf"),
    [QUARTER] = SR_WORDS("quarter", "quarters", "quarterfinal", "quarterfinals", "qf"),
    [THIRD] = SR_WORDS("third", "bronze", "consolation"),
    [PLACE] = SR_WORDS("place", "th"),
    [TEE] = SR_WORDS("t"),
};

/* What the words of a name add up to. */
typedef struct {
    unsigned counts[MEANING_COUNT];
    unsigned number, titled_number, top;
} reading;

static int class_of(char letter) {
    return isdigit((uint8_t)letter) ? 1 : isalpha((uint8_t)letter) || (letter & 0x80) ? 2 : 0;
}

static enum meaning meaning_of(const char *word) {
    for (enum meaning meaning = TITLE; meaning < MEANING_COUNT; meaning++) {
        if (!(*word & 0x80) && sr_cell_is_any(word, vocabulary[meaning])) {
            return meaning;
        }
    }
    return isdigit((uint8_t)*word) && strlen(word) < 7 ? NUMBER : UNKNOWN;
}

static reading read_words(sr_span text) {
    reading r = {.number = 0};
    enum meaning before = UNKNOWN;
    for (size_t at = 0, end = 1; at < text.length; at = end++) {
        while (end < text.length && class_of(text.data[end]) == class_of(text.data[at])) {
            end++;
        }
        if (!class_of(text.data[at])) {
            continue;
        }
        char word[24];
        snprintf(word, sizeof word, "%.*s", (int)(end - at), text.data + at);
        enum meaning meaning = meaning_of(word);
        unsigned number = meaning == NUMBER ? (unsigned)strtoul(word, nullptr, 10) : 0;
        if (meaning == NUMBER && before == TOP && (r.counts[NUMBER] == 0 || number == 0)) {
            r.top = number; /* "Round of 16", and not "Round 2 of 5" */
        } else if (meaning == NUMBER && before != TOP) {
            r.counts[NUMBER]++;
            r.number = number;
            r.titled_number = before == TITLE && !r.titled_number ? number : r.titled_number;
        } else if (meaning != NUMBER) {
            r.counts[meaning]++;
        }
        before = meaning;
    }
    return r;
}

static bool is_for_third(const reading *r) {
    return r->counts[THIRD] ||
           (r->counts[PLACE] && (r->number == 3 || (r->number == 4 && r->counts[NUMBER] == 2)));
}

/* "1/4 final" is a quarterfinal, and a "final round" is the last of the Swiss. */
static unsigned players_left(const reading *r) {
    if (r->counts[QUARTER] || r->counts[SEMI]) {
        return r->counts[QUARTER] ? 8 : 4;
    }
    if (is_for_third(r) || (r->counts[FINAL] && !r->counts[TITLE])) {
        return r->counts[NUMBER] == 2 && !is_for_third(r) ? 2 * r->number : 2;
    }
    return r->number ? 0 : r->top;
}

static void set_key(sr_round_name *name) {
    if (name->is_for_third) {
        sr_copy_fitting(name->key, sizeof name->key, "third place");
    } else if (name->players || name->number) {
        snprintf(name->key, sizeof name->key, "%s%u", name->players ? "top " : "",
                 name->players ? name->players : name->number);
    }
}

sr_round_name sr_read_round(const char *text) {
    sr_buf place = {};
    char *folded = sr_name_key(text);
    sr_add_place(&place, folded);
    free(folded);
    reading r = read_words(sr_span_of(sr_buf_text(&place)));
    if (r.counts[TEE]) { /* "T8", which in a path would be a table */
        r.top = r.number;
        r.number = r.counts[NUMBER] = 0;
    }
    sr_round_name name = {.is_swiss = r.counts[SWISS] > 0,
                          .is_prose = r.counts[UNKNOWN] > 0,
                          .is_one_round = players_left(&r) && players_left(&r) != r.top,
                          .is_for_third = is_for_third(&r)};
    name.is_knockout = !name.is_swiss && (players_left(&r) || r.top || r.counts[KNOCKOUT]);
    name.players = name.is_knockout && !r.counts[UNKNOWN] ? players_left(&r) : 0;
    name.number = r.counts[NUMBER] == 1 && !players_left(&r) ? r.number : 0;
    name.is_plain = name.players ||
                    (name.number && !name.is_knockout && !r.counts[UNKNOWN] && !r.counts[FILLER]);
    sr_copy_fitting(name.key, sizeof name.key, place.data);
    if (name.is_plain) {
        set_key(&name);
    }
    sr_buf_free(&place);
    return name;
}

/* A bare number in a file's name is as likely a table's or a game's. */
sr_round_name sr_round_in_path(sr_span name, bool is_folder) {
    reading r = read_words(name);
    sr_round_name round = {.number = r.titled_number, .is_for_third = is_for_third(&r)};
    r.number = r.counts[NUMBER] = 0;
    round.players = players_left(&r);
    set_key(&round);
    if (!*round.key && is_folder) {
        char text[sizeof round.key];
        snprintf(text, sizeof text, "%.*s", (int)name.length, name.data);
        return sr_read_round(text);
    }
    return round;
}
