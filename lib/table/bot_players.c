/* The bots as players. */
#include "bots/bots.h"
#include "table/player.h"

static void weigh(sr_player *, const sr_seat_view *, const sr_briefing *) {
    sr_weigh_cards();
}

/* Playouts give greedy whole states, so it takes one here too. It reads only what its seat sees,
 * which a test holds it to. */
static SR_WHOLE sr_action be_greedy(sr_player *, const sr_seat_view *view) {
    return sr_greedy(view->behind);
}

static sr_action be_random(sr_player *, const sr_seat_view *view) {
    return sr_random(view);
}

static sr_action search(sr_player *, const sr_seat_view *view) {
    return sr_search_bot(sr_trained_net(), view->behind);
}

static sr_action be_learned(sr_player *, const sr_seat_view *view) {
    return sr_learned(sr_trained_net(), view->behind);
}

const sr_player_kind sr_greedy_player = {"greedy", .decide = be_greedy, .begin = weigh};
const sr_player_kind sr_random_player = {"random", .decide = be_random};
const sr_player_kind sr_learned_player = {"learned", .decide = be_learned, .begin = weigh};
const sr_player_kind sr_search_player = {"search", .is_slow = true, .decide = search,
                                         .begin = weigh};
