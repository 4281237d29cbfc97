/* What the files that suggest moves share. */
#ifndef SR_FIT_SCENE_H
#define SR_FIT_SCENE_H

#include "fit/script.h"

typedef struct {
    const sr_script *script;
    const sr_window *window;
    const sr_cursor *cursor;
    const sr_state *state;
    const sr_side *own;
    unsigned barrier;
    sr_moves *moves;
} sr_scene;

/* suggest.c */
void sr_add_move(sr_scene *s, sr_move move);
void sr_suggest_action(sr_scene *s, unsigned kind, const sr_entry *line, unsigned verb,
                       sr_card card, unsigned which);
bool sr_is_in_play(const sr_side *side, sr_card card);
bool sr_has_trigger(sr_card card, enum sr_trigger trigger);

/* suggest_header.c */
void sr_suggest_header(sr_scene *s);

/* suggest_answers.c */
void sr_suggest_scraps(sr_scene *s, unsigned kind, const sr_entry *line, sr_action scrap);
void sr_suggest_answers(sr_scene *s, const sr_task *question);

#endif
