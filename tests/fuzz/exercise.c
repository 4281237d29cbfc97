#include "exercise.h"

#include <stdlib.h>

#include "log/pack.h"
#include "log/srl.h"
#include "log/srn.h"
#include "render/transcript.h"

static void expect_id(void *expected, const sr_record *record) {
    char id[SR_ID_SIZE];
    sr_record_id(id, record);
    if (record->flaw.rule != SR_OK || strcmp(id, expected) != 0) {
        abort();
    }
}

static void try_record(void *, const sr_record *record) {
    sr_buf out = {};
    sr_judgement judgement;
    sr_add_transcript(&out, &(sr_source){"-", 1, record}, &(sr_lens){.last = UINT64_MAX},
                      &judgement);
    if (record->flaw.rule == SR_OK) {
        char id[SR_ID_SIZE];
        sr_frame frame = {};
        sr_record_id(id, record);
        out.length = 0;
        sr_add_srn(&out, record);
        sr_read_srn((sr_span){out.data, out.length}, 0, (sr_sink){expect_id, id});
        out.length = 0;
        sr_frame_add(&frame, record);
        sr_frame_seal(&frame, &out);
        sr_read_frame((sr_span){out.data, out.length}, (sr_sink){expect_id, id});
        sr_frame_free(&frame);
    }
    sr_buf_free(&out);
}

const sr_sink exercise = {try_record, nullptr};
