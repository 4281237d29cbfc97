/* A line on the terminal that shows how a long run is going. */
#ifndef SR_CLI_PROGRESS_H
#define SR_CLI_PROGRESS_H

#include <stdint.h>

/* By a clock that is never set back. */
double sr_seconds(void);

/* `share` is how much of the run is done, or 0 if that is unknown. Call from one thread at a time.
 */
void sr_show_progress(uint64_t games, double share);

/* Times another stage of the run from now. */
void sr_restart_progress(void);

/* Clears the line, before other output and at the end. */
void sr_clear_progress(void);

#endif
