/* The frames of the compact log, as srl(5) specifies them. */
#ifndef SR_LOG_SRL_H
#define SR_LOG_SRL_H

#include "log/record.h"

enum { SR_SRL_VERSION = 1, SR_FRAME_GAMES = 256, SR_FRAME_HEAD = 12 };

/* Games on their way into a frame. Zero it to start. */
typedef struct {
    sr_buf games, seeds;
    unsigned count;
    struct ZSTD_CCtx_s *zstd;
} sr_frame;

void sr_frame_add(sr_frame *frame, const sr_record *record);
bool sr_frame_is_full(const sr_frame *frame);

/* Adds the frame to `out` as the last of its file, and empties it. */
void sr_frame_seal(sr_frame *frame, sr_buf *out);
void sr_frame_free(sr_frame *frame);

/* Marks a sealed frame as not the last, so that a cut just after it shows. */
void sr_frame_continue(sr_buf *sealed);

/* The offset of the first magic number in the bytes, or their length. */
size_t sr_find_frame(sr_span bytes);

/* The bytes in the frame that opens with this head, or 0 if it is no head or is past the limit. */
size_t sr_frame_length(sr_span head);

/* These take a frame of that length. */
bool sr_frame_is_sound(sr_span frame);
bool sr_frame_is_last(sr_span frame);
unsigned sr_frame_games(sr_span frame);

/* Hands on each game of a sound frame; those that cannot be read are flawed. */
void sr_read_frame(sr_span frame, sr_sink sink);

#endif
