#include "base/translate.h"

#include "base/arena.h"
#include "base/embedded.h"
#include "base/plural_rule.h"

#define CATALOGUES "base/languages/"
#define ENGLISH "en"

/* A catalogue maps "CONTEXT\4TEXT", or just the text, to its translations: one for each plural form. */
static GHashTable *catalogue;
static Arena arena; /* owns it */
static const char *language = ENGLISH;
static bool insisted;

/* The tests have msgfmt check the catalogues, so this reads only what is well formed. */
static GHashTable *catalogue_read(const char *text)
{
    GHashTable *read = arena_table(&arena, NULL);
    g_autoptr(GString) joined = g_string_new(text), key = g_string_new(NULL);
    g_string_replace(joined, "\"\n\"", "", 0); /* a text may go on in the next line */
    g_auto(GStrv) lines = g_strsplit(g_string_append_c(joined, '\n')->str, "\n", -1);
    GPtrArray *forms = arena_pointers(&arena);
    bool fuzzy = false; /* guessed by msgmerge, and not to be used */
    for (char **line = lines; *line; line++) {
        if (forms->len > 0 && !g_str_has_prefix(*line, "msgstr")) { /* the entry has ended */
            if (!fuzzy)
                g_hash_table_insert(read, arena_take(&arena, g_strdup(key->str)), forms);
            forms = arena_pointers(&arena);
            g_string_truncate(key, 0);
            fuzzy = false;
        }
        fuzzy |= g_str_has_prefix(*line, "#,") && strstr(*line, "fuzzy");
        const char *first = strchr(*line, '"'), *last = strrchr(*line, '"');
        if (**line == '#' || first == last)
            continue;
        g_autofree char *quoted = g_strndup(first + 1, (size_t)(last - first - 1)), *plain = g_strcompress(quoted);
        if (g_str_has_prefix(*line, "msgstr"))
            g_ptr_array_add(forms, *plain ? (char *)g_intern_string(plain) : NULL);
        else if (!g_str_has_prefix(*line, "msgid_plural"))
            g_string_append_printf(key, g_str_has_prefix(*line, "msgctxt") ? "%s\4" : "%s", plain);
    }
    return read;
}

static const char *form_of(const char *key, uint64_t index)
{
    const GPtrArray *forms = catalogue ? g_hash_table_lookup(catalogue, key) : NULL;
    return forms && index < forms->len ? forms->pdata[index] : NULL;
}

const char *translate(const char *context, const char *text)
{
    if (!catalogue || !text || !*text)
        return text;
    g_autofree char *key = context ? g_strconcat(context, "\4", text, NULL) : NULL;
    const char *found = form_of(key ? key : text, 0);
    return found ? found : text;
}

const char *translate_plural(const char *one, const char *many, int64_t count)
{
    const char *header = form_of("", 0), *rule = header ? strstr(header, "plural=") : NULL;
    const char *found = rule ? form_of(one, plural_form(rule + strlen("plural="), (uint64_t)ABS(count))) : NULL;
    return found ? found : count == 1 ? one : many;
}

GStrv language_codes(void)
{
    g_autoptr(GStrvBuilder) codes = g_strv_builder_new();
    g_strv_builder_add(codes, ENGLISH);
    for (const Embedded *file = embedded_files; file->path; file++) {
        g_autofree char *name = g_path_get_basename(file->path);
        if (g_str_has_prefix(file->path, CATALOGUES))
            g_strv_builder_add(codes, g_strdelimit(name, ".", '\0'));
    }
    return g_strv_builder_end(codes);
}

const char *language_find(const char *name, Place named_at, GError **error)
{
    g_autofree char *wanted = g_ascii_strdown(name, (gssize)strcspn(name, "-_."));
    g_auto(GStrv) codes = language_codes();
    if (g_strv_contains((const char *const *)codes, wanted))
        return g_intern_string(wanted);
    g_autofree char *known = g_strjoinv(", ", codes);
    refuse_at(error, named_at, "there is no language \"%.40s\"; the languages are %s", name, known);
    return NULL;
}

void language_use(const char *code)
{
    if (insisted)
        return;
    const char *found = code ? language_find(code, (Place){0}, NULL) : NULL;
    language = found ? found : ENGLISH;
    g_autofree char *path = g_strconcat(CATALOGUES, language, ".po", NULL);
    const Embedded *file = embedded_file(path);
    arena_clear(&arena);
    catalogue = file ? catalogue_read(file->text) : NULL;
}

const char *language_in_use(void)
{
    return language;
}

void language_insist(const char *code)
{
    insisted = false;
    language_use(code);
    insisted = true;
}

void language_list(void (*visit)(const char *text, const char *translation, void *context), void *context)
{
    g_autoptr(GList) texts = catalogue ? g_hash_table_get_keys(catalogue) : NULL;
    for (const GList *text = texts; text; text = text->next)
        visit(text->data, translate(NULL, text->data), context);
}

const char *language_tag(void)
{
    return C_("the language's tag", "en");
}

bool language_indents(void)
{
    return g_str_equal(C_("whether paragraphs are indented: yes or no", "no"), "yes");
}
