#include "app/bounds.h"

#include "app/shapes.h"

enum { SECOND_TURN_BEGINS = 3, LONGEST_FIRST_TURN = 100 };

sr_turn_mark sr_turn_mark_of(sr_span line) {
    static const char now[] = "It is now ";
    unsigned turn = 0;
    for (unsigned digit = 1; line.length > 0 && digit < 100000 &&
                             line.data[line.length - 1] >= '0' && line.data[line.length - 1] <= '9';
         digit *= 10) {
        turn += digit * (unsigned)(line.data[--line.length] - '0');
    }
    if (turn > 0 && sr_has_suffix(line, " ends turn ")) {
        return (sr_turn_mark){2 * turn, {line.data, line.length - strlen(" ends turn ")}};
    }
    if (turn > 0 && sr_has_prefix(line, now) &&
        sr_has_suffix(line = sr_span_from(line, strlen(now)), "'s turn ")) {
        return (sr_turn_mark){2 * turn - 1, {line.data, line.length - strlen("'s turn ")}};
    }
    return (sr_turn_mark){};
}

/* An unknown card does not make a line text, unless nothing else about it is the app's. */
bool sr_skim_line(const sr_paste *paste, size_t index, sr_entry *entry) {
    if (index >= paste->count) {
        return false;
    }
    sr_span line = paste->lines[index].text;
    sr_match match = {.may_meet = true};
    sr_match loose = {.may_meet = true, .may_misspell = true};
    bool is_known = sr_match_app_line(line, &match);
    bool is_like = !is_known && sr_match_app_line(line, &loose) && loose.unknown.data &&
                   *loose.unknown.data >= 'A' && *loose.unknown.data <= 'Z';
    *entry = is_known ? match.entry : loose.entry;
    return is_known || is_like;
}

bool sr_is_effect(const sr_entry *entry) {
    return entry->verb == SR_VERB_NONE ||
           (!sr_is_decision(entry) && entry->verb != SR_SAID_WON && entry->verb != SR_SAID_AWARDED);
}

static bool opens_with_gain(sr_card card) {
    const sr_ability *primary = sr_card_ability(card, SR_SLOT_PRIMARY);
    return primary && primary->effects->op <= SR_OP_AUTHORITY;
}

bool sr_is_opening_effect(const sr_entry *entry) {
    const sr_card_def *def = &sr_cards[entry->card];
    return (entry->verb == SR_SAID_REVEALED && def->type != SR_MISSION) ||
           (entry->verb == SR_APP_RESOLVING && entry->which == SR_PROMPT_COMMANDER) ||
           (entry->verb == SR_APP_PICKS && entry->which == SR_PICK_NOTHING) ||
           (entry->verb == SR_SAID_CHANGE && def->type == SR_GAMBIT &&
            entry->amount == entry->total && opens_with_gain(entry->card));
}

static bool is_play(const sr_entry *entry) {
    return entry->verb == SR_APP_PLAY_ALL || entry->verb == SR_PLAY;
}

/* A title may read like a line of the log, but the next line does not bear it out. An
 * ability need not have an effect straight below it. */
static bool is_borne_out(const sr_paste *paste, size_t index, sr_entry *entry) {
    sr_entry next;
    if (!sr_skim_line(paste, index, entry) || !sr_skim_line(paste, index + 1, &next)) {
        return false;
    }
    if (entry->verb == SR_APP_CHOSE || entry->verb == SR_APP_ACTIVATING ||
        (entry->verb == SR_APP_SCRAPPING && next.verb == SR_APP_ACQUIRED)) {
        return true;
    }
    if (!sr_is_effect(entry)) {
        return sr_is_decision(entry) && sr_is_effect(&next) && !sr_is_opening_effect(&next);
    }
    return sr_is_opening_effect(entry) || !(is_play(&next) || sr_is_opening_effect(&next));
}

size_t sr_find_game(const sr_paste *paste, size_t from) {
    sr_entry entry;
    while (from < paste->count && !is_borne_out(paste, from, &entry)) {
        from++;
    }
    return from;
}

static bool pools_add_up(const sr_paste *paste, size_t first, size_t end) {
    int64_t pools[2] = {0, 0};
    sr_entry entry;
    for (size_t i = first; i < end; i++) {
        if (sr_skim_line(paste, i, &entry) && entry.verb == SR_SAID_CHANGE &&
            entry.which <= SR_COMBAT && (pools[entry.which] += entry.amount) != entry.total) {
            return false;
        }
    }
    return true;
}

/* One player gains, and until something is acquired or drawn it is from one hand of starting cards.
 */
static bool plays_an_opening_hand(const sr_paste *paste, size_t first, size_t end) {
    sr_turn_mark mark =
        end < paste->count ? sr_turn_mark_of(paste->lines[end].text) : (sr_turn_mark){};
    sr_match match = {.may_meet = true, .names = {mark.tick == 2 ? mark.name : (sr_span){}}};
    const sr_entry *entry = &match.entry;
    unsigned batches = 0;
    for (size_t i = first; i < end && sr_match_app_line(paste->lines[i].text, &match); i++) {
        const sr_card_def *def = &sr_cards[entry->card];
        bool is_gain = entry->verb == SR_SAID_CHANGE && entry->which <= SR_COMBAT;
        if (entry->verb == SR_APP_ACQUIRED || entry->verb == SR_SAID_DELIVERED ||
            entry->verb == SR_SAID_DREW) {
            break;
        }
        if ((batches += entry->verb == SR_APP_PLAY_ALL) > 1 || (is_gain && entry->seat != 1) ||
            ((is_gain || entry->verb == SR_PLAY) && def->cost > 0)) {
            return false;
        }
    }
    return true;
}

static bool may_open_game(const sr_entry *entry, const sr_entry *next) {
    bool uses_gambit = (entry->verb == SR_APP_SCRAPPING || entry->verb == SR_APP_ACTIVATING) &&
                       sr_cards[entry->card].type == SR_GAMBIT;
    return is_play(entry) || uses_gambit || sr_is_opening_effect(entry) ||
           (entry->verb == SR_APP_CHOSE &&
            (sr_cards[next->card].type == SR_GAMBIT || entry->which >= SR_CHOICE_DECK));
}

static bool is_first_turn(const sr_paste *paste, size_t first, size_t end) {
    sr_entry entry;
    sr_entry next;
    bool fits = is_borne_out(paste, first, &entry) && sr_skim_line(paste, first + 1, &next) &&
                may_open_game(&entry, &next);
    for (size_t i = first; fits && i < end; i++) {
        fits = sr_skim_line(paste, i, &entry) && entry.verb != SR_SAID_WON;
    }
    return fits && pools_add_up(paste, first, end) && plays_an_opening_hand(paste, first, end);
}

/* The earliest line from `floor` on that may open the first turn which ends at `mark`. */
static size_t find_first_turn(const sr_paste *paste, size_t floor, size_t mark) {
    size_t first = mark - floor > LONGEST_FIRST_TURN ? mark - LONGEST_FIRST_TURN : floor;
    while (first < mark && !is_first_turn(paste, first, mark)) {
        first++;
    }
    return first;
}

/* A paste may break off in turn 1, and begin again. */
static size_t find_fresh_start(const sr_paste *paste, size_t start, size_t mark) {
    size_t first = pools_add_up(paste, start, mark) ? start : find_first_turn(paste, start, mark);
    return sr_same_span(paste->lines[first].text, sr_span_of("Play all")) ? first : start;
}

static unsigned next_tick(const sr_paste *paste, size_t from, size_t end) {
    unsigned tick = 0;
    for (; !tick && from < end; from++) {
        tick = sr_turn_mark_of(paste->lines[from].text).tick;
    }
    return tick;
}

/* Past the banner's repeat after a concession, and the winning mission's reward. */
static size_t pass_ending(const sr_paste *paste, size_t line) {
    for (sr_entry entry, next; sr_skim_line(paste, line, &entry); line++) {
        bool is_gift = entry.verb == SR_APP_ACQUIRED && sr_skim_line(paste, line + 1, &next) &&
                       next.verb == SR_SAID_DELIVERED;
        if ((entry.verb && sr_is_decision(&entry) && !is_gift) || sr_is_opening_effect(&entry) ||
            entry.verb == SR_SAID_TURN) {
            break;
        }
    }
    return line;
}

/* What follows a banner is another game, unless it goes straight on with the same turn. */
static size_t find_game_after(const sr_paste *paste, size_t banner, unsigned tick) {
    size_t after = pass_ending(paste, banner);
    size_t next = sr_find_game(paste, after);
    size_t horizon =
        paste->count - next > LONGEST_FIRST_TURN ? next + LONGEST_FIRST_TURN : paste->count;
    unsigned coming = next_tick(paste, next, horizon);
    bool goes_on = next == after && next < paste->count &&
                   (coming ? coming == tick + 1 && coming > SECOND_TURN_BEGINS
                           : !is_first_turn(paste, next, next + 2));
    return goes_on ? 0 : next;
}

size_t sr_find_game_end(const sr_paste *paste, size_t start) {
    unsigned tick = 0;
    size_t after_mark = start;
    for (size_t i = start; i < paste->count; i++) {
        sr_span line = paste->lines[i].text;
        unsigned next = sr_turn_mark_of(line).tick;
        size_t end = start;
        sr_entry entry;
        if (next && next <= SECOND_TURN_BEGINS &&
            (next < tick || (next == tick && i > after_mark)) &&
            sr_skim_line(paste, i + 1, &entry)) {
            end = find_first_turn(paste, after_mark, i);
        } else if (next && next <= SECOND_TURN_BEGINS && !tick) {
            end = find_fresh_start(paste, start, i);
        } else if (*line.data == '=' && sr_has_suffix(line, " has won the game. ===")) {
            end = find_game_after(paste, i, tick);
        }
        if (end > start) {
            return end;
        }
        after_mark = next ? i + 1 : after_mark;
        tick = next ? next : tick;
    }
    return paste->count;
}
