/* What the parts of the printer share.
 *
 * The app logs a decision at the margin as it is made, and effects only when it next waits for a
 * player. So say() writes at once, and notes gather until flush(): that is why a pick stands ahead
 * of effects that came before it. */
#ifndef MIMIC_PRINTER_H
#define MIMIC_PRINTER_H

#include "app_log.h"
#include "dice.h"

/* The step after a game's last action has no verb. */
typedef struct {
    sr_state before;
    sr_action action;
    size_t first_event, event_count;
} game_step;

enum { NAME_BYTES = 32, TAGGED_BYTES = 768, NOTE_BYTES = 1024 };

enum note_kind { NOTE_PLAIN, NOTE_AMOUNT, NOTE_DRAW, NOTE_TURN };

/* An indented line. Notes can change places, so a running total is added only as it is written. */
typedef struct {
    enum note_kind kind;
    sr_card source;
    unsigned side, resource;
    int amount;
    bool is_ally;
    char text[NOTE_BYTES];
} effect_note;

typedef struct {
    sr_buf *out;
    const app_style *style;
    dice die;
    const sr_event *events;
    const game_step *step; /* the one being printed */
    sr_buf notes;
    sr_buf held; /* notes that wait for the rest of the ability in progress */
    int totals[2][SR_RESOURCE_COUNT];
    const sr_ability *resolving[SR_CARD_LIMIT]; /* the last ability credited to each card */
    bool changed[SR_CARD_LIMIT];                /* this turn, so that a reset is due */
    bool choice_is_heading;                     /* the action in progress has had no line yet */
    int absorbed;                               /* of the attack in progress */
} printer;

static inline const char *player_name(const printer *p, unsigned side) {
    return p->style->players[side].name;
}

static inline const sr_event *event_before(const printer *p, const sr_event *event) {
    static const sr_event none = {.kind = SR_EV_TURN};
    return event > p->events + p->step->first_event ? event - 1 : &none;
}

static inline bool is_answering(const printer *p, unsigned op) {
    const sr_task *question = sr_question(&p->step->before);
    return question && sr_asked(question)->op == op;
}

/* paper.c: the bytes of a line. */
typedef struct {
    char text[NAME_BYTES];
} bare_name;
typedef struct {
    char text[TAGGED_BYTES];
} tagged_name;
bare_name spell(sr_card card);
tagged_name tag(const printer *p, sr_card card);
const char *faction_word(unsigned faction);
const char *resource_word(unsigned resource);
void say(printer *p, const char *format, ...) SR_PRINTF(2, 3);
effect_note *note(printer *p, const char *format, ...) SR_PRINTF(2, 3);
/* `sign` is '>' or '<' with the card that is named, or '-' without. */
effect_note *note_amount(printer *p, unsigned side, char sign, sr_card card, unsigned resource,
                         int amount);
size_t note_count(const printer *p);
void move_note_up(printer *p, size_t from, size_t to);
void hold_last_note(printer *p);
void release_notes(printer *p);
void flush(printer *p);

/* habits.c: how the app treats a card. */
enum card_habit {
    SAYS_AVAILABLE,
    COMBAT_FIRST,
    GAINS_LAST,
    GAINS_UNNAMED,
    DESTROYS_FIRST,
    SCRAPS_UNANNOUNCED,
    HABIT_COUNT,
};
bool has_habit(sr_card card, enum card_habit habit);
/* The first such effect from here to the end of the ability, or NULL. */
const sr_effect *find_effect(const sr_effect *effects, unsigned op);
const sr_ability *asking_ability(const sr_task *question);
bool counts_picks(const sr_effect *effect);
bool is_redraw(const sr_effect *effect);
bool follows_draw(const sr_task *question);
bool discards_for_gain(const sr_ability *ability);

static inline const sr_effect *effect_of(const printer *p, sr_card source, unsigned op) {
    return p->resolving[source] ? find_effect(p->resolving[source]->effects, op) : nullptr;
}

/* prompts.c: the words after `Chose` and `Resolving`. Each returns false if there are none. */
bool add_option(sr_buf *out, const sr_ability *ability, const sr_effect *option);
bool add_prompt(sr_buf *out, const sr_state *state, enum app_release release);

/* wordings.c: the app's phrase for one effect, or for all up to the end of an option. */
bool add_phrase(sr_buf *out, const sr_effect *effect);
bool add_phrases(sr_buf *out, const sr_effect *effects);

/* happenings.c: the effects of the step being printed. */
void note_event(printer *p, const sr_event *event);
void note_events(printer *p);

/* amounts.c */
void note_gain(printer *p, const sr_event *event);
void note_loss(printer *p, const sr_event *event);
void note_shields(printer *p, const sr_event *event);

/* upkeep.c: lines about the app's display, which change nothing in the game. */
void note_available(printer *p, sr_card card, sr_card as);
void note_change(printer *p, sr_card card, const char *to);
void note_resets(printer *p, unsigned types);
void note_refreshes(printer *p, sr_card card, const sr_ability *ability);
void note_stray_change(printer *p);

/* questions.c */
void print_prompt(printer *p);
void print_answer(printer *p);
void print_empty_scrap(printer *p, const sr_effect *effects);

/* discard_for.c and plays.c: each may print several steps, and stops on its last. */
void print_discards_for_gain(printer *p);
void print_play(printer *p);
unsigned count_missions_met(const sr_state *state);

#endif
