/* The shapes of lines, for the notation and the app's log. A pattern is text with blanks:
 *
 *   %c card        %o a second card, in `total`     %n amount       %d amount with its sign
 *   %t total       %T total, with `has_total`       %s seat         %p a player's name, as `seat`
 *   %x hex digits in `total`, and their count in `amount`
 *   %r resource   %z zone    %l slot    %h choice    %f factions as the app names them,
 *   %F factions as a number   %a a faction as a choice %k pick    %q prompt
 *   %e term: all in `which`   %# any number, which is not kept   %* the rest of the line */
#ifndef SR_LOG_PATTERN_H
#define SR_LOG_PATTERN_H

#include "log/record.h"

typedef struct {
    const char *text;
    uint8_t verb;
    uint8_t which; /* unless a blank gives it */
} sr_pattern;

typedef struct {
    sr_entry entry;
    sr_span names[2];  /* the players known so far, in order of appearance */
    bool may_meet;     /* %p may be a new name, which is added */
    bool may_misspell; /* %c may be any text, which is kept in `unknown` */
    bool hides;        /* %c may be `?` */
    sr_span unknown, rest;
} sr_match;

static inline bool sr_is_number_blank(char code) {
    return code == 'n' || code == 'd' || code == 't' || code == 'T' || code == 's' || code == 'F' ||
           code == '#';
}

/* True if the whole line has the pattern's shape. Fills `entry`. */
bool sr_match_pattern(const sr_pattern *pattern, sr_span line, sr_match *match);

/* True if writing the entry in this pattern loses nothing. */
bool sr_pattern_holds(const sr_pattern *pattern, const sr_entry *entry);

void sr_add_pattern(sr_buf *out, const sr_pattern *pattern, const sr_entry *entry);

#endif
