/* A folder of pages that can be made again, and so is written without ceremony. */
#ifndef SR_CLI_SITE_H
#define SR_CLI_SITE_H

#include "text/buf.h"

typedef struct {
    const char *folder;
    const void *context;
    size_t count;
    /* Fills in page `number`, or leaves its name empty. Pages are made side by side. */
    void (*make)(const void *context, size_t number, sr_buf *name, sr_buf *page);
} sr_site;

/* Makes the folder. Ends the program if it has an index.html without the mark of such a site. */
void sr_prepare_site(const char *folder, const char *mark);

/* Any failure ends the program. */
void sr_write_site(const sr_site *site, unsigned jobs);

#endif
