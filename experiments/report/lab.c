#include "report/lab.h"

#include "base/pattern.h"
#include "base/translate.h"
#include "domains/parts.h"

/* Each line after `indent`. */
static void append_lines(GString *spec, const char *indent, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        g_string_append_printf(spec, "%s%s\n", **line ? indent : "", *line);
}

static void append_experiment(GString *spec, const Domain *domain, bool textbook)
{
    g_autofree char *starter = starter_spec(domain), *untitled = pattern_replace("(?m)^(title:|#).*\n", starter, "");
    if (!textbook)
        g_string_append(spec, untitled);
    else
        g_string_append_printf(spec,
                               "domain: {name: tiles, goal: \"123804765\"}\n"
                               "instances:\n"
                               "  - \"283164705\"\n"
                               "  # - {random: 20, seed: 1, depth: [8, 12, 16, 20]}    # %s\n"
                               "algorithms: [bfs, astar]\n"
                               "heuristics: [misplaced, manhattan]\n"
                               "repeats: 5\n",
                               _("to see how the work grows with depth"));
}

static void append_section(GString *spec, const char *marks, const char *heading, const char *prose,
                           const char *directives)
{
    g_string_append_printf(spec, "  %s %s\n\n", marks, heading);
    for (const char *const *text = (const char *const[]){prose, directives, NULL}; *text; text++)
        if (**text) {
            append_lines(spec, "  ", *text);
            g_string_append_c(spec, '\n');
        }
}

static void append_sections(GString *spec, bool textbook, bool game)
{
    append_section(
        spec, "##", C_("section", "1. Aim"),
        _("- To state a problem as a search in a state space.\n"
          "- To follow how each algorithm chooses the next node to expand.\n"
          "- To compare the algorithms by their solutions, and by the nodes, time and memory that they take."),
        "");
    append_section(
        spec, "##", C_("section", "2. Method"),
        textbook
            ? _("The 8-puzzle has eight numbered tiles and a blank on a board of 3×3 cells. A move takes the "
                "blank up, down, left or right, and costs 1. The task is to reach the goal in the fewest moves.\n\n"
                "A search keeps two lists. OPEN holds the nodes that were generated but not yet expanded, and "
                "CLOSED those that were expanded. Algorithms differ in which node they take from OPEN next.")
            : "",
        "{{methods}}");
    append_section(spec, "##", C_("section", "3. Set-up"), "", game ? "{{setup}}" : "{{chart problem}}\n\n{{setup}}");
    append_section(spec, "##", C_("section", "4. Results"), "",
                   "{{findings}}\n\n{{claims}}\n\n{{tables}}\n\n{{charts}}");
    if (!game)
        append_section(spec, "###", C_("section", "The solution"), "", "{{chart path}}");
    append_section(spec, "###", C_("section", "The search trees"), "", "{{chart tree}}");
    append_section(spec, "###", C_("section", "The OPEN and CLOSED lists"), "", "{{table trace}}");
    append_section(spec, "##", C_("section", "5. Analysis"),
                   _("*Replace these questions with your own answers.*\n\n"
                     "1. Which method expanded the fewest nodes? Use the search trees to explain why.\n"
                     "2. Did every method find an optimal solution? What guarantees that it does?\n"
                     "3. How does a more accurate heuristic change the search? What happens if it overestimates?\n"
                     "4. Do fewer nodes always mean less time? What would run out first on a harder problem?"),
                   "");
    append_section(spec, "##", C_("section", "6. Conclusion"),
                   _("*Say in a few sentences what you found, and what you would try next.*"), "");
    append_section(spec, "##", C_("section", "Appendix: repeating the experiment"), "", "{{command}}");
}

char *lab_spec(const Domain *domain)
{
    bool textbook = domain_parts(domain)->is_textbook, game = domain->offers & OFFERS_GAME;
    GString *spec = g_string_new(NULL);
    append_lines(spec, "# ",
                 _("A lab report. Fill in the cover, write sections 5 and 6, and then make the Word file:"));
    g_string_append_printf(spec, "#   searchlab run FILE --format docx\nlanguage: %s\ntitle: %s\n", language_in_use(),
                           textbook ? _("Solving the 8-puzzle by search") : _("Comparing search algorithms"));
    g_string_append_printf(spec, "cover:    # %s\n  course: %s\n  name:\n  number:\n  date:\n\n",
                           _("any other key adds a line; an empty value leaves room to write"),
                           _("Artificial Intelligence"));
    append_experiment(spec, domain, textbook);
    if (textbook)
        g_string_append_printf(
            spec,
            "\ntables:\n"
            "  - {kind: summary, measure: [cost, expanded, generated, peak_open, seconds, peak_bytes]}\n"
            "  - trace\n"
            "charts:\n"
            "  - {kind: means, measure: [expanded, seconds], log: false}\n"
            "  # - by-depth    # %s\n"
            "  - problem\n  - path\n  - tree\n\n",
            _("to see how the work grows with depth"));
    else
        g_string_append_printf(spec, "\ntables: [auto, trace]\ncharts: [auto, %stree]\n\n",
                               game ? "" : "problem, path, ");
    append_lines(
        spec, "# ",
        _("The text is Markdown, with $formulas$ and ![pictures](file.png). Each {{...}} stands for results."));
    append_sections(g_string_append(spec, "report: |\n"), textbook, game);
    return g_string_free(g_string_truncate(spec, spec->len - 1), FALSE);
}
