#include "document/tools.h"

#include <errno.h>
#include <stdio.h>

#include "base/files.h"
#include "base/pattern.h"
#include "base/process.h"
#include "base/translate.h"
#include "document/text.h"

static const struct {
    const char *program, *remedy;
} remedies[] = {
    {"gnuplot", "charts need it (on Debian and Ubuntu, the package gnuplot-nox)"},
    {"dot", "trees need it (on Debian and Ubuntu, the package graphviz)"},
    {"rsvg-convert", "SVG pictures need it in this format (on Debian and Ubuntu, the package librsvg2-bin)"},
    {"pandoc", "Word files need it, and so does prose in LaTeX and PDF (on Debian and Ubuntu, the package pandoc)"},
    {"xelatex", "a PDF needs XeLaTeX (on Debian and Ubuntu, the packages texlive-xetex and lmodern, and "
                "texlive-lang-chinese for Chinese); or use --format tex, and compile it elsewhere"}};

bool scratch_put(const char *folder, const char *name, const void *data, size_t size, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return private_file_write(path, size ? data : "", (gssize)size, error);
}

/* gnuplot says nothing when the disk is full. Writing more to the file finds out. */
static const char *why_incomplete(const char *path)
{
    static const char block[1 << 16];
    FILE *file = fopen(path, "abe");
    bool written = file && fwrite(block, sizeof block, 1, file) == 1 && fflush(file) == 0;
    const char *cause = written ? "it gave no reason" : g_strerror(errno);
    if (file)
        fclose(file);
    return cause;
}

GBytes *scratch_take(const char *folder, const char *name, const char *program, GError **error)
{
    enum { TAIL = 24 };
    g_autofree char *path = g_build_filename(folder, name, NULL);
    const char *ending = g_str_has_suffix(name, ".svg")   ? "</svg>"
                         : g_str_has_suffix(name, ".png") ? "IEND"
                         : g_str_has_suffix(name, ".pdf") ? "%%EOF"
                                                          : "PK\5\6";
    g_autofree char *data = NULL;
    gsize size = 0;
    if (g_file_get_contents(path, &data, &size, NULL) && size > TAIL &&
        memmem(data + size - TAIL, TAIL, ending, strlen(ending)))
        return g_bytes_new_take(g_steal_pointer(&data), size);
    machine_fault(error, "%s did not finish %s in %s: %s", program, name, g_get_tmp_dir(), why_incomplete(path));
    return NULL;
}

/* The last lines that it printed, or TeX's first error with the text that caused it. */
static char *complaint_of(const Process *tool)
{
    const char *tex = strstr(tool->output->str, "\n! "), *cause = tex ? strstr(tex, "\nl.") : NULL;
    const GString *said = tool->errors->len ? tool->errors : tool->output;
    cause = cause ? cause + 1 + strcspn(cause + 1, " ") : "";
    g_autofree char *part =
        tex ? g_strdup_printf("%.*s%.*s", (int)strcspn(tex + 3, "\n"), tex + 3, (int)strcspn(cause, "\n"), cause)
            : g_strdup(said->str + said->len - MIN(said->len, 300));
    return one_line(*part ? part : "it gave no reason");
}

bool tool_run(const char *folder, const char *const *words, const char *input, GString *output, GError **error)
{
    const char *remedy = "";
    for (size_t i = 0; i < COUNT_OF(remedies); i++)
        remedy = g_str_equal(remedies[i].program, words[0]) ? remedies[i].remedy : remedy;
    g_autofree char *found = g_find_program_in_path(words[0]);
    if (!found)
        return machine_fault(error, "%s is not installed; %s", words[0], remedy);
    g_auto(GStrv) command = g_strdupv((char **)words);
    g_free(command[0]);
    command[0] = g_canonicalize_filename(found, NULL);
    /* Without a language, Pango draws Chinese characters in their Japanese shapes. */
    g_autofree char *languages = g_strconcat(language_tag(), ":zh-CN", NULL);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "PANGO_LANGUAGE", languages, FALSE);
    /* In any other kind of locale, pandoc leaves out a picture whose name is not ASCII. */
    environment = g_environ_setenv(environment, "LC_ALL", "C.UTF-8", TRUE);
    g_auto(Process) tool = program_run(&(Program){.words = (const char *const *)command,
                                                  .folder = folder,
                                                  .input = input,
                                                  .environment = (const char *const *)environment});
    if (output)
        g_string_append_len(output, tool.output->str, (gssize)tool.output->len);
    if (tool.end == PROCESS_SIGNALLED)
        return machine_fault(error, "%s was stopped: %s", words[0], g_strsignal(tool.code));
    g_autofree char *complaint = complaint_of(&tool);
    bool lacks = strstr(complaint, "not found");
    return process_succeeded(&tool) ||
           machine_fault(error, "%s failed: %s%s%s", words[0], complaint, lacks ? "; " : "", lacks ? remedy : "");
}

/* Without widths for its columns, pandoc lets a table run off the page. */
static gboolean add_widths(const GMatchInfo *match, GString *html, void *unused G_GNUC_UNUSED)
{
    g_autofree char *head = g_match_info_fetch(match, 1);
    g_auto(GStrv) cells = g_strsplit(head, "</th>", -1);
    guint columns = g_strv_length(cells) - 1;
    g_string_append(html, "<table>");
    for (guint i = 0; i < columns; i++)
        g_string_append_printf(html, "<col width=\"%u%%\">", MAX(100 / columns, 1));
    g_string_append(html, head);
    return FALSE;
}

bool pandoc_convert(const char *folder, const char *html, const char *const *options, GString *output, GError **error)
{
    GRegex *tables = pattern_compiled("(?s)<table>(.*?</thead>)");
    g_autofree char *input = g_regex_replace_eval(tables, html, -1, 0, 0, add_widths, NULL, NULL);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "pandoc", "--data-dir=.", "--from=html-auto_identifiers", "--wrap=none",
                            "--no-highlight", NULL);
    g_strv_builder_addv(builder, (const char **)options);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    return tool_run(folder, (const char *const *)words, input, output, error);
}
