#include "text/kinds.h"

static const char workbook[] =
    "a workbook or document; save a sheet as CSV, and a log as plain text";
static const char picture[] = "a picture or video; only text can be checked, so ask for that";
static const char archive[] = "an archive; unpack it first";

/* Workbooks are zips too, and are told by the name of their first member. */
static const struct {
    size_t offset;
    const char *mark, *kind;
} kinds[] = {
    {30, "[Content_Types].xml", workbook},
    {30, "mimetypeapplication/", workbook},
    {30, "_rels/", workbook},
    {30, "docProps/", workbook},
    {30, "xl/", workbook},
    {0, "PK\3\4", "a zip archive; unpack it first"},
    {0, "\xd0\xcf\x11\xe0", "an old workbook or other Windows file; save a sheet as CSV"},
    {0, "%PDF-", "a PDF; ask for the text that it was made from"},
    {0, "\x89PNG", picture},
    {0, "\xff\xd8\xff", picture},
    {0, "GIF8", picture},
    {8, "WEBPVP8", picture},
    {4, "ftyp", picture},
    {0, "\x1f\x8b", archive},
    {0, "7z\xbc\xaf", archive},
    {0, "Rar!\x1a", archive},
};

const char *sr_foreign_kind(sr_span start) {
    for (size_t i = 0; i < SR_COUNT_OF(kinds); i++) {
        if (start.length > kinds[i].offset &&
            sr_has_prefix(sr_span_from(start, kinds[i].offset), kinds[i].mark) &&
            (kinds[i].offset == 0 || memchr(start.data, 0, kinds[i].offset))) {
            return kinds[i].kind;
        }
    }
    return nullptr;
}
