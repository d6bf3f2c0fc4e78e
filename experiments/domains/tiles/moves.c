/* Solutions as other people's programs write them, and boards that have none. */
#include "base/translate.h"
#include "domains/parts.h"
#include "domains/tiles/tiles.h"

#define DIRECTION_WORDS "(?i)(up|u|上)|(down|d|下)|(left|l|左)|(right|r|右)"
#define DIRECTION_ARROWS "(↑)|(↓)|(←)|(→)"
/* What may stand between moves: punctuation, arrows, and the Chinese for "towards" and "move". */
#define FILLER "(?:[\\s,;.'\"()\\[\\]、。>=→-]|向|往|移动?)"

static bool is_made_of(const char *text, const char *moves)
{
    g_autofree char *pattern = g_strconcat(moves, "|" FILLER "+", NULL), *rest = pattern_replace(pattern, text, "");
    return !*rest;
}

/* A tile moves the opposite way to the blank, and opposites are neighbours in UDLR. */
static char *letters_of_directions(const char *text, const char *directions, bool of_tiles)
{
    g_autoptr(GMatchInfo) match = NULL;
    GString *letters = g_string_new(NULL);
    for (g_regex_match(pattern_compiled(directions), text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_string_append_c(letters, "UDLR"[(g_match_info_get_match_count(match) - 2) ^ of_tiles]);
    return g_string_free(letters, FALSE);
}

static char *letters_of_numbers(const Problem *problem, const char *text, Error *error)
{
    Board board = tiles_of(problem)->start;
    g_autoptr(GString) letters = g_string_new(NULL);
    for (char *at = (char *)text; (at = strpbrk(at, "0123456789"));) {
        uint64_t tile = g_ascii_strtoull(at, &at, 10);
        int blank = board_blank(&board), cell = 0;
        while (cell < board.count && board.cells[cell] != tile)
            cell++;
        int down = cell / board.columns - blank / board.columns, right = cell % board.columns - blank % board.columns;
        if (cell == board.count || abs(down) + abs(right) != 1) {
            fail(error, NC_("reason", "move %zu of the solution names no tile that is next to the blank"),
                 letters->len + 1);
            return NULL;
        }
        g_string_append_c(letters, "UDLR"[down ? down > 0 : 2 + (right > 0)]);
        board.cells[blank] = board.cells[cell];
        board.cells[cell] = 0;
    }
    return g_strdup(letters->str);
}

char *tiles_respell(const Problem *problem, const char *solution, bool of_tiles, Error *error)
{
    if (!of_tiles && !solution[strspn(solution, "UDLR")])
        return g_strdup(solution);
    g_autofree char *text = g_utf8_normalize(solution, -1, G_NORMALIZE_NFKC);
    if (is_made_of(text, DIRECTION_ARROWS))
        return letters_of_directions(text, DIRECTION_ARROWS, of_tiles);
    if (is_made_of(text, DIRECTION_WORDS))
        return letters_of_directions(text, DIRECTION_WORDS, of_tiles);
    if (is_made_of(text, "[0-9]+"))
        return letters_of_numbers(problem, text, error);
    fail(error,
         NC_("reason",
             "the solution is not a list of moves; write U, D, L and R, or up, down, left and right, or 上下左右"));
    return NULL;
}

/* Exchanging two tiles changes a board's parity, and pairs the solvable boards with the others. */
char *tiles_make_unsolvable(const char *board)
{
    char *swapped = g_strdup(board);
    for (char *at = swapped; *at; at++)
        if ((*at == '1' || *at == '2') && !g_ascii_isdigit(at[1]) && (at == swapped || !g_ascii_isdigit(at[-1])))
            *at = *at == '1' ? '2' : '1';
    return swapped;
}
