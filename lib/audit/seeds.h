/* Seeds that nobody could have chosen, by commit and reveal. sr-seed(1) specifies them. */
#ifndef SR_AUDIT_SEEDS_H
#define SR_AUDIT_SEEDS_H

#include "log/record.h"

enum {
    SR_PARTY_LIMIT = 256,
    SR_SEEDS_FILE_LIMIT = 1 << 20,
    SR_SEED_TEXT_SIZE = 2 * SR_SEED_BYTES + 1
};

typedef struct {
    char name[SR_NAME_LIMIT + 1];
    uint8_t commitment[SR_SEED_BYTES], secret[SR_SEED_BYTES];
    bool committed, revealed;
} sr_party;

typedef struct {
    size_t count;
    sr_party parties[SR_PARTY_LIMIT]; /* in the order of their names */
} sr_parties;

/* Makes a party with a fresh secret. False if the name cannot stand on a line. */
bool sr_new_party(sr_party *party, const char *name);

/* The party's "commit" or "reveal" line. */
void sr_add_party_line(sr_buf *out, const sr_party *party, bool reveals);

/* Reads such lines. On failure `why` is "line: cause". */
bool sr_read_parties(sr_parties *parties, sr_span text, sr_buf *why);

/* True if at least two have committed, and each has revealed what they committed to. */
bool sr_check_parties(const sr_parties *parties, sr_buf *why);

/* Adds a round or a table in its one spelling: "Round 01" and "1.0" are "1". */
void sr_add_place(sr_buf *out, const char *text);

/* The text to give sr-record as the seed of one game. The players are in the order of the parties.
 * This leaves the dealer nothing to choose. */
void sr_derive_for_players(char text[SR_SEED_TEXT_SIZE], const sr_parties *parties, unsigned round,
                           const sr_party *players[2], unsigned game);

/* The same for players who are no parties. Tables must be posted before any secret is revealed. */
void sr_derive_for_table(char text[SR_SEED_TEXT_SIZE], const sr_parties *parties, const char *round,
                         const char *table, unsigned game);

#endif
