#include "render/format.h"

#include "text/escape.h"

void sr_add_shown_game(sr_buf *out, const sr_source *game, enum sr_format format,
                       const sr_lens *lens, sr_judgement *judgement) {
    if (format == SR_TEXT) {
        sr_add_transcript(out, game, lens, judgement);
    } else if (format == SR_HTML) {
        sr_add_page(out, sr_replay_json(game, lens, judgement));
    } else {
        sr_add_json(out, sr_transcript_json(game, lens, judgement));
        sr_add_char(out, '\n');
    }
}
