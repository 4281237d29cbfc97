#include "input/stream.h"

#include <errno.h>

#include "app/app.h"
#include "log/srl.h"
#include "log/srn.h"
#include "text/kinds.h"

enum { CHUNK = 256 << 10 };

static bool has_more(const sr_log_stream *stream) {
    return stream->file ? !feof(stream->file) && !ferror(stream->file) : stream->memory.length > 0;
}

static size_t fetch(sr_log_stream *stream, char *place, size_t most) {
    if (stream->file) {
        return fread(place, 1, most, stream->file);
    }
    size_t length = most < stream->memory.length ? most : stream->memory.length;
    memcpy(place, stream->memory.data, length);
    stream->memory = sr_span_from(stream->memory, length);
    return length;
}

/* The bytes not yet handed on: at least `wanted`, unless the file ends first. */
static sr_span peek(sr_log_stream *stream, size_t wanted) {
    sr_buf *held = &stream->held;
    sr_buf_reserve(held, 0);
    size_t have = held->length - stream->used;
    if (have < wanted && has_more(stream)) {
        size_t more = wanted - have < CHUNK ? CHUNK : wanted - have;
        if (stream->used > 0) {
            memmove(held->data, held->data + stream->used, have);
        }
        held->length = have;
        stream->used = 0;
        char *place = sr_buf_reserve(held, more);
        held->length += fetch(stream, place, more);
    }
    return (sr_span){held->data + stream->used, held->length - stream->used};
}

static void pass(sr_log_stream *stream, size_t length) {
    stream->used += length;
    stream->offset += length;
}

static void hand_on(sr_log_stream *stream, sr_batch *batch, size_t length) {
    batch->form = stream->form;
    sr_add_bytes(&batch->bytes, stream->held.data + stream->used, length);
    pass(stream, length);
}

/* The frame that starts here, or nothing if there is no sound one. */
static sr_span sound_frame(sr_log_stream *stream) {
    size_t length = sr_frame_length(peek(stream, SR_FRAME_HEAD));
    sr_span bytes = peek(stream, length);
    sr_span frame = {bytes.data, length};
    return length && length <= bytes.length && sr_frame_is_sound(frame) ? frame : (sr_span){};
}

/* A file of nothing but false heads would cost a checksum of megabytes for each. */
static void skip_damage(sr_log_stream *stream, sr_batch *batch) {
    enum { MOST_TRIES = 200 };
    uint64_t first = stream->offset;
    sr_span bytes = peek(stream, SR_FRAME_HEAD);
    unsigned games = sr_frame_length(bytes) ? sr_frame_games(bytes) : 0;
    size_t stated = sr_frame_length(bytes);
    for (unsigned tries = 0; bytes.length > 0 && !sound_frame(stream).length;) {
        tries += sr_frame_length(peek(stream, SR_FRAME_HEAD)) > 0;
        pass(stream, 1);
        bytes = peek(stream, CHUNK / 2);
        size_t next = tries < MOST_TRIES ? sr_find_frame(bytes) : bytes.length;
        pass(stream, next == bytes.length && next > SR_FRAME_HEAD ? next - SR_FRAME_HEAD : next);
        bytes = peek(stream, SR_FRAME_HEAD);
    }
    /* Later games keep their numbers if the damaged frame's head still fits it. */
    stream->games += stated == stream->offset - first && games <= SR_FRAME_GAMES ? games : 1;
    sr_set_flaw(&batch->flawed, SR_RULE_UNREADABLE, 0,
                "bytes %llu to %llu are %s, and the games in them are lost",
                (unsigned long long)first, (unsigned long long)stream->offset - 1,
                stated > stream->offset - first ? "a frame that is cut short" : "damaged");
}

static bool next_frame(sr_log_stream *stream, sr_batch *batch) {
    bool expected = stream->expects_more;
    sr_span frame = sound_frame(stream);
    stream->expects_more = frame.length > 0 && !sr_frame_is_last(frame);
    if (frame.length > 0) {
        stream->games += sr_frame_games(frame);
        hand_on(stream, batch, frame.length);
    } else if (peek(stream, 1).length > 0) {
        skip_damage(stream, batch);
    } else if (expected) {
        sr_set_flaw(&batch->flawed, SR_RULE_UNREADABLE, 0,
                    "the log is cut short after byte %llu, and its later games are lost",
                    (unsigned long long)stream->offset - 1);
    }
    return batch->form || batch->flawed.flaw.rule;
}

static void refuse_long_text(sr_log_stream *stream, sr_batch *batch, const char *what) {
    sr_set_flaw(&batch->flawed, SR_RULE_LIMIT, stream->lines + 1,
                "%s is longer than the limit of %d MiB", what, SR_TEXT_LIMIT >> 20);
    stream->ended = true;
}

/* A game is known to be whole when another follows it or the file ends. */
static bool next_typed_games(sr_log_stream *stream, sr_batch *batch) {
    for (size_t wanted = CHUNK; wanted <= SR_TEXT_LIMIT; wanted *= 2) {
        sr_span text = peek(stream, wanted);
        bool is_all = text.length < wanted;
        while (!is_all && text.length > 0 && text.data[text.length - 1] != '\n') {
            text.length--;
        }
        size_t whole = 0;
        while (whole < text.length) {
            uint32_t lines;
            size_t next = whole + sr_srn_game_length(
                                      (sr_span){text.data + whole, text.length - whole}, &lines);
            if (next == text.length && !is_all) {
                break;
            }
            whole = next;
            stream->lines += lines;
            stream->games++;
        }
        if (whole > 0 || is_all) {
            hand_on(stream, batch, whole);
            return whole > 0;
        }
    }
    refuse_long_text(stream, batch, "the game");
    return true;
}

static void take_app_log(sr_log_stream *stream, sr_batch *batch) {
    sr_span text = peek(stream, CHUNK);
    text = text.length < CHUNK ? text : peek(stream, SR_TEXT_LIMIT + 1);
    if (text.length > SR_TEXT_LIMIT) {
        refuse_long_text(stream, batch, "the text");
    } else {
        hand_on(stream, batch, text.length);
    }
    stream->ended = true;
}

static enum sr_form form_of(sr_span start) {
    if (sr_find_frame(start) < start.length) {
        return SR_FORM_SRL;
    }
    /* "Turn 5" may be the title of an app log, but the notation holds no line of the app's. */
    bool is_typed =
        sr_opens_as_srn(start) || (!sr_looks_like_app(start) && sr_find_srn(start) < start.length);
    return is_typed ? SR_FORM_SRN : SR_FORM_APP;
}

bool sr_next_batch(sr_log_stream *stream, sr_batch *batch) {
    if (stream->ended) {
        return false;
    }
    batch->form = SR_FORM_NONE;
    batch->bytes.length = 0;
    batch->games_before = stream->games;
    batch->lines_before = stream->lines;
    sr_clear_record(&batch->flawed);
    const char *kind = stream->form ? nullptr : sr_foreign_kind(peek(stream, CHUNK));
    stream->form = stream->form ? stream->form : form_of(peek(stream, CHUNK));
    bool found = true;
    if (kind) {
        sr_set_flaw(&batch->flawed, SR_RULE_UNREADABLE, 0, "no game found: this is %s", kind);
        stream->ended = batch->flawed.flaw.is_no_log = true;
    } else if (stream->form == SR_FORM_APP) {
        take_app_log(stream, batch);
    } else {
        found = (stream->form == SR_FORM_SRL ? next_frame : next_typed_games)(stream, batch);
    }
    if (stream->file && ferror(stream->file)) {
        batch->form = SR_FORM_NONE;
        sr_clear_record(&batch->flawed);
        sr_set_flaw(&batch->flawed, SR_RULE_UNREADABLE, 0, "cannot read: %s", strerror(errno));
        stream->ended = found = true;
    }
    return found;
}

/* A lone tag may be the title of an app log. */
static void keep_if_played(void *sink, const sr_record *record) {
    if (record->entry_count > 0 && (*record->players[0] || record->setup.sets)) {
        ((sr_sink *)sink)->on_record(((sr_sink *)sink)->context, record);
    }
}

/* What one reader passes over as text may be games in the other's form. */
static bool read_app_text(sr_span text, sr_sink sink) {
    uint32_t lines_before;
    bool found = sr_read_app(text, 0, false, sink);
    size_t typed = found ? sr_find_srn_tag(text, &lines_before) : text.length;
    if (typed < text.length) {
        sr_read_srn(sr_span_from(text, typed), lines_before, (sr_sink){keep_if_played, &sink});
    }
    return found;
}

void sr_read_batch(const sr_batch *batch, sr_sink sink) {
    sr_span bytes = {batch->bytes.data, batch->bytes.length};
    if (batch->form == SR_FORM_NONE) {
        sink.on_record(sink.context, &batch->flawed);
    } else if (batch->form == SR_FORM_SRL) {
        sr_read_frame(bytes, sink);
    } else if (batch->form == SR_FORM_SRN) {
        if (sr_read_srn(bytes, batch->lines_before, sink)) {
            sr_read_app(bytes, batch->lines_before, true, sink);
        }
    } else if (!read_app_text(bytes, sink)) {
        sr_record none;
        sr_clear_record(&none);
        sr_set_flaw(&none, SR_RULE_UNREADABLE, 0, "no game found: %s",
                    bytes.length ? "this is no .srl, .srn or battle log" : "the file is empty");
        none.flaw.is_no_log = bytes.length > 0;
        sink.on_record(sink.context, &none);
    }
}
