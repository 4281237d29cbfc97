#include "text/series.h"

sr_buf *sr_next_in_series(sr_series *series) {
    series->last_comma = series->out->length;
    sr_add(series->out, series->count++ ? ", " : "");
    return series->out;
}

void sr_close_series(sr_series *series) {
    static const char joint[] = " and";
    enum { LENGTH = sizeof joint - 1 };
    if (series->count > 1) {
        size_t rest = series->out->length - series->last_comma - 1;
        sr_buf_extend(series->out, LENGTH - 1);
        char *comma = series->out->data + series->last_comma;
        memmove(comma + LENGTH, comma + 1, rest);
        memcpy(comma, joint, LENGTH);
    }
}
