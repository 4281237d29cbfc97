/* sr-show: a game, turn by turn. */
#include "cli/showing.h"
#include "render/game_trace.h"

static void render(sr_buf *out, const sr_source *game, enum sr_format format, const sr_lens *lens,
                   unsigned, sr_judgement *judgement) {
    if (format == SR_TRACE) {
        sr_add_game_trace(out, game, judgement);
    } else {
        sr_add_shown_game(out, game, format, lens, judgement);
    }
}

int main(int argc, char **argv) {
    sr_show_options given = {.traces = true};
    const sr_option options[] = {SR_SHOW_OPTIONS(given), {}};
    const sr_tool tool = {.name = "sr-show",
                          .usage = "[OPTION]... PATH...",
                          .summary = "Show Star Realms games turn by turn.",
                          .examples = "  sr-show last-night.txt\n"
                                      "  sr-show --game 7 --turns 10-12 --seat 2 games.srl\n"
                                      "  sr-show --format html last-night.txt > replay.html\n",
                          .options = options,
                          .least_operands = 1};
    return sr_show_games(&given, sr_start_tool(&tool, argc, argv), render, false);
}
