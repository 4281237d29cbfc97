#include "cli/paths.h"

#include <dirent.h>
#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <sys/stat.h>

typedef struct {
    sr_buf *paths;
    json_t *folders; /* those that have been searched, by device and inode */
} listing;

static void add_path(listing *list, const char *name, bool is_operand);

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

/* Returns errno, or 0. The tools set no locale, so alphasort compares bytes. */
static int add_folder(listing *list, const char *folder) {
    struct dirent **entries;
    int count = scandir(folder, &entries, is_visible, alphasort);
    if (count < 0) {
        return errno;
    }
    for (int i = 0; i < count; i++) {
        sr_buf name = {};
        sr_add_format(&name, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/",
                      entries[i]->d_name);
        add_path(list, sr_buf_text(&name), false);
        sr_buf_free(&name);
        free(entries[i]);
    }
    free((void *)entries);
    return 0;
}

/* Links may lead to one folder twice, or in a circle. */
static bool is_new_folder(listing *list, const struct stat *status) {
    char key[48];
    snprintf(key, sizeof key, "%jx %jx", (uintmax_t)status->st_dev, (uintmax_t)status->st_ino);
    return !json_object_get(list->folders, key) &&
           json_object_set_new(list->folders, key, json_true()) == 0;
}

static void add_path(listing *list, const char *name, bool is_operand) {
    struct stat status = {};
    int error = strcmp(name, "-") == 0 || stat(name, &status) == 0 ? 0 : errno;
    if (!error && S_ISDIR(status.st_mode)) {
        error = is_new_folder(list, &status) ? add_folder(list, name) : 0;
    }
    if (error || S_ISREG(status.st_mode) || (is_operand && !S_ISDIR(status.st_mode))) {
        *SR_APPEND(list->paths, sr_path) =
            (sr_path){sr_copy_text(name), (uint64_t)status.st_size, error};
    }
}

void sr_list_paths(sr_buf *paths, sr_operands operands) {
    for (int i = 0; i < operands.count; i++) {
        size_t before = paths->length;
        listing list = {paths, json_object()};
        add_path(&list, operands.items[i], true);
        json_decref(list.folders);
        if (paths->length == before) {
            *SR_APPEND(paths, sr_path) = (sr_path){sr_copy_text(operands.items[i]), 0, EISDIR};
        }
    }
}

void sr_free_paths(sr_buf *paths) {
    for (size_t i = 0; i < SR_ITEM_COUNT(*paths, sr_path); i++) {
        free(SR_ITEMS(*paths, sr_path)[i].name);
    }
    sr_buf_free(paths);
}
