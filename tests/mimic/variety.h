/* What differs from one game to the next before a card is dealt. */
#ifndef MIMIC_VARIETY_H
#define MIMIC_VARIETY_H

#include "app_log.h"
#include "dice.h"

sr_set_mask draw_sets(dice *die);

/* The seed is left to the caller. */
sr_setup draw_setup(dice *die, sr_set_mask sets);

app_style draw_style(dice *die, sr_set_mask sets);

#endif
