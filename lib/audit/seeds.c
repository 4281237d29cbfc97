#include "audit/seeds.h"

#include <sodium.h>
#include <stdlib.h>

#include "log/lines.h"
#include "log/words.h"
#include "text/escape.h"
#include "text/kinds.h"

enum { HEX_DIGITS = 2 * SR_SEED_BYTES, WORD = sizeof "commit" };

static void add_field(sr_buf *out, const char *text) {
    sr_add_bytes(out, text, strlen(text) + 1);
}

static void hash_and_free(uint8_t hash[SR_SEED_BYTES], sr_buf *message) {
    crypto_generichash(hash, SR_SEED_BYTES, (const uint8_t *)message->data, message->length,
                       nullptr, 0);
    sr_buf_free(message);
}

/* The name is bound in, so that nobody can commit by copying another's line. */
static void commit_to(uint8_t commitment[SR_SEED_BYTES], const sr_party *party) {
    sr_buf message = {};
    add_field(&message, "starlog commit 1");
    add_field(&message, party->name);
    sr_add_bytes(&message, party->secret, SR_SEED_BYTES);
    hash_and_free(commitment, &message);
}

static bool is_name(const char *name) {
    sr_buf plain = {};
    sr_add_plain(&plain, name);
    size_t length = strlen(name);
    bool sound = length > 0 && length <= SR_NAME_LIMIT && plain.length == length && *name != ' ' &&
                 name[length - 1] != ' ';
    sr_buf_free(&plain);
    return sound;
}

bool sr_new_party(sr_party *party, const char *name) {
    sr_copy_fitting(party->name, sizeof party->name, name);
    randombytes_buf(party->secret, SR_SEED_BYTES);
    commit_to(party->commitment, party);
    return is_name(name);
}

void sr_add_party_line(sr_buf *out, const sr_party *party, bool reveals) {
    char hex[SR_SEED_TEXT_SIZE];
    sodium_bin2hex(hex, sizeof hex, reveals ? party->secret : party->commitment, SR_SEED_BYTES);
    sr_add_format(out, "%s %s %s\n", reveals ? "reveal" : "commit", hex, party->name);
}

static sr_party *party_named(sr_parties *parties, const char *name) {
    size_t at = 0;
    while (at < parties->count && strcmp(parties->parties[at].name, name) != 0) {
        at++;
    }
    if (at == SR_PARTY_LIMIT) {
        return nullptr;
    }
    parties->count += at == parties->count;
    sr_copy_fitting(parties->parties[at].name, sizeof parties->parties[at].name, name);
    return &parties->parties[at];
}

/* NULL, or what is wrong with the line. */
static const char *read_line(sr_parties *parties, const char *line) {
    bool reveals = strncmp(line, "reveal ", WORD) == 0;
    uint8_t value[SR_SEED_BYTES];
    if ((!reveals && strncmp(line, "commit ", WORD) != 0) || strlen(line) <= WORD + HEX_DIGITS ||
        sodium_hex2bin(value, sizeof value, line + WORD, HEX_DIGITS, nullptr, nullptr, nullptr) !=
            0 ||
        line[WORD + HEX_DIGITS] != ' ' || !is_name(line + WORD + HEX_DIGITS + 1)) {
        return "a line is \"commit\" or \"reveal\", 64 hex digits and a name";
    }
    sr_party *party = party_named(parties, line + WORD + HEX_DIGITS + 1);
    if (!party) {
        return "there are more than the limit of 256 parties";
    }
    uint8_t *kept = reveals ? party->secret : party->commitment;
    bool *given = reveals ? &party->revealed : &party->committed;
    if (*given && memcmp(kept, value, sizeof value) != 0) {
        return "this party has an earlier line that differs";
    }
    memcpy(kept, value, sizeof value);
    *given = true;
    return nullptr;
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const sr_party *)a)->name, ((const sr_party *)b)->name);
}

bool sr_read_parties(sr_parties *parties, sr_span text, sr_buf *why) {
    memset(parties, 0, sizeof *parties);
    if (sr_foreign_kind(text)) {
        sr_add_format(why, "1: this is %s", sr_foreign_kind(text));
        return false;
    }
    sr_lines lines = {text, 0};
    sr_buf copy = {};
    const char *problem = nullptr;
    for (sr_span line; !problem && sr_next_line(&lines, &line); copy.length = 0) {
        sr_add_bytes(&copy, line.data, line.length);
        while (copy.length > 0 && strchr(" \t", copy.data[copy.length - 1])) {
            copy.length--;
        }
        const char *start = sr_buf_text(&copy);
        start += strspn(start, " \t");
        problem = *start && *start != '#' ? read_line(parties, start) : nullptr;
    }
    if (problem) {
        sr_add_format(why, "%u: %s", lines.number, problem);
    }
    sr_buf_free(&copy);
    qsort(parties->parties, parties->count, sizeof(sr_party), by_name);
    return !problem;
}

bool sr_check_parties(const sr_parties *parties, sr_buf *why) {
    size_t before = why->length;
    for (const sr_party *party = parties->parties; party < parties->parties + parties->count;
         party++) {
        uint8_t commitment[SR_SEED_BYTES];
        commit_to(commitment, party);
        const char *problem = !party->committed ? "revealed without committing"
                              : !party->revealed
                                  ? "has not revealed"
                                  : "revealed a secret that is not the one committed to";
        if (!party->committed || !party->revealed ||
            memcmp(commitment, party->commitment, SR_SEED_BYTES) != 0) {
            sr_add_format(why, "%s%s %s", why->length > before ? "; " : "", party->name, problem);
        }
    }
    if (why->length == before && parties->count < 2) {
        sr_add(why, "it takes two parties or more, or one could choose the deal");
    }
    return why->length == before;
}

void sr_add_place(sr_buf *out, const char *text) {
    char *folded = sr_buf_reserve(out, strlen(text));
    size_t length = sr_fold_phrase(folded, sr_span_of(text)).length;
    folded[length] = '\0';
    bool is_titled = strncmp(folded, "round", strlen("round")) == 0 ||
                     strncmp(folded, "table", strlen("table")) == 0;
    const char *digits = folded + (is_titled ? strlen("round") : 0);
    char *end;
    double number = strtod(digits, &end);
    if (end > digits && !*end && number >= 0 && number <= INT32_MAX && number == (int32_t)number) {
        sr_add_number(out, (int32_t)number);
    } else {
        out->length += length;
    }
}

static void finish_seed(char text[SR_SEED_TEXT_SIZE], sr_buf *message, const sr_parties *parties,
                        unsigned game) {
    sr_add_number(message, game);
    sr_add_char(message, '\0');
    for (size_t i = 0; i < parties->count; i++) {
        sr_add_bytes(message, parties->parties[i].secret, SR_SEED_BYTES);
    }
    uint8_t seed[SR_SEED_BYTES];
    hash_and_free(seed, message);
    sodium_bin2hex(text, SR_SEED_TEXT_SIZE, seed, sizeof seed);
}

void sr_derive_for_players(char text[SR_SEED_TEXT_SIZE], const sr_parties *parties, unsigned round,
                           const sr_party *players[2], unsigned game) {
    sr_buf message = {};
    add_field(&message, "starlog seed 2");
    sr_add_number(&message, round);
    sr_add_char(&message, '\0');
    add_field(&message, players[0]->name);
    add_field(&message, players[1]->name);
    finish_seed(text, &message, parties, game);
}

void sr_derive_for_table(char text[SR_SEED_TEXT_SIZE], const sr_parties *parties, const char *round,
                         const char *table, unsigned game) {
    sr_buf message = {};
    add_field(&message, "starlog seed 1");
    sr_add_place(&message, round);
    sr_add_char(&message, '\0');
    sr_add_place(&message, table);
    sr_add_char(&message, '\0');
    finish_seed(text, &message, parties, game);
}
