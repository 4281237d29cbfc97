#include "log/words.h"

#include <pthread.h>
#include <strings.h>

#include "cards/names.h"
#include "log/pattern.h"
#include "text/blanks.h"
#include "text/hint.h"

/* An entry is written in the first pattern that holds it. */
static const sr_pattern patterns[] = {
    {"play %c", SR_PLAY, 0},
    {"buy %c", SR_BUY, 0},
    {"buy %c from %z", SR_BUY, 0},
    {"use %c", SR_USE, SR_SLOT_PRIMARY},
    {"scrap %c", SR_USE, SR_SLOT_SCRAP},
    {"use %c %l", SR_USE, 0},
    {"attack %n", SR_ATTACK, 0},
    {"attack %c", SR_ATTACK_BASE, 0},
    {"attack", SR_ATTACK, SR_ALL_COMBAT},
    {"end", SR_END, 0},
    {"reveal %c", SR_REVEAL, 0},
    {"refill %c", SR_REVEAL, SR_ZONE_ROW},
    {"concede", SR_CONCEDE, 0},
    {"choose %h", SR_CHOOSE, 0},
    {"scrap %c from %z", SR_SCRAP, 0},
    {"discard %c", SR_DISCARD, 0},
    {"destroy %c", SR_DESTROY, SR_ZONE_THEIR_PLAY},
    {"destroy own %c", SR_DESTROY, SR_ZONE_PLAY},
    {"return %c", SR_RETURN, SR_ZONE_THEIR_PLAY},
    {"return own %c", SR_RETURN, SR_ZONE_PLAY},
    {"acquire %c", SR_ACQUIRE, 0},
    {"acquire %c from %z", SR_ACQUIRE, 0},
    {"put %c on deck", SR_PUT, SR_ZONE_DECK},
    {"put %c aside", SR_PUT, SR_ZONE_ASIDE},
    {"put %c in %z", SR_PUT, 0},
    {"copy %c", SR_COPY, 0},
    {"copy %c %l", SR_COPY, 0},
    {"done", SR_DONE, 0},

    {"authority of %s is %t", SR_CHECK_AUTHORITY, 0},
    {"trade %t", SR_CHECK_TRADE, 0},
    {"combat %t", SR_CHECK_COMBAT, 0},
    {"state %x", SR_CHECK_STATE, 0},

    {"%d %r", SR_SAID_CHANGE, 0},
    {"%d %r from %c", SR_SAID_CHANGE, 0},
    {"%d %r to %T", SR_SAID_CHANGE, 0},
    {"%d %r to %T from %c", SR_SAID_CHANGE, 0},
    {"drew %n", SR_SAID_DREW, 0},
    {"shuffled", SR_SAID_SHUFFLED, 0},
    {"scrapped %c", SR_SAID_SCRAPPED, 0},
    {"discarded %c", SR_SAID_DISCARDED, 0},
    {"destroyed %c", SR_SAID_DESTROYED, 0},
    {"delivered %c to %z", SR_SAID_DELIVERED, 0},
    {"changed %c into %o", SR_SAID_COPY, 0},
    {"changed %c to factions %F", SR_SAID_FACTION, 0},
    {"tabled %c", SR_SAID_ON_TABLE, 0},
    {"replaced %c", SR_SAID_REPLACED, 0},
    {"available %c", SR_SAID_AVAILABLE, 0},
    {"revealed %c", SR_SAID_REVEALED, 0},
    {"begins turn %n", SR_SAID_TURN, 0},
    {"won", SR_SAID_WON, 0},
    {"awarded", SR_SAID_AWARDED, 0},

    {"played all", SR_APP_PLAY_ALL, 0},
    {"acquired %c", SR_APP_ACQUIRED, 0},
    {"attacked for %n to %t", SR_APP_ATTACKED, 0},
    {"scrapping slot", SR_APP_SCRAPPING, 0},
    {"scrapping %c", SR_APP_SCRAPPING, 0},
    {"activating %c", SR_APP_ACTIVATING, 0},
    {"chose %h", SR_APP_CHOSE, 0},
    {"chose %h %n", SR_APP_CHOSE, 0},
    {"ends turn %n", SR_APP_ENDS_TURN, 0},
    {"picks %k", SR_APP_PICKS, 0},
    {"picks %k %c", SR_APP_PICKS, 0},
    {"resolving %q", SR_APP_RESOLVING, 0},
    {"resolving %q %n", SR_APP_RESOLVING, 0},
    {"resolving %q %c", SR_APP_RESOLVING, 0},
    {"term %e", SR_APP_TERM, 0},
    {"term %e %n", SR_APP_TERM, 0},
    {"term %e %c", SR_APP_TERM, 0},
    {"term %e %n %c", SR_APP_TERM, 0},
};

/* The patterns of one verb, or of one first letter. */
typedef struct {
    uint8_t count;
    uint8_t indexes[SR_COUNT_OF(patterns)];
} shortlist;
static shortlist by_verb[256], by_letter[256];

static void index_patterns(void) {
    for (size_t i = 0; i < SR_COUNT_OF(patterns); i++) {
        uint8_t letter = (uint8_t)*patterns[i].text;
        shortlist *lists[] = {&by_verb[patterns[i].verb], &by_letter[letter == '%' ? '+' : letter]};
        for (size_t list = 0; list < SR_COUNT_OF(lists); list++) {
            lists[list]->indexes[lists[list]->count++] = (uint8_t)i;
        }
    }
    by_letter['-'] = by_letter['+'];
}

static const shortlist *look_up(const shortlist *index, uint8_t key) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, index_patterns);
    return &index[key];
}

/* Any other entry may open with its seat, as in "2: concede". */
static bool names_its_seat(const sr_entry *entry) {
    return entry->verb == SR_CHECK_AUTHORITY;
}

static const sr_pattern *find_pattern(const sr_entry *entry) {
    sr_entry bare = *entry;
    bare.seat = names_its_seat(entry) ? entry->seat : 0;
    const shortlist *list = look_up(by_verb, entry->verb);
    for (unsigned i = 0; i < list->count; i++) {
        if (sr_pattern_holds(&patterns[list->indexes[i]], &bare)) {
            return &patterns[list->indexes[i]];
        }
    }
    return nullptr;
}

bool sr_is_well_formed(const sr_entry *entry) {
    return entry->seat <= 2 && find_pattern(entry);
}

void sr_add_entry(sr_buf *out, const sr_entry *entry) {
    const sr_pattern *pattern = find_pattern(entry);
    if (entry->seat && !names_its_seat(entry)) {
        sr_add(out, entry->seat == 1 ? "1: " : "2: ");
    }
    sr_add_pattern(out, pattern ? pattern : &(sr_pattern){"?", 0, 0}, entry);
}

void sr_add_action(sr_buf *out, sr_action action) {
    sr_add_entry(out, &(sr_entry){.action = action});
}

sr_span sr_fold_phrase(char *place, sr_span text) {
    size_t length = 0;
    char last = ' ';
    for (size_t i = 0; i < text.length; i++) {
        char letter = text.data[i];
        sr_blank blank = letter & 0x80 ? sr_blank_at(sr_span_from(text, i)) : (sr_blank){};
        if (blank.length > 0) {
            letter = ' ';
            i += blank.length - 1;
            if (!blank.is_space) {
                continue;
            }
        }
        letter = (char)((uint8_t)letter < ' ' ? ' ' : letter + 32 * ((uint8_t)(letter - 'A') < 26));
        place[length] = letter;
        length += letter != ' ' || last != ' ';
        last = letter;
    }
    return (sr_span){place, length - (length > 0 && last == ' ')};
}

/* Later patterns are longer, and so tell best which part of a phrase is the unknown card. */
static bool match_any(sr_span phrase, sr_match *match) {
    const shortlist *list = look_up(by_letter, (uint8_t)*phrase.data);
    for (unsigned i = 0; i < list->count; i++) {
        unsigned next = list->indexes[match->may_misspell ? list->count - 1 - i : i];
        if (sr_match_pattern(&patterns[next], phrase, match)) {
            return true;
        }
    }
    return false;
}

static const char *const verbs[] = {"play",   "buy",    "use",     "scrap",   "attack",  "end",
                                    "reveal", "choose", "concede", "discard", "destroy", "acquire",
                                    "return", "put",    "copy",    "done",    "turn",    "refill"};

static sr_span first_word(sr_span phrase) {
    const char *space = memchr(phrase.data, ' ', phrase.length);
    return (sr_span){phrase.data, space ? (size_t)(space - phrase.data) : phrase.length};
}

bool sr_opens_with_verb(sr_span text) {
    char folded[16];
    text.length = text.length < sizeof folded ? text.length : sizeof folded;
    sr_span word = first_word(sr_fold_phrase(folded, text));
    size_t i = 0;
    while (i < SR_COUNT_OF(verbs) && !sr_same_span(word, sr_span_of(verbs[i]))) {
        i++;
    }
    return i < SR_COUNT_OF(verbs);
}

/* A card that is misspelt is told from one that is cut short. Other mistakes are not. */
bool sr_may_become_entry(sr_span text) {
    char folded[SR_LINE_LIMIT];
    sr_span phrase = sr_fold_phrase(folded, text);
    sr_match match = {.may_misspell = true};
    if (match_any(phrase, &match) && match.unknown.data) {
        for (sr_card card = 1; card < sr_card_count; card++) {
            size_t length = strlen(sr_cards[card].name);
            if (strncasecmp(sr_cards[card].name, match.unknown.data,
                            match.unknown.length < length ? match.unknown.length : length) == 0 &&
                (match.unknown.length <= length || match.unknown.data[length] == ' ')) {
                return true;
            }
        }
        return false;
    }
    static const char *const statements[] = {"result", "authority", "trade", "combat", "state"};
    sr_span word = first_word(phrase);
    bool is_known = word.length == phrase.length || sr_opens_with_verb(word);
    for (size_t i = 0; i < SR_COUNT_OF(statements); i++) {
        is_known |= sr_same_span(word, sr_span_of(statements[i]));
    }
    return is_known;
}

static void explain_phrase(sr_span phrase, sr_buf *error) {
    sr_match match = {.may_misspell = true};
    if (match_any(phrase, &match) && match.unknown.data) {
        sr_add_unknown_card(error, match.unknown);
        return;
    }
    sr_hint hint = {.typed = first_word(phrase)};
    for (size_t i = 0; i < SR_COUNT_OF(verbs); i++) {
        sr_hint_compare(&hint, verbs[i]);
    }
    sr_add_format(error, "unknown action \"%.*s\"", (int)phrase.length, phrase.data);
    if (hint.distance > 0) {
        sr_add_hint(error, &hint);
    }
}

/* "authority 47 41" is a checkpoint for each seat. */
static bool read_both_authorities(sr_span phrase, uint32_t line, sr_buf *entries) {
    sr_match first = {};
    sr_match second = {};
    if (!sr_match_pattern(&(sr_pattern){"authority %t %#", SR_CHECK_AUTHORITY, 0}, phrase,
                          &first) ||
        !sr_match_pattern(&(sr_pattern){"authority %# %t", SR_CHECK_AUTHORITY, 0}, phrase,
                          &second)) {
        return false;
    }
    first.entry.seat = 1;
    second.entry.seat = 2;
    first.entry.line = second.entry.line = line;
    *SR_APPEND(entries, sr_entry) = first.entry;
    *SR_APPEND(entries, sr_entry) = second.entry;
    return true;
}

/* "play 3 Scout", or "play 3 Scouts", is three plays. */
static bool read_plays(sr_span phrase, sr_entry play, sr_buf *entries) {
    static const sr_pattern shapes[] = {{"play %n %c", SR_PLAY, 0}, {"play %n %cs", SR_PLAY, 0}};
    sr_match match = {};
    bool read = sr_match_pattern(&shapes[0], phrase, &match) ||
                sr_match_pattern(&shapes[1], phrase, &match);
    read = read && match.entry.amount > 0 && match.entry.amount <= SR_OWNED_LIMIT;
    play.card = match.entry.card;
    for (int i = 0; read && i < match.entry.amount; i++) {
        *SR_APPEND(entries, sr_entry) = play;
    }
    return read;
}

static bool read_phrase(sr_span phrase, uint32_t line, sr_buf *entries, sr_buf *error) {
    uint8_t seat = 0;
    if (phrase.length > 3 && phrase.data[1] == ':' &&
        (*phrase.data == '1' || *phrase.data == '2')) {
        size_t skipped = 2 + (phrase.data[2] == ' ');
        seat = (uint8_t)(*phrase.data - '0');
        phrase = (sr_span){phrase.data + skipped, phrase.length - skipped};
    }
    sr_match match = {.hides = true};
    if (match_any(phrase, &match) &&
        (match.entry.card != SR_HIDDEN || match.entry.verb < SR_VERB_COUNT)) {
        match.entry.seat = seat ? seat : match.entry.seat;
        match.entry.line = line;
        *SR_APPEND(entries, sr_entry) = match.entry;
    } else if (!read_both_authorities(phrase, line, entries) &&
               !read_plays(phrase, (sr_entry){.verb = SR_PLAY, .seat = seat, .line = line},
                           entries)) {
        explain_phrase(phrase, error);
        return false;
    }
    return true;
}

bool sr_read_entries(sr_span text, uint32_t line, sr_buf *entries, sr_buf *error) {
    char folded[SR_LINE_LIMIT];
    size_t length = text.length < sizeof folded ? text.length : sizeof folded;
    for (size_t start = 0, stop = 0; start < length; start = ++stop) {
        while (stop < length && text.data[stop] != ',' && text.data[stop] != '=' &&
               text.data[stop] != '#') {
            stop++;
        }
        sr_span phrase = sr_fold_phrase(folded, (sr_span){text.data + start, stop - start});
        if (phrase.length > 0 && !read_phrase(phrase, line, entries, error)) {
            return false;
        }
        if (stop < length && text.data[stop] == '#') {
            break;
        }
    }
    return true;
}

bool sr_read_action(sr_span text, sr_action *action, sr_buf *error) {
    sr_buf entries = {};
    bool is_read = sr_read_entries(text, 0, &entries, error);
    const sr_entry *entry = SR_ITEMS(entries, sr_entry);
    bool is_one = is_read && text.length <= SR_LINE_LIMIT &&
                  SR_ITEM_COUNT(entries, sr_entry) == 1 && entry->verb < SR_VERB_COUNT;
    *action = is_one ? entry->action : (sr_action){};
    sr_buf_free(&entries);
    sr_add(error, is_read && !is_one ? "that is not one action in the notation" : "");
    return is_one;
}
