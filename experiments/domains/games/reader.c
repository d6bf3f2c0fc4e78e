/* Files of game positions: the moves on each line, perhaps followed by the known score; or a table. */
#include "base/units.h"
#include "domains/line_games/line_games.h"
#include "domains/parts.h"
#include "domains/problem_table.h"

#define BETWEEN_FIELDS " \t,;"
#define FIELD "[" BETWEEN_FIELDS "]*([^" BETWEEN_FIELDS "]*)"

/* A spreadsheet takes the moves for a number: it writes 4453 as 4453.0, and keeps only the first digits of a long one.
 */
bool games_add(Listing *listing, const Entry *entry, GError **error)
{
    g_autofree char *moves = g_strchomp(pattern_replace("^ *(\\d+(?=\\.)|\\d\\d+)\\K[.,]0+\\s*$", entry->problem, ""));
    if (pattern_matches("^ *\\d.*E\\+|e\\+|^ *\\d{15}0\\d*$", moves))
        return refuse_at(error, entry->place,
                         "a spreadsheet took these moves for a number and saved them as %.40s, which may have lost "
                         "the last ones; format the column as text, and enter them again",
                         g_strchug(moves));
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
    g_auto(GStrv) fields = pattern_groups(FIELD FIELD FIELD, line);
    char *moves = fields[1], *score = fields[2], *more = fields[3];
    bool spaced = *moves == '[' || (strlen(moves) == 1 && strlen(score) == 1 && *score >= '1' && *score <= '9');
    if (spaced && !*more && *moves != '[')
        return refuse_at(error, place,
                         "this could be two moves, or one move and its score; write %s%s for the first, or %s +%s",
                         moves, score, moves, score);
    if (!spaced && *more)
        return refuse_at(error, place,
                         "expected the moves played so far, as in 4453, and then at most a score; a picture of the "
                         "board is not read");
    if (!spaced)
        line[strspn(line, BETWEEN_FIELDS) + strlen(moves)] = '\0';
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
