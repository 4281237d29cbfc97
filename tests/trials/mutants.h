/* Changes to the card tables, one number or flag at a time. Built with SR_MUTABLE_CARDS. */
#ifndef SR_TESTS_MUTANTS_H
#define SR_TESTS_MUTANTS_H

#include "log/record.h"

typedef struct {
    sr_card card;
    uint8_t *byte;
    uint8_t flip; /* the bits that differ */
    bool needs_deal;
    size_t order;
    char name[128];
} mutant;

/* Appends every mutant, in the order of the cards. */
void list_mutants(sr_buf *mutants);

/* Applies the change, or takes it back. */
static inline void toggle(const mutant *m) {
    *m->byte ^= m->flip;
    sr_compile_card(m->card);
    if (m->needs_deal) {
        sr_compile_contents();
    }
}

/* True if the game is legal, or breaks the rule that its Expect tag names. */
bool is_as_expected(const sr_record *record);

/* Adds a short game that notices the mutant, in the notation. False if none was found. */
bool propose_golden(sr_buf *out, const mutant *m, const mutant *others, size_t count);

#endif
