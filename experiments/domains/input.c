#include "domains/input.h"

#include "base/files.h"
#include "base/text_file.h"
#include "domains/parts.h"

/* Text that was copied from a page of Markdown may still have its fence. */
static void drop_fence(char *text)
{
    char *open = text + strspn(text, " \n"), *close = g_str_has_prefix(open, "```") ? g_strrstr(open, "\n```") : NULL;
    if (close && !close[1 + strspn(close + 1, "` \n")]) {
        close[1] = '\0';
        memmove(open, strchr(open, '\n'), strlen(strchr(open, '\n')) + 1);
    }
}

/* Group 1 is the value in np.float64(1.5) or float('inf'), and is empty for the dtype at the end of an array. */
#define WRAPPED_VALUE "\\bnp\\.(?:u?int|float|str_)\\d*\\(([^()\\n]*)\\)|\\bfloat\\(['\"](inf)['\"]\\)|\\bnp\\.(inf)\\b"
#define ARRAY_TYPE "(?<=\\]),[ \\n]*dtype ?= ?[A-Za-z\\d_.'\"<]+()(?=\\))"
/* Group 2 is a letter beyond ASCII, as json.dump escapes it. */
#define ESCAPE "(?<!\\\\)\\\\u(?!00[0-7]|d[89a-f])([\\da-f]{4})"

static gboolean append_plain(const GMatchInfo *match, GString *text, void *unused G_GNUC_UNUSED)
{
    g_autofree char *value = g_match_info_fetch(match, 1), *code = g_match_info_fetch(match, 2);
    if (code && *code)
        g_string_append_unichar(text, (gunichar)g_ascii_strtoull(code, NULL, 16));
    else
        g_string_append(text, value);
    return FALSE;
}

/* Takes over the text. */
static char *with_plain_python(char *text)
{
    static const char spellings[] = BYTEWISE "(?|" WRAPPED_VALUE "|" ARRAY_TYPE ")|" ESCAPE;
    if (!strstr(text, "np.") && !strstr(text, "float(") && !strstr(text, "dtype") && !strstr(text, "\\u"))
        return text;
    g_autofree char *written = text;
    char *plain = g_regex_replace_eval(pattern_compiled(spellings), written, -1, 0, 0, append_plain, NULL, NULL);
    return plain ? plain : g_steal_pointer(&written);
}

char *input_text(const Listing *listing, char *text)
{
    if (domain_parts(listing->instances->domain)->read_file)
        text = with_plain_python(text);
    text = text_normalize(plain_line_ends(text));
    drop_fence(text);
    return text;
}

bool input_read(const Listing *listing, const char *path, Place named_at, Arena *arena, Entry *file, GError **error)
{
    const char *encoding = setting_text(listing_options(listing), &encoding_option);
    char *text = file_read_text(path, DATA_FILE_BYTES_MAX, encoding, named_at, error);
    if (text)
        *file = (Entry){arena_take(arena, input_text(listing, text)), .place = {path, 1, 1}};
    return text;
}

bool input_split(const Listing *listing, const Entry *file, SheetStyle style, Sheet *sheet, GError **error)
{
    Error cause;
    style.decimal_mark = sheet_decimal_mark(listing_options(listing));
    return sheet_split(sheet, file->problem, style, &cause) || input_fail(file, &cause, error);
}

bool input_fail(const Entry *entry, const Error *cause, GError **error)
{
    return pass_on(error, cause->at ? place_in(entry->place, entry->problem, cause->at) : entry_line(entry, 0), cause);
}

const char *plain_cell(const Sheet *sheet, const SheetRow *row, int column, NumberText *room, Error *error)
{
    const char *cell = sheet_cell(sheet, row, column);
    Decimal number, same;
    if (!strpbrk(cell, ".,") || !is_number(cell))
        return cell;
    if (!sheet_number(sheet, row, column, "a number", &number, error))
        return NULL;
    g_strlcpy(room->text, cell, sizeof room->text);
    const char *end = decimal_scan(g_strdelimit(room->text, ",", '.'), '.', &same);
    if (!end || *end || same.digits != number.digits || same.exponent != number.exponent)
        *room = decimal_text(number);
    return room->text;
}

char *row_line(const Sheet *sheet, const SheetRow *row)
{
    const char *start = sheet_at(sheet, row, 0);
    return g_strndup(start, strcspn(start, "\n"));
}

char *row_joined(const Sheet *sheet, const SheetRow *row, int first, int end)
{
    GString *text = g_string_new(sheet_cell(sheet, row, first));
    for (int column = first + 1; column < end; column++)
        g_string_append_printf(text, " %s", sheet_cell(sheet, row, column));
    return g_string_free(text, FALSE);
}

/* Leading zeros are kept, since they may be a board's blank. */
static gboolean append_whole(const GMatchInfo *match, GString *text, void *unused G_GNUC_UNUSED)
{
    g_autofree char *written = g_match_info_fetch(match, 0);
    const int length = (int)strlen(written);
    int64_t number;
    if (!strpbrk(written, "eE"))
        g_string_append_printf(text, "%-*.*s", length, (int)strcspn(written, "."), written);
    else
        g_string_append_printf(text, "%-*s", length,
                               parse_decimal(written, 0, &number) ? format_decimal(number, 0).text : written);
    return FALSE;
}

char *with_whole_numbers(const char *text)
{
    static const char number[] = BYTEWISE "(?<![A-Za-z_\\d.])(\\d+\\.0*|\\d(\\.\\d+)?[eE]\\+0[01])(?![A-Za-z_\\d.])";
    char *plain = strpbrk(text, ".+") && strpbrk(text, G_CSET_DIGITS)
                      ? g_regex_replace_eval(pattern_compiled(number), text, -1, 0, 0, append_whole, NULL, NULL)
                      : NULL;
    return plain ? plain : g_strdup(text);
}

bool is_end_marker(const char *line)
{
    g_autofree char *word = g_strstrip(g_strdelimit(g_strndup(line, 32), ",;\"", ' '));
    return is_heading(word, HEADINGS("end", "eof", "结束")) || g_str_equal(word, "-1");
}

const char *past_comments(const char *text)
{
    while (*(text += strspn(text, " \t\n")) == '#' || *text == '%' || g_str_has_prefix(text, "//"))
        text += strcspn(text, "\n");
    return text;
}
