/* Edges as textbooks write them, which become a table; and the formats that are not read, which get a way out. */
#include "domains/graph/graph_text.h"

#define NAME "([^\\s,;:=-][^,;:=\\t-]*?)"
#define WORD "('[^']*'|[^\\s,;:()]+)"
#define NUMBER "(-?[\\d.]+)"

enum { TITLE_LINES = 3 };

/* Groups 1 and 3 of the pattern are the ends, and 4 is the cost. Only a title may fail to match. */
static char *rewrite_lines(const char *text, const char *pattern)
{
    g_autoptr(GString) table = g_string_new(NULL);
    int edges = 0, titles = 0;
    for (const char *end; *text; text = end + (*end == '\n')) {
        end = text + strcspn(text, "\n");
        g_autofree char *line = g_strstrip(g_strndup(text, (gsize)(end - text)));
        g_auto(GStrv) edge = strchr("#%/", *line) ? NULL : pattern_groups(pattern, line);
        if (edge) {
            append_quoted(table, edge[1], strlen(edge[1]));
            append_quoted(g_string_append_c(table, ','), edge[3], strlen(edge[3]));
            g_string_append(table, *edge[4] ? "," : "");
            g_string_append_c(g_string_append(table, edge[4]), '\n');
            edges++;
        } else if (strchr("#%/", *line) || (edges == 0 && !strpbrk(line, ",;") && ++titles <= TITLE_LINES)) {
            g_string_append_printf(table, "%s\n", line);
        } else {
            return NULL;
        }
    }
    return edges > titles ? g_string_free(g_steal_pointer(&table), FALSE) : NULL;
}

char *pairs_as_table(const char *text)
{
    char *table = rewrite_lines(text, "^" NAME "(?<! )( *)(?:(?<![\\d.][eE])--?|<-+>|–|—|↔)\\2(?!>)" NAME
                                      "(?:\\s*[:=,\\s]\\s*" NUMBER ")?;?$");
    return table ? table : rewrite_lines(text, "^\\(?" WORD "([, ]+)" WORD "\\)?\\s*:\\s*" NUMBER "$");
}

bool check_format(const Entry *file, GError **error)
{
    static const struct {
        const char *name, *pattern;
    } formats[] = {
        {"XML, such as GraphML or GEXF", "<(\\?xml|graphml|gexf)"},
        {"GML", "(Creator[^\\n]*\\n\\s*)?graph\\s*\\[\\s"},
        {"Graphviz's DOT", "(strict\\s+)?(di)?graph(\\s+[^\\s=]+)?\\s*\\{"},
        {"Pajek", "\\*(?i:network|vertices)"},
        {"NetworkX's multi-line adjacency list", "(\\S+ 0\\n)*\\S+ \\d+\\n\\S+ \\{"},
        {"a list of JSON objects", "\\[\\s*\\{\\s*\"|(?s)\\{.{0,300}\"(nodes|links|edges)\"\\s*:\\s*\\[\\s*[{[]"},
        {"a program", "(import|from) [\\w.]+( as | import |\\n)|\\w+\\s*=\\s*(?![\\w.]*array)[\\w.]+\\("}};
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (pattern_starts(formats[i].pattern, past_comments(file->problem)))
            return refuse_at(error, entry_line(file, 1),
                             "this looks like %s, which searchlab does not read. Write each edge on a line, as in "
                             "A,B,3. NetworkX does that with nx.write_weighted_edgelist(G, \"edges.csv\", "
                             "delimiter=\",\")",
                             formats[i].name);
    return true;
}
