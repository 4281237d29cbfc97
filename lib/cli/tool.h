/* What every tool shares: options, help, messages and the exit status. */
#ifndef SR_CLI_TOOL_H
#define SR_CLI_TOOL_H

#include <stdio.h>

#include "cards/cards.h"
#include "text/buf.h"
#include "text/version.h"

enum { SR_EXIT_OK, SR_EXIT_FINDINGS, SR_EXIT_TROUBLE };

/* Exactly one of `flag` and `value` is set. */
typedef struct {
    const char *name;
    char letter;
    const char *argument; /* its name in the help */
    const char *help;
    bool *flag;
    const char **value;
} sr_option;

typedef struct {
    const char *name;
    const char *usage;
    const char *summary;
    const char *examples;
    const sr_option *options;          /* ends with one that has no name */
    int least_operands, most_operands; /* 0 for no most */
    void (*add_help)(sr_buf *out);     /* or NULL */
} sr_tool;

typedef struct {
    char **items;
    int count;
} sr_operands;

/* Reads the options, and ends the program on --help, --version or a mistake. */
sr_operands sr_start_tool(const sr_tool *tool, int argc, char **argv);

/* Flushes standard output, and returns the status to exit with. */
int sr_finish_tool(int status);

/* Messages go to standard error after the tool's name, with control characters spelt out. */
void sr_warn(const char *format, ...) SR_PRINTF(1, 2);
[[noreturn]] void sr_fail(const char *format, ...) SR_PRINTF(1, 2);

/* Writes the buffer to standard output, and empties it. A failed write ends the program. */
void sr_print(sr_buf *out);

/* Each of these ends the program if the option's value is wrong; NULL gives the default. */
uint64_t sr_number_option(const char *name, const char *value, uint64_t least, uint64_t most,
                          uint64_t usual);
/* The index of the value among the words, which end with NULL. The first is the default. */
unsigned sr_word_option(const char *what, const char *value, const char *const *words);
/* "3-8", "3-" or "3". */
void sr_range_option(const char *name, const char *value, uint64_t *first, uint64_t *last);
const char *sr_text_option(const char *option, const char *text, size_t limit);
unsigned sr_jobs_option(const char *value);
sr_set_mask sr_sets_option(const char *value, sr_set_mask usual);
sr_card sr_variant_option(const char *value);
/* The value of the Variant tag that the option stands for, or NULL. */
const char *sr_variant_tag(const char *value);

#define SR_VARIANT_OPTION(place)                                                                   \
    {"variant", 0, "NAME", "the variant, or none, of games that declare no other", .value = (place)}
#define SR_JOBS_OPTION(place)                                                                      \
    {"jobs", 'j', "N", "use N threads (default: one for each core)", .value = (place)}
#define SR_FORCE_OPTION(place) {"force", 0, nullptr, "overwrite FILE if it exists", .flag = (place)}

bool sr_wants_colour(FILE *stream);

/* From now on Ctrl-C, a hang-up or a request to end only makes sr_interrupted() true. */
void sr_catch_interrupts(void);
bool sr_interrupted(void);

/* Reads a whole file, or "-", of at most `limit` bytes, or ends the program. */
void sr_read_file(sr_buf *out, const char *path, size_t limit);

#endif
