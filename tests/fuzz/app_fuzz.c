#include "app/app.h"
#include "exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    sr_read_app((sr_span){(const char *)bytes, count}, exercise);
    return 0;
}
