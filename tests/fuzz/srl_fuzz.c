/* No fuzzer passes a checksum, so the bytes are tried as a file and also as a frame's contents. */
#include "exercise.h"
#include "input/stream.h"
#include "log/pack.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    static const char seed[SR_SEED_BYTES] = {1};
    sr_unpacker in = {.bytes = {(const char *)bytes, count}, .seeds = {seed, sizeof seed}};
    sr_unpack_record(&in);
    exercise.on_record(nullptr, &in.record);
    sr_buf_free(&in.entries);

    sr_log_stream stream = {.file = count ? fmemopen((void *)bytes, count, "rb") : nullptr,
                            .form = SR_FORM_SRL};
    sr_batch batch = {};
    while (stream.file && sr_next_batch(&stream, &batch)) {
        sr_read_batch(&batch, exercise);
    }
    if (stream.file) {
        fclose(stream.file);
    }
    sr_buf_free(&stream.held);
    sr_buf_free(&batch.bytes);
    return 0;
}
