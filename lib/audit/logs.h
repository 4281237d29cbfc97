/* What an audit keeps of each game of each file. */
#ifndef SR_AUDIT_LOGS_H
#define SR_AUDIT_LOGS_H

#include <sys/types.h>

#include "copies/kinship.h"
#include "log/pack.h"
#include "replay/replay.h"

typedef struct {
    char *file, *names[2], *round, *table, *message;
    uint64_t number;
    dev_t device; /* with the inode: one file under two names is one copy */
    ino_t inode;
    char id[SR_ID_SIZE]; /* "" if it cannot be read in full */
    enum sr_verdict verdict;
    uint32_t line, result_line;
    uint8_t winner, ending;
    uint16_t turns;
    int32_t authority[2];
    unsigned assumes;
    sr_set_mask sets;
    unsigned row_cards; /* that were acquired */
    sr_card variant;
    enum sr_ruleset ruleset;
    bool seeded, is_arranged, names_commanders;
    uint8_t seed[SR_SEED_BYTES];
    sr_landmarks landmarks;
    size_t entry_count;
    sr_flaw flaw;
    sr_buf packed, lines;
    /* What the audit works out. Other logs are given by their index. */
    int players[2];
    size_t game;        /* the log that stands for all copies of this game */
    bool is_repeat;     /* an earlier log has its id */
    sr_kinship kinship; /* with the log `kin`: its game, or else the same game under other names */
    size_t kin;
    /* Of the log that stands for a game. */
    const struct sr_row *row; /* the first to claim it */
    bool is_disputed;         /* it fits several rows */
    bool has_versions;        /* its copies part */
    unsigned copies;          /* the files that show it to its end */
    size_t spare;             /* another log of it, if there is one; or else itself */
} sr_log;

void sr_describe_log(sr_log *log, const sr_source *game, const sr_judgement *judgement);
void sr_free_log(sr_log *log);

/* The log's record, which lasts until the unpacker is used again. */
const sr_record *sr_open_record(sr_unpacker *unpacker, const sr_log *log);

/* "logs/a.txt", or "logs/all.srl#3" for a later game of a file. */
void sr_add_log_name(sr_buf *out, const sr_log *log);

/* False if the log has no page, since it has nothing to show. */
bool sr_add_page_name(sr_buf *out, const sr_log *log, size_t index);

#endif
