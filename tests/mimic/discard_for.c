/* Abilities that turn discards into Trade or Combat. The rules ask for the cards and then for the
 * resource. The app asks the other way round, and pays for each card as it goes. */
#include "printer.h"

typedef struct {
    const sr_effect *pick, *gain;
    sr_card source;
    unsigned side;
    sr_card cards[SR_PILE_LIMIT];
    unsigned count;
    unsigned choices; /* bits by enum sr_choice */
    const game_step *last;
} exchange;

enum { BOTH = 1U << SR_CHOICE_TRADE | 1U << SR_CHOICE_COMBAT };

static bool asks_about(const game_step *step, const sr_ability *ability) {
    const sr_task *question = sr_question(&step->before);
    return question && asking_ability(question) == ability && step->action.verb >= SR_CHOOSE;
}

static exchange read_exchange(const game_step *step) {
    const sr_task *question = sr_question(&step->before);
    const sr_ability *ability = asking_ability(question);
    exchange deal = {.pick = ability->effects,
                     .gain = find_effect(ability->effects, SR_OP_COMBAT),
                     .source = question->source,
                     .side = question->side};
    do {
        if (step->action.verb == SR_DISCARD) {
            deal.cards[deal.count++] = step->action.card;
        } else if (step->action.verb == SR_CHOOSE) {
            deal.choices |= 1U << step->action.which;
        }
        deal.last = step++;
    } while (asks_about(step, ability));
    return deal;
}

static unsigned resource_of(const exchange *deal) {
    return deal->choices == 1U << SR_CHOICE_TRADE ? SR_TRADE : SR_COMBAT;
}

static const char *small_word(const exchange *deal) {
    return resource_of(deal) == SR_TRADE ? "trade" : "combat";
}

static void say_heading(printer *p, const exchange *deal) {
    int each = deal->gain->n;
    if (deal->choices == BOTH) {
        say(p, "Chose You must discard 2 cards; receive %d combat and %d trade", each, each);
    } else if (deal->pick->n == SR_ANY_NUMBER) {
        say(p, "Chose Add %d %s, Discard any number of cards; receive %d %s for each", each,
            resource_word(resource_of(deal)), each, small_word(deal));
    } else {
        say(p, "Chose Discard up to 2 cards; receive %d %s for each", each, small_word(deal));
    }
}

static void note_payment(printer *p, const exchange *deal, unsigned resource) {
    note_amount(p, deal->side, '>', deal->source, resource, deal->gain->n);
}

static void print_cards(printer *p, const exchange *deal) {
    const char *player = player_name(p, deal->side);
    if (deal->choices == BOTH) {
        say(p, "%s is discarding for trade and combat.", player);
        note_payment(p, deal, SR_TRADE);
        note_payment(p, deal, SR_COMBAT);
    }
    for (unsigned i = 0; i < deal->count; i++) {
        if (deal->choices != BOTH) {
            say(p, "%s is discarding for %s.", player, small_word(deal));
            note_payment(p, deal, resource_of(deal));
        }
        note(p, "Discarded %s", tag(p, deal->cards[i]).text);
    }
}

void print_discards_for_gain(printer *p) {
    exchange deal = read_exchange(p->step);
    if (p->choice_is_heading) {
        say_heading(p, &deal);
    }
    p->choice_is_heading = false;
    if (deal.gain->count == SR_MOVED_PLUS_ONE) {
        note_payment(p, &deal, resource_of(&deal));
    }
    print_cards(p, &deal);
    p->step = deal.last;
    for (size_t i = 0; i < p->step->event_count; i++) {
        const sr_event *event = &p->events[p->step->first_event + i];
        if (event->kind != SR_EV_DISCARD) {
            note_event(p, event);
        }
    }
    release_notes(p);
}
