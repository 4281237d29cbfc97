/* Which questions the app stops for, and its words for them. */
#include "printer.h"

static const sr_effect *last_token(const sr_ability *ability) {
    const sr_effect *last = nullptr;
    for (const sr_effect *next = ability->effects; (next = find_effect(next, SR_OP_CREATE));) {
        last = next++;
    }
    return last;
}

bool add_option(sr_buf *out, const sr_ability *ability, const sr_effect *option) {
    const sr_effect *first = option + 1;
    const sr_effect *token = last_token(ability);
    if (first->op == SR_OP_BECOME && token) {
        sr_add_format(out, "Create %s %s", faction_word(first->factions), spell(token->card).text);
        return true;
    }
    if (first->op == SR_OP_ALLY) {
        sr_add(out, faction_word(first->factions));
        return true;
    }
    return add_phrases(out, first);
}

static bool add_options(sr_buf *out, const sr_task *question, enum app_release release) {
    static const uint8_t order[] = {
        SR_CHOICE_TRADE,  SR_CHOICE_COMBAT, SR_CHOICE_AUTHORITY, SR_CHOICE_ACQUIRE,
        SR_CHOICE_DECK,   SR_CHOICE_HAND,   SR_CHOICE_DRAW,      SR_CHOICE_FEDERATION,
        SR_CHOICE_EMPIRE, SR_CHOICE_CULT,   SR_CHOICE_BLOB,
    };
    const sr_ability *ability = asking_ability(question);
    const char *joint = "";
    for (size_t i = 0; i < SR_COUNT_OF(order); i++) {
        for (const sr_effect *option = sr_asked(question); option->op != SR_OP_END; option++) {
            if (option->op != SR_OP_OPTION || option->choice != order[i]) {
                continue;
            }
            sr_add(out, joint);
            joint = " or ";
            if (release == APP_EARLY && ability->trigger == SR_ON_SPLINTER) {
                sr_add_format(out, "Add %s allies", faction_word(option[1].factions));
            } else if (!add_option(out, ability, option)) {
                return false;
            }
        }
    }
    return true;
}

static const sr_next *find_next(const sr_turn *now, sr_card card, unsigned to) {
    for (const sr_next *next = now->next; next < now->next + now->next_count; next++) {
        if (next->to == to && (!next->types || (next->types & sr_cards[card].type))) {
            return next;
        }
    }
    return nullptr;
}

static bool add_next(sr_buf *out, const sr_next *next) {
    return next &&
           add_phrase(out, &(sr_effect){.op = SR_OP_NEXT, .types = next->types, .to = next->to});
}

static bool add_destinations(sr_buf *out, const sr_state *state) {
    sr_card card = sr_question(state)->picked;
    if (sr_choices(state) != (1U << SR_CHOICE_DECK | 1U << SR_CHOICE_HAND) ||
        !add_next(out, find_next(&state->now, card, SR_ZONE_DECK))) {
        return false;
    }
    sr_add(out, " or ");
    return add_next(out, find_next(&state->now, card, SR_ZONE_HAND));
}

/* The app asks which ally ability to copy only if there are several. */
static bool add_ally_abilities(sr_buf *out, const sr_state *state) {
    sr_action actions[SR_ACTION_LIMIT];
    size_t count = sr_legal_actions(state, actions);
    unsigned listed = 0;
    for (size_t i = 0; i < count; i++) {
        if (actions[i].verb == SR_COPY) {
            sr_add(out, listed++ > 0 ? " or " : "");
            if (!add_phrases(out, sr_card_ability(actions[i].card, actions[i].which)->effects)) {
                return false;
            }
        }
    }
    return listed > 1;
}

/* Cards lifted off the deck are shown under a prompt with no words, except for a mission. */
static bool add_look_prompt(sr_buf *out, const sr_task *question) {
    const sr_effect *asked = sr_asked(question);
    if (sr_cards[question->card].type != SR_MISSION) {
        return asked[-1].op == SR_OP_LOOK;
    }
    sr_add_format(
        out, asked->op == SR_OP_PUT ? "Return %d card to the top of your deck" : "Discard %d cards",
        asked->n);
    return true;
}

static bool add_penalty_prompt(sr_buf *out, const sr_state *state, const sr_effect *loss) {
    const sr_task *question = sr_question(state);
    sr_add(out, spell(question->card).text);
    if (sr_asked(question)->op != SR_OP_OPTION) {
        return true;
    }
    sr_add_format(out, ": Destroy a base or lose %d authority.", loss->n);
    return sr_choices(state) >> SR_CHOICE_DESTROY & 1;
}

/* The player did not start such an ability, or had to pay first, so nothing was picked ahead. */
static bool comes_unasked(const sr_task *question) {
    const sr_ability *ability = asking_ability(question);
    return (sr_cards[question->card].type & (SR_EVENT | SR_MISSION)) ||
           ability->slot == SR_SLOT_ARRIVAL || ability->slot == SR_SLOT_SPLINTER ||
           ability->trigger == SR_ON_SPLINTER ||
           (ability->effects->op == SR_OP_PAY && sr_asked(question)->op == SR_OP_OPTION);
}

static bool add_ability_prompt(sr_buf *out, const sr_state *state, enum app_release release) {
    const sr_task *question = sr_question(state);
    const sr_effect *asked = sr_asked(question);
    if (asked->op == SR_OP_COPY_ALLY) {
        return add_ally_abilities(out, state);
    }
    if (asked->from == SR_IN(LOOK)) {
        return add_look_prompt(out, question);
    }
    if (follows_draw(question)) {
        return add_phrase(out, asked);
    }
    if (!comes_unasked(question) || question->chosen) {
        return false;
    }
    const sr_effect *loss = find_effect(asked, SR_OP_LOSE_AUTHORITY);
    if (loss) {
        return add_penalty_prompt(out, state, loss);
    }
    return asked->op == SR_OP_OPTION ? add_options(out, question, release) : add_phrase(out, asked);
}

bool add_prompt(sr_buf *out, const sr_state *state, enum app_release release) {
    const sr_task *question = sr_question(state);
    if (question->kind == SR_TASK_DESTINATION) {
        return add_destinations(out, state);
    }
    if (question->kind == SR_TASK_FORCED_DISCARD ||
        (sr_asked(question)->op == SR_OP_DISCARD && follows_draw(question))) {
        sr_add_format(out, "Discard %d cards", question->left);
        return true;
    }
    return add_ability_prompt(out, state, release);
}

bool app_is_waiting(const sr_state *state) {
    const sr_task *question = sr_question(state);
    if (!question) {
        return true;
    }
    sr_buf words = {};
    bool waits = (question->kind == SR_TASK_DESTINATION || question->moved == 0) &&
                 add_prompt(&words, state, APP_USUAL);
    sr_buf_free(&words);
    return waits;
}
