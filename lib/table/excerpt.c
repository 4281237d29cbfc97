#include "table/excerpt.h"

#include "rules/suppose.h"

/* Secrets are dealt before play, so each that is ever revealed was held all along. */
static void name_secrets(sr_state *state, const sr_history *history, const sr_past_step *step) {
    const sr_move *moves = SR_ITEMS(history->moves, sr_move);
    for (size_t i = step->first_move; i < SR_ITEM_COUNT(history->moves, sr_move); i++) {
        if (moves[i].zone == SR_ZONE_SECRET) {
            sr_unveil(state, moves[i].side, SR_ZONE_SECRET, moves[i].card);
        }
    }
}

/* Hindsight does not tell where in the row a card lay, so it is no use where that matters. */
static void use_hindsight(sr_state *state, const sr_history *history, const sr_past_step *step) {
    name_secrets(state, history, step);
    sr_name_sure_cards(state, history, step, 0, SR_ZONE_HAND);
    sr_name_sure_cards(state, history, step, 1, SR_ZONE_HAND);
    if (!state->row_is_marked) {
        sr_name_sure_cards(state, history, step, state->active, SR_ZONE_ROW);
    }
}

/* The card that came to the scrap heap as the turn began. `before` is NULL at the deal. */
static sr_card find_slid(const sr_state *state, const sr_state *before) {
    for (sr_card card = 0; card < sr_card_count; card++) {
        if (sr_cards[card].type != SR_EVENT &&
            state->heap[card] > (before ? before->heap[card] : 0)) {
            return card ? card : SR_HIDDEN;
        }
    }
    return SR_NO_CARD;
}

const sr_past_step *sr_find_turn_start(sr_turn_start *start, const sr_history *history,
                                       unsigned turn) {
    const sr_past_step *first = SR_ITEMS(history->steps, sr_past_step);
    const sr_past_step *end = first + SR_ITEM_COUNT(history->steps, sr_past_step);
    const sr_past_step *step = first;
    while (step < end && step->before.turn < turn) {
        step++;
    }
    if (step < end) {
        start->slid = find_slid(&step->before, step > first ? &step[-1].before : nullptr);
    }
    while (step < end && sr_question(&step->before)) {
        step++;
    }
    if (step == end || step->before.turn != turn || step->before.ending) {
        return nullptr;
    }
    sr_copy_state(&start->state, &step->before);
    use_hindsight(&start->state, history, step);
    return step;
}

static void note_answers(sr_buf *out, const sr_history *history, const sr_past_step *start) {
    const sr_past_step *step = start;
    bool only_discards = true;
    while (step > SR_ITEMS(history->steps, sr_past_step) &&
           step[-1].before.turn == start->before.turn) {
        step--;
        only_discards &= sr_question(&step->before)->kind == SR_TASK_FORCED_DISCARD;
    }
    if (step < start) {
        sr_add(out, only_discards ? "# The discards owed in this turn are made, as in the game.\n"
                                  : "# The questions that open this turn are answered, as in the "
                                    "game.\n");
    }
}

static void note_trade_deck(sr_buf *out, const sr_state *state) {
    bool has_scrapped = false;
    for (sr_card card = 1; card < sr_card_count; card++) {
        has_scrapped |= state->heap[card] && sr_cards[card].copies &&
                        (sr_cards[card].type & SR_TRADE_DECK_TYPES);
    }
    if (has_scrapped && !sr_knows_trade_deck(state)) {
        sr_add(out, "# A position has no scrap heap, so scrapped cards may turn up in the row.\n");
    }
    if (state->seeded && state->trade_deck_count > SR_PILE_LIMIT) {
        sr_add_format(out, "# The trade deck is cut to the top %d of its %d cards.\n",
                      SR_PILE_LIMIT, state->trade_deck_count);
    }
}

static void note_shuffles(sr_buf *out, const sr_state *state) {
    if (state->seeded) {
        sr_add(out, "# The decks lie as in the game, but later shuffles differ from the game's.\n");
    }
}

static void list_notes(sr_excerpt *excerpt) {
    sr_record *record = &excerpt->record;
    record->comments = excerpt->notes;
    for (const char *line = sr_buf_text(&excerpt->text); *line; line = strchr(line, '\n') + 1) {
        excerpt->notes[record->comment_count++] = (sr_comment){{line, strcspn(line, "\n")}};
    }
}

static void explain_absence(sr_buf *why, const sr_history *history, const sr_judgement *judgement,
                            unsigned turn) {
    if (turn > judgement->turns) {
        sr_add_format(why, "there is no turn %u: the log ends in turn %d", turn, judgement->turns);
    } else if (!history->steps.length ||
               SR_ITEMS(history->steps, sr_past_step)->before.turn > turn) {
        sr_add_format(why, "there is no turn %u: play starts in a later one", turn);
    } else {
        sr_add_format(why, "turn %u is no position: the log ends before its main phase", turn);
    }
}

/* They played no part in the game, if they were dealt at all. True if there were any. */
static bool leave_out_unnamed_secrets(sr_state *state) {
    bool has_any = false;
    for (unsigned side = 0; side < 2; side++) {
        unsigned before = sr_secret_count(&state->sides[side]);
        sr_forgo_secrets(state, side);
        has_any |= sr_secret_count(&state->sides[side]) < before;
    }
    return has_any;
}

static bool cut_out(sr_excerpt *excerpt, const sr_history *history, const sr_judgement *judgement,
                    unsigned turn) {
    sr_turn_start start;
    const sr_past_step *step = sr_find_turn_start(&start, history, turn);
    if (!step) {
        explain_absence(&excerpt->text, history, judgement, turn);
        return false;
    }
    bool has_unnamed = leave_out_unnamed_secrets(&start.state);
    const char *cause = sr_capture(&start, &excerpt->record.setup, &excerpt->position);
    if (cause) {
        sr_add_format(&excerpt->text, "turn %u is no position: none can hold %s", turn, cause);
        return false;
    }
    sr_add(&excerpt->text,
           has_unnamed ? "# Any gambit or mission that the log never names is left out.\n" : "");
    note_answers(&excerpt->text, history, step);
    note_trade_deck(&excerpt->text, &start.state);
    note_shuffles(&excerpt->text, &start.state);
    list_notes(excerpt);
    return true;
}

bool sr_excerpt_turn(sr_excerpt *excerpt, const sr_record *game, unsigned turn,
                     sr_judgement *judgement) {
    sr_record *record = &excerpt->record;
    sr_clear_record(record);
    memcpy(record->players, game->players, sizeof record->players);
    record->setup = game->setup;
    excerpt->variant = (sr_tag){"Variant", sr_declared_variant(game)};
    record->tags = &excerpt->variant;
    record->tag_count = excerpt->variant.value != nullptr;
    excerpt->text.length = 0;
    sr_history history = {};
    sr_recall(&history, game, turn - 1, turn, judgement);
    bool is_made = judgement->verdict == SR_LEGAL && cut_out(excerpt, &history, judgement, turn);
    sr_free_history(&history);
    return is_made;
}
