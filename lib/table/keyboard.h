/* The terminal's screen and line editor. There is one, which two people may share. */
#ifndef SR_TABLE_KEYBOARD_H
#define SR_TABLE_KEYBOARD_H

#include "text/buf.h"

/* These empty the buffer. A line may hold users' text, which is escaped. */
void sr_display(sr_buf *out);
void sr_say(sr_buf *text);

/* False if the keys come from a file. */
bool sr_is_typed_live(void);

/* Reads a line, in which Tab completes the `phrases`. Those and the `history`, which gets the line,
 * are texts that each end in a zero. False at the end of the input. */
bool sr_read_typed(sr_buf *line, const char *prompt, const sr_buf *phrases, sr_buf *history);

/* Leaves nothing of what was shown or typed. */
void sr_wipe_terminal(void);

/* Wipes it, and waits for the person whose history that is. False if they quit. */
bool sr_pass_keyboard(const char *name, const sr_buf *history);

#endif
