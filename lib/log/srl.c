#include "log/srl.h"

#include <xxhash.h>
#include <zstd.h>

#include "log/pack.h"

/* UTF-8 never has the first byte, so no text is taken for a frame. */
static const char magic[] = "\xFFSRL";
enum { MAGIC_BYTES = 4, VERSION_AT = 4, MORE_AT = 5, GAMES_AT = 6, LENGTH_AT = 8, SUM_BYTES = 4 };
enum { ZSTD_LEVEL = 5, FULL_BYTES = 1 << 20 };

static uint32_t get(const char *at, int bytes) {
    uint32_t number = 0;
    while (bytes-- > 0) {
        number = number << 8 | (uint8_t)at[bytes];
    }
    return number;
}

static void put(char *at, int bytes, size_t number) {
    for (int i = 0; i < bytes; i++) {
        at[i] = (char)(number >> 8 * i);
    }
}

static uint32_t checksum(const char *frame, size_t length) {
    return (uint32_t)XXH3_64bits(frame, length - SUM_BYTES);
}

void sr_frame_add(sr_frame *frame, const sr_record *record) {
    sr_pack_record(&frame->games, record);
    sr_add_bytes(&frame->seeds, record->setup.seed, record->setup.seeded ? SR_SEED_BYTES : 0);
    frame->count++;
}

bool sr_frame_is_full(const sr_frame *frame) {
    return frame->count >= SR_FRAME_GAMES || frame->games.length >= FULL_BYTES;
}

static ZSTD_CCtx *new_compressor(void) {
    ZSTD_CCtx *zstd = ZSTD_createCCtx();
    if (!zstd) {
        sr_out_of_memory();
    }
    ZSTD_CCtx_setParameter(zstd, ZSTD_c_compressionLevel, ZSTD_LEVEL);
    return zstd;
}

void sr_frame_seal(sr_frame *frame, sr_buf *out) {
    frame->zstd = frame->zstd ? frame->zstd : new_compressor();
    size_t bound = ZSTD_compressBound(frame->games.length);
    char *head = sr_buf_reserve(out, SR_FRAME_HEAD + bound + frame->seeds.length + SUM_BYTES);
    size_t packed = ZSTD_compress2(frame->zstd, head + SR_FRAME_HEAD, bound, frame->games.data,
                                   frame->games.length);
    if (ZSTD_isError(packed)) {
        sr_out_of_memory(); /* with room for the bound, nothing else can go wrong */
    }
    out->length += SR_FRAME_HEAD + packed;
    sr_add_bytes(out, frame->seeds.data, frame->seeds.length);
    size_t length = SR_FRAME_HEAD + packed + frame->seeds.length + SUM_BYTES;
    memcpy(head, magic, MAGIC_BYTES);
    head[VERSION_AT] = SR_SRL_VERSION;
    head[MORE_AT] = 0;
    put(head + GAMES_AT, 2, frame->count);
    put(head + LENGTH_AT, 4, length);
    put(sr_buf_extend(out, SUM_BYTES), SUM_BYTES, checksum(head, length));
    frame->games.length = frame->seeds.length = frame->count = 0;
}

void sr_frame_free(sr_frame *frame) {
    sr_buf_free(&frame->games);
    sr_buf_free(&frame->seeds);
    ZSTD_freeCCtx(frame->zstd);
    *frame = (sr_frame){};
}

void sr_frame_continue(sr_buf *sealed) {
    sealed->data[MORE_AT] = 1;
    put(sealed->data + sealed->length - SUM_BYTES, SUM_BYTES,
        checksum(sealed->data, sealed->length));
}

size_t sr_find_frame(sr_span bytes) {
    for (size_t at = 0; at + MAGIC_BYTES <= bytes.length; at++) {
        const char *found = memchr(bytes.data + at, *magic, bytes.length - at - MAGIC_BYTES + 1);
        if (!found) {
            break;
        }
        at = (size_t)(found - bytes.data);
        if (memcmp(found, magic, MAGIC_BYTES) == 0) {
            return at;
        }
    }
    return bytes.length;
}

size_t sr_frame_length(sr_span head) {
    if (head.length < SR_FRAME_HEAD || memcmp(head.data, magic, MAGIC_BYTES) != 0) {
        return 0;
    }
    size_t length = get(head.data + LENGTH_AT, 4);
    return length >= SR_FRAME_HEAD + SUM_BYTES && length <= SR_FRAME_LIMIT ? length : 0;
}

bool sr_frame_is_sound(sr_span frame) {
    return get(frame.data + frame.length - SUM_BYTES, SUM_BYTES) ==
           checksum(frame.data, frame.length);
}

bool sr_frame_is_last(sr_span frame) {
    return frame.data[MORE_AT] == 0;
}

unsigned sr_frame_games(sr_span frame) {
    return get(frame.data + GAMES_AT, 2);
}

/* Fills the unpacker's spans, or flaws `whole`. */
static void inflate(sr_span frame, sr_buf *plain, sr_unpacker *in, sr_record *whole) {
    sr_span body = {frame.data + SR_FRAME_HEAD, frame.length - SR_FRAME_HEAD - SUM_BYTES};
    if (frame.data[VERSION_AT] != SR_SRL_VERSION) {
        sr_set_flaw(whole, SR_RULE_UNKNOWN, 0,
                    "the log has format version %d, and this build reads version %d",
                    (uint8_t)frame.data[VERSION_AT], SR_SRL_VERSION);
        return;
    }
    size_t packed = ZSTD_findFrameCompressedSize(body.data, body.length);
    unsigned long long size = ZSTD_getFrameContentSize(body.data, body.length);
    if (!ZSTD_isError(packed) && size > SR_FRAME_LIMIT) {
        sr_set_flaw(whole, SR_RULE_LIMIT, 0, "a frame unpacks to more than the limit of %d MiB",
                    SR_FRAME_LIMIT >> 20);
    } else if (ZSTD_isError(packed) || sr_frame_games(frame) == 0 ||
               ZSTD_decompress(sr_buf_reserve(plain, (size_t)size), (size_t)size, body.data,
                               packed) != size) {
        sr_set_flaw(whole, SR_RULE_UNREADABLE, 0, "a frame does not unpack");
    } else {
        in->bytes = (sr_span){plain->data, (size_t)size};
        in->seeds = (sr_span){body.data + packed, body.length - packed};
    }
}

void sr_read_frame(sr_span frame, sr_sink sink) {
    sr_buf plain = {};
    sr_unpacker in = {};
    sr_record whole;
    sr_clear_record(&whole);
    inflate(frame, &plain, &in, &whole);
    if (whole.flaw.rule != SR_OK) {
        sink.on_record(sink.context, &whole);
    }
    for (unsigned left = sr_frame_games(frame); left > 0 && !whole.flaw.rule && !in.spoilt;
         left--) {
        sr_unpack_record(&in);
        if (left == 1 && (in.bytes.length > 0 || in.seeds.length > 0)) {
            sr_set_flaw(&in.record, SR_RULE_UNREADABLE, 0, "a frame holds more than its games");
        }
        sink.on_record(sink.context, &in.record);
    }
    sr_buf_free(&in.entries);
    sr_buf_free(&plain);
}
