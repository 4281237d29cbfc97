#include "cli/site.h"

#include <errno.h>
#include <sys/stat.h>

#include "cli/pool.h"
#include "cli/tool.h"

static void make_folders(const char *folder) {
    sr_buf path = {};
    for (const char *at = folder; *at; at++) {
        sr_add_char(&path, *at);
        if ((!at[1] || at[1] == '/') && mkdir(sr_buf_text(&path), 0777) != 0 && errno != EEXIST) {
            sr_fail("%s: cannot make the folder: %s", folder, strerror(errno));
        }
    }
    sr_buf_free(&path);
}

void sr_prepare_site(const char *folder, const char *mark) {
    static char start[1 << 16];
    static sr_buf index;
    if (!*folder) {
        sr_fail("the folder for the pages has no name");
    }
    make_folders(folder);
    sr_add_format(&index, "%s/index.html", folder);
    FILE *old = fopen(sr_buf_text(&index), "rb");
    if (old) {
        size_t length = fread(start, 1, sizeof start - 1, old);
        fclose(old);
        if (length > 0 && !strstr(start, mark)) {
            sr_fail("%s is not a page of this tool's, so it stays; name another folder",
                    index.data);
        }
    }
}

typedef struct {
    const sr_site *site;
    size_t next;
} writer;

typedef struct {
    size_t number;
    sr_buf name, page;
} slot;

static bool take(void *context, void *place) {
    writer *w = context;
    ((slot *)place)->number = w->next;
    return w->next++ < w->site->count;
}

static void make(void *context, void *place) {
    const sr_site *site = ((writer *)context)->site;
    slot *s = place;
    s->name.length = s->page.length = 0;
    site->make(site->context, s->number, &s->name, &s->page);
}

static void write_page(void *context, void *place) {
    slot *s = place;
    if (s->name.length == 0) {
        return;
    }
    sr_buf path = {};
    sr_add_format(&path, "%s/%s", ((writer *)context)->site->folder, sr_buf_text(&s->name));
    FILE *file = fopen(sr_buf_text(&path), "wb");
    if (!file || fwrite(s->page.data, 1, s->page.length, file) != s->page.length ||
        fclose(file) != 0) {
        sr_fail("%s: cannot write: %s", path.data, strerror(errno));
    }
    sr_buf_free(&path);
}

static void release(void *, void *place) {
    sr_buf_free(&((slot *)place)->name);
    sr_buf_free(&((slot *)place)->page);
}

void sr_write_site(const sr_site *site, unsigned jobs) {
    writer w = {site, 0};
    sr_run_pool(&(sr_pool){&w, sizeof(slot), take, make, write_page, release}, jobs);
}
