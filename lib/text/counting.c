#include "text/counting.h"

#include <string.h>

void sr_add_spelt(sr_buf *out, unsigned number) {
    static const char *const names[] = {"no",  "one",   "two",   "three", "four", "five",
                                        "six", "seven", "eight", "nine",  "ten"};
    if (number < SR_COUNT_OF(names)) {
        sr_add(out, names[number]);
    } else {
        sr_add_number(out, number);
    }
}

/* "Fortresses", "Ferries", "Ports of Call" */
static void add_plural(sr_buf *out, const char *noun) {
    const char *rest = strstr(noun, " of ");
    rest = rest ? rest : noun + strlen(noun);
    bool drops_y = rest[-1] == 'y' && !strchr("aeiou", rest[-2]);
    sr_add_bytes(out, noun, (size_t)(rest - noun) - drops_y);
    sr_add(out, drops_y ? "ies" : strchr("sx", rest[-1]) ? "es" : "s");
    sr_add(out, rest);
}

void sr_add_several(sr_buf *out, unsigned count, const char *noun) {
    if (count == 1) {
        sr_add_format(out, "%s %s", strchr("AEIOUaeiou", *noun) ? "an" : "a", noun);
    } else {
        sr_add_spelt(out, count);
        sr_add_char(out, ' ');
        add_plural(out, noun);
    }
}
