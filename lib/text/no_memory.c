/* What a tool does without memory. The library links its own answer, in api/call.c, instead. */
#include <stdio.h>
#include <stdlib.h>

#include "text/buf.h"

void sr_out_of_memory(void) {
    fputs("starlog: out of memory\n", stderr);
    exit(2);
}
