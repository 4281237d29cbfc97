/* What each player owed to decisions and to luck, in win chance. */
#ifndef SR_REVIEW_ACCOUNTS_H
#define SR_REVIEW_ACCOUNTS_H

#include "review/findings.h"

typedef struct {
    double decisions, luck;
    double accuracies; /* summed over the turns */
    unsigned turns, judged;
} sr_account;

/* From seat 1's chance. */
static inline double sr_for_side(double chance, unsigned side) {
    return side ? 1 - chance : chance;
}

void sr_keep_accounts(sr_account accounts[2], const sr_judged_turn *turns, size_t count);

/* Of the seats that had a decision judged. */
json_t *sr_accounts_json(const sr_account accounts[2]);

#endif
