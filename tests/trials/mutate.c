/* Prints each change to the card tables that the golden logs on standard input do not notice.
 * With --propose, prints golden games that notice them instead. */
#include <sodium.h>
#include <stdio.h>

#include "cli/tool.h"
#include "log/srn.h"
#include "mutants.h"

static sr_buf survivors;

/* Keeps only the mutants that the game does not notice. */
static void weed(void *, const sr_record *record) {
    size_t kept = 0;
    mutant *all = SR_ITEMS(survivors, mutant);
    if (!is_as_expected(record)) {
        sr_fail("a golden game fails with no change at all");
    }
    for (size_t i = 0; i < SR_ITEM_COUNT(survivors, mutant); i++) {
        toggle(&all[i]);
        bool survives = is_as_expected(record);
        toggle(&all[i]);
        all[kept] = all[i];
        kept += survives;
    }
    survivors.length = kept * sizeof(mutant);
}

static void propose(void) {
    sr_buf game = {};
    for (size_t next = 0; next < SR_ITEM_COUNT(survivors, mutant);) {
        mutant *m = &SR_ITEMS(survivors, mutant)[next];
        mutant aim = *m;
        size_t kin = 0;
        while (next + kin < SR_ITEM_COUNT(survivors, mutant) && m[kin].card == m->card) {
            kin++;
        }
        if (propose_golden(&game, m, m, kin)) {
            sr_read_srn((sr_span){game.data, game.length}, 0, (sr_sink){weed, nullptr});
            const char *set = sr_sets[sr_cards[aim.card].set].key;
            printf("[Set \"%s\"]\n[Card \"%s\"]\n", set, sr_cards[aim.card].name);
            sr_print(&game);
        }
        /* The list has closed up, and those before it in the list were given up on. */
        for (next = 0; next < SR_ITEM_COUNT(survivors, mutant) &&
                       SR_ITEMS(survivors, mutant)[next].order <= aim.order;) {
            next++;
        }
    }
    sr_buf_free(&game);
}

int main(int argc, char **argv) {
    sr_buf goldens = {};
    if (sodium_init() < 0) {
        return SR_EXIT_TROUBLE;
    }
    list_mutants(&survivors);
    size_t count = SR_ITEM_COUNT(survivors, mutant);
    sr_read_file(&goldens, "-", SR_TEXT_LIMIT);
    sr_read_srn((sr_span){goldens.data, goldens.length}, 0, (sr_sink){weed, nullptr});
    if (argc > 1 && strcmp(argv[1], "--propose") == 0) {
        propose();
    } else {
        for (size_t i = 0; i < SR_ITEM_COUNT(survivors, mutant); i++) {
            puts(SR_ITEMS(survivors, mutant)[i].name);
        }
    }
    fprintf(stderr, "%zu of %zu changes to the cards are noticed\n",
            count - SR_ITEM_COUNT(survivors, mutant), count);
    sr_buf_free(&goldens);
    return sr_finish_tool(SR_EXIT_OK);
}
