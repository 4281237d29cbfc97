/* The options and the loop that sr-show and sr-review share. */
#ifndef SR_CLI_SHOWING_H
#define SR_CLI_SHOWING_H

#include "cli/games.h"
#include "render/format.h"

typedef struct {
    const char *format, *games, *turns, *seat, *variant, *jobs; /* as typed */
    bool traces;                                                /* the tool has that format */
} sr_show_options;

#define SR_FORMAT_OPTION(place, traces)                                                            \
    {"format", 'f', "FORMAT",                                                                      \
     (traces) ? "text (default), json, html or trace" : "text (default), json or html",            \
     .value = (place)}
#define SR_SHOW_OPTIONS(given)                                                                     \
    SR_FORMAT_OPTION(&(given).format, (given).traces), SR_GAME_OPTION(&(given).games),             \
        {"turns", 't', "A-B", "only these turns", .value = &(given).turns},                        \
        {"seat", 's', "1|2", "only what that seat could see", .value = &(given).seat},             \
        SR_VARIANT_OPTION(&(given).variant), SR_JOBS_OPTION(&(given).jobs)

enum sr_format sr_format_option(const char *value, bool traces);

/* Renders one game, and fills `judgement`. It may use that many threads. */
typedef void sr_renderer(sr_buf *out, const sr_source *game, enum sr_format format,
                         const sr_lens *lens, unsigned jobs, sr_judgement *judgement);

/* With `one_by_one` the threads are the renderer's. Returns the exit status. */
int sr_show_games(const sr_show_options *given, sr_operands paths, sr_renderer *render,
                  bool one_by_one);

#endif
