/* The game that --from names, and the options that it settles. */
#ifndef SR_CLI_FROM_H
#define SR_CLI_FROM_H

#include "log/pack.h"
#include "table/sequel.h"

typedef struct {
    sr_origin origin;
    char id[SR_ID_SIZE];
} sr_from;

/* `sets` and `variant` are those options, or NULL. Ends the program unless the file holds one game
 * that can be played on under them. */
void sr_read_from(sr_from *from, const char *path, const char *sets, const char *variant);

#endif
