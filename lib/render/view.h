/* A seat's view as JSON, as schema/view.json describes it. For games with a seed. */
#ifndef SR_RENDER_VIEW_H
#define SR_RENDER_VIEW_H

#include "rules/seat.h"
#include "text/buf.h"

/* One object, on one line. Piles are sorted, so that no order gives anything away. */
void sr_add_view(sr_buf *out, const sr_seat_view *view);

/* The seat's legal actions, in an order that gives nothing away. */
size_t sr_sorted_options(const sr_seat_view *view, sr_action actions[SR_ACTION_LIMIT]);

/* A list of those, in the notation. */
void sr_add_options(sr_buf *out, const sr_seat_view *view);

#endif
