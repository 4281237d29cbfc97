/* One call of the library: whatever goes wrong in it comes back as an error. */
#ifndef SR_API_CALL_H
#define SR_API_CALL_H

#include "api/starlog.h"
#include "cards/cards.h"
#include "text/buf.h"

/* Adds its text, if it has one, to `out`; or fails, and says why there. */
typedef enum starlog_status sr_work(void *request, sr_buf *out);

/* Each does the work, and notes how it went. They return false or NULL if it failed. */
bool sr_call(sr_work *work, void *request);
char *sr_call_for_text(sr_work *work, void *request);

/* For a call that is too simple to need those: notes whether the handle is there. */
bool sr_has_handle(const void *handle);

/* Each is false, and says why, if the argument is wrong. */
bool sr_check_handle(const void *handle, sr_buf *why);
bool sr_check_index(size_t index, size_t count, const char *of, sr_buf *why);
bool sr_check_seat(int seat, sr_buf *why);

/* Jansson and zstd carry on without memory, with a wrong result. Only errno tells, since Jansson's
 * allocator belongs to the whole program. Call this after work that uses them. */
void sr_check_memory(void);

#endif
