/* What the files that make a card's text share. Only they include this.
 *
 * Text is written in lower case and without its last full stop, until sr_close_line(). */
#ifndef SR_CARDS_WORDING_H
#define SR_CARDS_WORDING_H

#include "cards/cards.h"
#include "text/buf.h"

/* Where the words go, and what has been said so far that they must agree with. */
typedef struct {
    sr_buf *out;
    const sr_card_def *card;
    const char *subject;   /* who acts in the next sentence; NULL for the reader */
    bool is_singular;      /* verbs end in -s */
    bool has_said_may;     /* of this clause, so that one card needs no "up to" */
    bool is_repeat;        /* this clause does again what an earlier one did */
    const sr_effect *pick; /* the last one, if any */
    sr_card created;       /* the last token, if any */
    unsigned lifted;       /* cards, off the deck */
} sr_wording;

/* patterns.c */

/* Adds the pattern with its blanks filled in from the effect. */
void sr_fill_in(const sr_wording *words, const char *pattern, const sr_effect *effect);

/* What comes before an item of a list: nothing, a comma, or `last`. */
const char *sr_list_joint(bool is_first, bool is_last, const char *last);

/* clauses.c */

/* One effect that is neither a gate nor flow. */
void sr_add_clause(const sr_wording *words, const sr_effect *effect);

/* A run of SR_OP_NEEDS, or one SR_OP_IF, as a statement. Returns the effect after it. */
const sr_effect *sr_add_conditions(const sr_wording *words, const sr_effect *effect);

/* sentences.c */

/* The effects from here to the ability's end. `is_governed` after a "whenever" or the like, which
 * reaches no further than its sentence. */
void sr_add_sentences(sr_wording words, const sr_effect *effect, bool is_governed);

/* Gives the text since `start` its capitals and its last full stop. */
void sr_close_line(sr_buf *out, size_t start);

/* setup_text.c */

/* Each adds nothing for any other kind of card. */
void sr_add_changes(sr_buf *out, sr_card variant);
void sr_add_start(sr_buf *out, sr_card commander);

#endif
