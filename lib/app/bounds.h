/* Where the games lie among the lines of a paste. The app writes no header, so this rests on the
 * turns' numbers, the winner's banner, and the effects that follow every action. */
#ifndef SR_APP_BOUNDS_H
#define SR_APP_BOUNDS_H

#include "app/paste.h"

/* "P ends turn N" or "It is now P's turn N". No other line ends so, whatever the names. */
typedef struct {
    unsigned tick; /* twice the turn, less one where it begins; 0 for any other line */
    sr_span name;
} sr_turn_mark;
sr_turn_mark sr_turn_mark_of(sr_span line);

/* The line's entry, whoever it names. False if it is text, or past the last line. */
bool sr_skim_line(const sr_paste *paste, size_t index, sr_entry *entry);

/* True if an action could have caused the line. */
bool sr_is_effect(const sr_entry *entry);

/* True if the set-up could have. */
bool sr_is_opening_effect(const sr_entry *entry);

/* The first line, from `from` on, at which a game's lines begin, or the count of lines. */
size_t sr_find_game(const sr_paste *paste, size_t from);

/* The line at which the next game begins, or the count of lines. Text may come before it. */
size_t sr_find_game_end(const sr_paste *paste, size_t start);

#endif
