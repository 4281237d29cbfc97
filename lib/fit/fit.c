/* Tries what the log leaves open: the set-up, and whether the text is whole at either end. */
#include <stdlib.h>

#include "fit/fitter.h"

static bool explore_each_start(sr_fitter *fitter) {
    sr_card pairs[SR_SETUP_LIMIT][2];
    for (size_t i = 0, count = sr_list_commanders(&fitter->script, pairs); i < count; i++) {
        sr_setup setup = sr_open_setup(&fitter->script, pairs[i]);
        if (sr_explore_deal(fitter, &setup)) {
            return true;
        }
    }
    return false;
}

static bool fits(const sr_record *record) {
    sr_fitter fitter;
    sr_open_fitter(&fitter, record);
    bool found = explore_each_start(&fitter);
    sr_close_fitter(&fitter);
    return found;
}

/* True if the record fits with its last line made whole. */
static bool is_torn(const sr_fitter *failed) {
    const sr_script *script = &failed->script;
    sr_record record = *script->record;
    sr_entry mended[SR_MENDING_LIMIT];
    bool is_near_end = failed->best.window + 2 >= script->count;
    if (!(script->from_app || record.may_be_torn) || !is_near_end) {
        return false;
    }
    size_t count = sr_mend_last_line(failed, mended);
    size_t size = record.entry_count * sizeof(sr_entry);
    sr_entry *entries = memcpy(sr_allocate(1, size), record.entries, size);
    record.entries = entries;
    bool found = false;
    for (size_t i = 0; i < count && !found; i++) {
        entries[record.entry_count - 1] = mended[i];
        found = fits(&record);
    }
    free(entries);
    return found;
}

size_t sr_reach(const sr_record *record, bool in_passing) {
    enum { WORK_IN_PASSING = 10000 };
    sr_fitter fitter;
    sr_open_fitter(&fitter, record);
    fitter.work_left = in_passing ? WORK_IN_PASSING + 4 * record->entry_count : fitter.work_left;
    size_t reach = record->entry_count;
    if (!explore_each_start(&fitter) && !is_torn(&fitter)) {
        size_t window = fitter.best.window < fitter.script.count ? fitter.best.window : 0;
        reach = window ? (size_t)(fitter.script.windows[window].header - record->entries) : 0;
    }
    sr_close_fitter(&fitter);
    return reach;
}

void sr_fit(const sr_record *record, const sr_observer *observer, sr_outcome *outcome) {
    sr_fitter fitter;
    sr_record whole_lines = *record;
    sr_open_fitter(&fitter, record);
    if (!explore_each_start(&fitter) && is_torn(&fitter)) {
        whole_lines.entry_count--;
        sr_close_fitter(&fitter);
        sr_open_fitter(&fitter, &whole_lines);
        explore_each_start(&fitter);
    }
    sr_follow_best_line(&fitter, observer, outcome);
    bool from_app = fitter.script.from_app;
    sr_close_fitter(&fitter);
    outcome->fits_a_lost_opening = from_app && outcome->misfit.rule && !outcome->limit &&
                                   sr_fits_a_lost_opening(record, outcome);
}
