#include "app/app.h"
#include "exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    sr_read_app((sr_span){(const char *)bytes, count}, 0, false, exercise);
    return 0;
}
