/* A game's rows, worked out apart from the database so that many games can be at once. */
#ifndef SR_STORE_ROWS_H
#define SR_STORE_ROWS_H

#include "copies/kinship.h"
#include "log/pack.h"
#include "replay/replay.h"

enum sr_table { SR_SEATS, SR_TURNS, SR_ACTIONS, SR_ACQUISITIONS, SR_TABLE_COUNT };

/* A row is its table's columns after `game`, as numbers. `columns` has a letter for each: `n` a
 * number, `?` one that is NULL if negative, `p` a side that stands for its player, and `w` a word
 * for sr_column_word(). */
typedef struct {
    const char *name;
    const char *columns;
} sr_table_shape;
extern const sr_table_shape sr_tables[SR_TABLE_COUNT];
enum { SR_SECOND_OPENING_AT = 12, SR_FIRST_SCRAP_AT }; /* in a row of seats */

/* NULL for a negative number. */
const char *sr_column_word(int32_t number);

enum sr_game_text {
    SR_TEXT_SETS,
    SR_TEXT_VARIANT,
    SR_TEXT_EVENT,
    SR_TEXT_ROUND,
    SR_TEXT_DATE,
    SR_TEXT_FILE,
    SR_TEXT_MESSAGE,
    SR_TEXT_PLAYER_1,
    SR_TEXT_PLAYER_2,
    SR_TEXT_COUNT,
};

/* The start of one game's bytes. Offsets count from it; a missing text has offset 0. */
typedef struct {
    size_t size;
    char id[SR_ID_SIZE];
    enum sr_verdict verdict;
    sr_rule rule;
    uint8_t ending, winner;
    bool seeded;
    uint32_t turns, actions, line;
    uint64_t number;
    size_t texts[SR_TEXT_COUNT];
    size_t log, log_size, entries;
    sr_landmarks landmarks;
    size_t rows[SR_TABLE_COUNT], row_counts[SR_TABLE_COUNT];
} sr_game_rows;

enum { SR_GAME_TAGS = 3 }; /* the event, the round and the date */

static inline const char *sr_game_text(const sr_game_rows *game, int which) {
    return game->texts[which] ? (const char *)game + game->texts[which] : nullptr;
}

static inline sr_span sr_game_log(const sr_game_rows *game) {
    return (sr_span){(const char *)game + game->log, game->log_size};
}

/* Adds the record as a .srl file of its own. */
void sr_add_game_log(sr_buf *out, const sr_record *record);

/* Replays the game, and adds its bytes unless it could not be read in full. */
void sr_add_game_rows(sr_buf *out, const sr_source *game, bool with_actions,
                      sr_judgement *judgement);

#endif
