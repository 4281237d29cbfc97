/* The files that operands name. */
#ifndef SR_CLI_PATHS_H
#define SR_CLI_PATHS_H

#include "cli/tool.h"

typedef struct {
    char *name;
    uint64_t size;
    int error; /* errno, if it could not be looked at */
} sr_path;

/* Appends an sr_path for each file. Folders are searched in the byte order of their names, without
 * hidden files. Links are followed, to each folder once. */
void sr_list_paths(sr_buf *paths, sr_operands operands);
void sr_free_paths(sr_buf *paths);

#endif
