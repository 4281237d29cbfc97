/* One record as bytes, as srl(5) specifies them, and the id that hashes those. */
#ifndef SR_LOG_PACK_H
#define SR_LOG_PACK_H

#include "log/record.h"

/* All but the seed, which would not compress and is kept apart. */
void sr_pack_record(sr_buf *out, const sr_record *record);

/* Reads packed records one after another. Zero it, and set the two spans. */
typedef struct {
    sr_span bytes, seeds;
    bool spoilt;           /* the bytes stopped making sense, so no more records can be read */
    uint32_t authority[2]; /* at the last checkpoint */
    sr_record record;
    sr_position position;
    sr_tag tags[SR_TAG_LIMIT];
    sr_buf entries; /* for the owner to free */
} sr_unpacker;

/* Fills `record`, whose texts point into the bytes. */
void sr_unpack_record(sr_unpacker *in);

enum { SR_ID_SIZE = 33 };
void sr_record_id(char id[SR_ID_SIZE], const sr_record *record);

/* The first byte of an entry. */
enum {
    SR_CODE_PLAY = 0,     /* plus a card below 64 */
    SR_CODE_BUY = 64,     /* likewise */
    SR_CODE_ATTACK = 128, /* plus an amount below 32 */
    SR_CODE_SHAPE = 160,  /* plus twice the shape and the card's ninth bit; its low byte follows */
    SR_CODE_CHOOSE = 224, /* plus a choice below 18 */
    SR_CODE_END = 242,
    SR_CODE_DONE,
    SR_CODE_CHECKPOINT,  /* the change in each Authority, Trade, Combat, and two bytes of hash */
    SR_CODE_END_CHECKED, /* the same, after an end of turn */
    SR_CODE_SPELT = 254,
    SR_CODE_LAST,
    SR_SHAPE_COUNT = 21,
    SR_CHECKPOINT_ENTRIES = 5,
};
extern const uint8_t sr_shapes[SR_SHAPE_COUNT][2]; /* verb and `which` */

enum {
    SR_HAS_SEED = 1,
    SR_HAS_APP_RULES = 2,
    SR_HAS_COMMANDERS = 4,
    SR_HAS_POSITION = 8,
    SR_HAS_RESULT = 16,
};

#endif
