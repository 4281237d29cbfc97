/* What the paste page needs beyond starlog.h. Each result is for starlog_free(). */
#ifndef SR_WEB_EXPORTS_H
#define SR_WEB_EXPORTS_H

#include "api/starlog.h"

/* As starlog_review() gives a page, while it tells of its progress. The game must exist. */
char *sr_web_review(const starlog_log *log, size_t index);

/* The variants' names, by what starlog_read() calls them, as JSON. */
char *sr_web_variants(void);

#endif
