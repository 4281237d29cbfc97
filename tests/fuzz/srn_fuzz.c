#include "exercise.h"
#include "log/srn.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    sr_read_srn((sr_span){(const char *)bytes, count}, 0, exercise);
    return 0;
}
