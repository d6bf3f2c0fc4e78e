/* PDF, by XeLaTeX. */
#include <stdio.h>

#include "document/writers.h"

static void warn_of_missing_letters(const char *folder)
{
    static const char sign[] = "Missing character: There is no ";
    g_autofree char *path = g_build_filename(folder, "report.log", NULL);
    g_autofree char *log = NULL;
    const char *letter = g_file_get_contents(path, &log, NULL, NULL) ? strstr(log, sign) : NULL;
    if (!letter)
        return;
    letter += strlen(sign);
    fprintf(stderr, "warning: the PDF's fonts lack some characters, such as %.*s; HTML and Word have them all\n",
            (int)MIN(strcspn(letter, " \n"), 8), letter);
}

static bool write_pdf(Rendering *rendering, GError **error)
{
    const char *words[] = {"xelatex",        "-no-shell-escape", "-interaction=nonstopmode",
                           "-halt-on-error", "report.tex",       NULL};
    GString *out = rendering->out;
    if (!tex_format.write(rendering, error) ||
        !scratch_put(rendering->scratch, "report.tex", out->str, out->len, error))
        return false;
    /* A long table learns its widths in one pass, and uses them in the next. */
    for (int pass = 0; pass == 0 || (pass < 3 && strstr(out->str, "Rerun LaTeX")); pass++)
        if (!tool_run(rendering->scratch, words, NULL, g_string_truncate(out, 0), error))
            return false;
    warn_of_missing_letters(rendering->scratch);
    return take_output(rendering, "report.pdf", "xelatex", error);
}

const Format pdf_format = {"pdf", write_pdf, "pdf", .pictures_kept = WITH_CHARTS};
