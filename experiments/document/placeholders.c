#include "document/placeholders.h"

#include <stdbool.h>

enum { FIRST_PLACEHOLDER = 0xF0000, PLACEHOLDERS_MAX = 0xFFFE, FORMULA_BYTES_MAX = 4000 };

typedef struct Scanner {
    const char *start;
    GString *out;
    GPtrArray *originals;
    size_t open;           /* the stars of the emphasis that is open in this paragraph */
    const char *opened_at; /* where its text starts */
} Scanner;

static void add_placeholder(Scanner *scanner, const char *original, size_t length)
{
    g_autofree char *copy = g_strndup(original, length);
    guint index = scanner->originals->len;
    if (length > 2 || !g_ptr_array_find_with_equal_func(scanner->originals, copy, g_str_equal, &index))
        g_ptr_array_add(scanner->originals, g_steal_pointer(&copy));
    if (index < PLACEHOLDERS_MAX)
        g_string_append_unichar(scanner->out, FIRST_PLACEHOLDER + index);
    else
        g_string_append_len(scanner->out, original, (gssize)length);
}

static gunichar letter_before(const Scanner *scanner, const char *at)
{
    return at > scanner->start ? g_utf8_get_char(g_utf8_prev_char(at)) : ' ';
}

/* Chinese has no spaces, so a name ends where Chinese begins. */
static bool is_in_word(gunichar letter)
{
    return letter == '^' || (g_unichar_isalnum(letter) && (!g_unichar_iswide(letter) || letter > 0xFF00));
}

/* A, h, C, IDA, wA and Theta are names. BFS and "fast" are not. */
static bool is_starred_name(const char *word, const char *end)
{
    return end[-1] == 'A' || g_utf8_next_char(word) == end || g_str_has_prefix(word, "Theta*");
}

/* How many of the stars after a word are not there to open or close emphasis. */
static size_t own_stars(const Scanner *scanner, const char *at, size_t stars)
{
    const char *word = at;
    while (is_in_word(letter_before(scanner, word)))
        word = g_utf8_prev_char(word);
    if (word == at)
        return 0;
    if (scanner->open == 0 && stars == 2 && g_ascii_isalnum(at[2])) /* 2**10 */
        return 2;
    if (scanner->open % 2 == 0)
        return stars % 2;
    return stars == scanner->open + 1 || (stars == 1 && word != scanner->opened_at && is_starred_name(word, at));
}

static bool is_chinese_mark(gunichar letter)
{
    return letter > 0x2000 && g_unichar_ispunct(letter);
}

static const char *scan_stars(Scanner *scanner, const char *at)
{
    size_t run = strspn(at, "*"), own = own_stars(scanner, at, run), stars = run - own;
    gunichar before = letter_before(scanner, at), after = g_utf8_get_char(at + run);
    bool closes = stars > 0 && stars <= scanner->open && !g_unichar_isspace(before);
    bool opens = stars > 0 && !closes && after && !g_unichar_isspace(after);
    if (own > 0)
        add_placeholder(scanner, at, own);
    /* Stars with punctuation inside, as in **注意：**, need a space outside, unless a placeholder comes between. */
    if (closes && is_chinese_mark(before))
        add_placeholder(scanner, "", 0);
    g_string_append_len(scanner->out, at, (gssize)stars);
    if (opens && is_chinese_mark(after))
        add_placeholder(scanner, "", 0);
    scanner->open = closes ? scanner->open - stars : opens ? scanner->open + stars : scanner->open;
    scanner->opened_at = opens ? at + run : scanner->opened_at;
    return at + run;
}

static bool starts_blank_line(const char *at)
{
    return *at == '\n' && at[1 + strspn(at + 1, " \t")] == '\n';
}

/* Just after the formula that starts here, or NULL. "$5 to $10" is none. */
static const char *formula_end(const char *at)
{
    size_t signs = at[1] == '$' ? 2 : 1;
    const char *first = at + signs, *end = first;
    while (*end && !strchr("$`", *end) && !starts_blank_line(end) && end - at < FORMULA_BYTES_MAX)
        end += *end == '\\' && end[1] ? 2 : 1;
    if (strncmp(end, at, signs) != 0 || end == first + strspn(first, " \n"))
        return NULL;
    bool tight = !g_ascii_isspace(*first) && !g_ascii_isspace(end[-1]);
    bool spaced = *first == ' ' && end[-1] == ' ' && first + strcspn(first, "=\\^_($") < end;
    return signs == 2 || ((tight || spaced) && !g_ascii_isdigit(end[1])) ? end + signs : NULL;
}

/* Just after the code that starts here, or after its backticks if it never ends. */
static const char *code_end(const char *at)
{
    size_t ticks = strspn(at, "`");
    for (const char *end = at + ticks; *end && (ticks >= 3 || !starts_blank_line(end)); end += MAX(strspn(end, "`"), 1))
        if (strspn(end, "`") == ticks)
            return end + ticks;
    return at + ticks;
}

char *placeholders_insert(const char *markdown, GPtrArray *originals)
{
    Scanner scanner = {.start = markdown, .out = g_string_new(NULL), .originals = originals};
    for (const char *at = markdown, *end; *at; at = end) {
        const char *formula = *at == '$' ? formula_end(at) : NULL;
        end = formula                                 ? formula
              : *at == '`'                            ? code_end(at)
              : *at == '\\' && g_ascii_ispunct(at[1]) ? at + 2
                                                      : g_utf8_next_char(at);
        scanner.open = starts_blank_line(at) ? 0 : scanner.open;
        if (*at == '*')
            end = scan_stars(&scanner, at);
        else if (formula || (*at == '\\' && (at[1] == '$' || at[1] == '*')) || g_utf8_get_char(at) >= FIRST_PLACEHOLDER)
            add_placeholder(&scanner, at, (size_t)(end - at));
        else
            g_string_append_len(scanner.out, at, end - at);
    }
    return g_string_free(scanner.out, FALSE);
}

const char *placeholder_text(const char *at, const GPtrArray *originals)
{
    gunichar index = g_utf8_get_char(at) - FIRST_PLACEHOLDER;
    return index < MIN(originals->len, PLACEHOLDERS_MAX) ? originals->pdata[index] : NULL;
}

char *placeholders_restore(const char *text, const GPtrArray *originals)
{
    GString *typed = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text))
        if (placeholder_text(text, originals))
            g_string_append(typed, placeholder_text(text, originals));
        else
            g_string_append_unichar(typed, g_utf8_get_char(text));
    return g_string_free(typed, FALSE);
}
