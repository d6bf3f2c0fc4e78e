#include "document/text.h"

enum { LIST_WIDTH_MAX = 79 };

static char *without_controls(const char *text, const char *kept)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *clean = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        bool unfit = g_unichar_iscntrl(letter) || letter == 0xFFFE || letter == 0xFFFF; /* XML has no room for them */
        g_string_append_unichar(clean, unfit && !strchr(kept, *at) ? ' ' : letter);
    }
    return g_string_free(clean, FALSE);
}

char *one_line(const char *text)
{
    return g_strstrip(without_controls(text, ""));
}

char *clean_lines(const char *text)
{
    return without_controls(text, "\n\t");
}

char *file_stem(const char *text, size_t bytes)
{
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)strnlen(text, bytes));
    GString *stem = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        g_string_append_unichar(stem, g_unichar_isalnum(letter) || (letter == '-' && at > valid) ? letter : '_');
    }
    return g_string_free(stem, FALSE);
}

static int letter_width(const char *at)
{
    gunichar letter = g_utf8_get_char(at);
    return letter < 0x80 ? 1 : g_unichar_iszerowidth(letter) ? 0 : g_unichar_iswide(letter) ? 2 : 1;
}

int text_width(const char *text)
{
    int width = 0;
    for (; *text; text = g_utf8_next_char(text))
        width += letter_width(text);
    return width;
}

/* Where the longest start of at most that width ends. */
static const char *after_width(const char *text, int width)
{
    for (; *text && (width -= letter_width(text)) >= 0; text = g_utf8_next_char(text))
        continue;
    return text;
}

bool has_chinese(const char *text)
{
    for (; *text; text = g_utf8_next_char(text))
        if (letter_width(text) == 2 && g_utf8_get_char(text) >= 0x2E80 &&
            g_unichar_type(g_utf8_get_char(text)) != G_UNICODE_OTHER_SYMBOL)
            return true;
    return false;
}

int longest_word(const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    int width = 1;
    for (char **word = words; *word; word++)
        width = MAX(width, has_chinese(*word) ? 2 : MIN(text_width(*word), WORD_WIDTH_MAX));
    return width;
}

int longest_item(const char *text)
{
    g_auto(GStrv) items = g_strsplit(text, "; ", -1);
    int width = 0;
    for (char **item = items; *item && items[1]; item++)
        width = MAX(width, text_width(*item) + 1);
    return width;
}

bool ends_wide(const char *text)
{
    return *text && letter_width(g_utf8_find_prev_char(text, text + strlen(text)) ?: text) == 2;
}

void sentence_append(GString *text, const char *sentence)
{
    g_string_append_printf(text, "%s%s", text->len == 0 || ends_wide(text->str) ? "" : " ", sentence);
}

/* Chinese breaks between any two characters, but a line neither starts with a stop nor ends with an opening bracket. */
static bool can_break_before(const char *at)
{
    const char *before = g_utf8_prev_char(at);
    GUnicodeType last = g_unichar_type(g_utf8_get_char(before)), next = g_unichar_type(g_utf8_get_char(at));
    return *at == ' ' || ((letter_width(before) == 2 || letter_width(at) == 2) && *before != ' ' &&
                          last != G_UNICODE_OPEN_PUNCTUATION && last != G_UNICODE_INITIAL_PUNCTUATION &&
                          (!g_unichar_ispunct(g_utf8_get_char(at)) || next == G_UNICODE_OPEN_PUNCTUATION));
}

static const char *line_end(const char *text, int width)
{
    const char *end = after_width(text, MAX(width, 2)), *item = g_strrstr_len(text, end + 1 - text, "; "), *word = end;
    if (*end && item && item - text >= (end - text) / 3 && width <= LIST_WIDTH_MAX)
        return item + 1;
    while (*end && word > text && !can_break_before(word))
        word = g_utf8_prev_char(word);
    return word > text ? word : end;
}

GStrv text_wrap(const char *text, int width)
{
    GPtrArray *lines = g_ptr_array_new();
    do {
        const char *end = line_end(text, width);
        g_ptr_array_add(lines, g_strndup(text, (gsize)(end - text)));
        text = end + strspn(end, " ");
    } while (*text);
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}

char *text_shorten(const char *text, int width)
{
    int whole = text_width(text);
    if (whole <= width)
        return g_strdup(text);
    return g_strdup_printf("%.*s…%s", (int)(after_width(text, width / 2 - 1) - text), text,
                           after_width(text, whole - width / 2 + 1));
}
