/* Another program, spoken to in lines through its standard input and output. */
#ifndef SR_TABLE_PROCESS_H
#define SR_TABLE_PROCESS_H

#include <sys/types.h>

#include "text/buf.h"

enum { SR_ANSWER_LIMIT = 1024 }; /* bytes */

typedef struct {
    pid_t id; /* also of its process group; 0 if it is not running */
    int input, output;
    bool (*is_called_off)(void); /* asked while it is waited for */
    size_t heard, taken;         /* bytes of `answer`; those that have been given out */
    char answer[SR_ANSWER_LIMIT];
} sr_process;

enum sr_exchange { SR_ANSWERED, SR_TOO_LATE, SR_GONE, SR_TOO_MUCH, SR_CALLED_OFF };

/* 0, or else the errno. */
int sr_start_process(sr_process *process, const char *path);

/* Writes the text and, unless `answer` is NULL, reads its next line, all within the time. */
enum sr_exchange sr_ask_process(sr_process *process, sr_span text, unsigned milliseconds,
                                sr_span *answer);

/* Closes its input, gives it that long to end, and then kills it and all that it started. Returns
 * its status as waitpid() gives it. */
int sr_stop_process(sr_process *process, unsigned milliseconds);

#endif
