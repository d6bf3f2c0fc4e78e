/* Files of game positions: the moves on each line, perhaps followed by the known score; or a table. */
#include "base/units.h"
#include "domains/line_games/line_games.h"
#include "domains/parts.h"
#include "domains/problem_table.h"

#define BETWEEN_FIELDS " \t,;"

/* A spreadsheet takes the moves for a number: it writes 4453 as 4453.0, and keeps only the first digits of a long one.
 */
bool games_add(Listing *listing, const Entry *entry, GError **error)
{
    g_autofree char *moves = g_strchomp(g_strdup(entry->problem));
    char *first = moves + strspn(moves, " "), *mark = first + strspn(first, G_CSET_DIGITS);
    bool has_mark = mark > first && (*mark == '.' || (*mark == ',' && mark > first + 1));
    if (has_mark && mark[1] == '0' && !mark[1 + strspn(mark + 1, "0")])
        *mark = '\0';
    if ((mark > first && strcasestr(mark, "e+")) || (!*mark && mark - first > 15 && first[15] == '0'))
        return refuse_at(error, entry->place,
                         "a spreadsheet took these moves for a number and saved them as %.40s, which may have lost "
                         "the last ones; format the column as text, and enter them again",
                         first);
    Entry plain = *entry;
    plain.problem = moves;
    return listing_add(listing, &plain, error);
}

static bool is_position(const char *cell)
{
    return g_ascii_isdigit(*cell) && !cell[strspn(cell, "0123456789 ,.")];
}

static bool read_line(Listing *listing, char *line, Place place, GError **error)
{
    char *moves = line + strspn(line, BETWEEN_FIELDS), *end = moves + strcspn(moves, BETWEEN_FIELDS);
    char *score = end + strspn(end, BETWEEN_FIELDS), *score_end = score + strcspn(score, BETWEEN_FIELDS);
    bool more = score_end[strspn(score_end, BETWEEN_FIELDS)];
    bool spaced = *moves == '[' || (end - moves == 1 && *score >= '1' && *score <= '9' && score_end - score == 1);
    if (spaced && !more && *moves != '[')
        return refuse_at(error, place,
                         "this could be two moves, or one move and its score; write %c%c for the first, or %c +%c",
                         *moves, *score, *moves, *score);
    if (!spaced && more)
        return refuse_at(error, place,
                         "expected the moves played so far, as in 4453, and then at most a score; a picture of the "
                         "board is not read");
    if (!spaced)
        *end = *score_end = '\0';
    Entry entry = {g_strdelimit(line, "\",;", ' '),
                   .optimal = spaced ? NULL : g_strstrip(g_strdelimit(score, "\"", ' ')),
                   .place = {place.file, place.line, 1}};
    return games_add(listing, &entry, error);
}

static bool read_lines(Listing *listing, const Entry *file, GError **error)
{
    g_auto(GStrv) lines = g_strsplit(file->problem, "\n", -1);
    guint before = listing->instances->items->len;
    for (int i = 0; lines[i]; i++) {
        const char *text = lines[i] + strspn(lines[i], BETWEEN_FIELDS);
        bool is_title = listing->instances->items->len == before &&
                        pattern_matches("^\"?(?![XxOoRrYyBb]{3})(\\p{L}{3}|\\p{Han})(?!.*\\d{5})", text);
        if (*text && *text != '#' && !g_str_has_prefix(text, "//") && !is_title && !is_end_marker(text) &&
            !read_line(listing, lines[i], entry_line(file, i + 1), error))
            return false;
    }
    return true;
}

bool games_read_file(Listing *listing, const Entry *file, GError **error)
{
    const TableForm form = {.headings = HEADINGS("moves", "position", "problem", "走法", "着法", "局面", "棋谱"),
                            .optimal_headings = HEADINGS("score", "value", "optimal", "分数", "得分", "分值"),
                            .is_problem = is_position,
                            .is_number = true};
    return problem_table_read(listing, file, &form, read_lines, error);
}

void games_summarise(const Problem *problem, GString *line)
{
    int moves = line_game_of(problem)->start->stones;
    g_string_append_printf(line, "the position after %d move%s", moves, plural(moves));
}
