#include "domains/tiles/lines.h"

#include "domains/tiles/board.h"

#define START_WORDS "start|initial|init\\b|\\bs0\\b|初始|起始|初态"
#define GOAL_WORDS "goal|target|final|\\bsg\\b|目标|终止|最终|终态"
#define ARROWS "-+>|=+>|→|⇒|↓"
/* A row whose first tile is the blank, as x or as a letter that is then refused. */
#define ROW_AFTER_LETTER "^x+(\\W|\\d)|^[^n]([ ,;\\t]+\\d+){2,3}\\s*$"
#define PADDING " \t,;\"'"

enum { LINE_BYTES_MAX = 1000 };

static int cells_of(const char *text)
{
    Board board;
    return board_read(text, &board, &(Error){0}) ? board.count : 0;
}

bool is_board(const char *text)
{
    return cells_of(text) > 0;
}

bool is_goal_name(const char *text)
{
    return pattern_matches("(?i)^\\s*blank[-_](first|last)\\s*$", text);
}

const char *tile_at(const char *text, int index)
{
    for (; *(text += strcspn(text, G_CSET_DIGITS BLANK_MARKS)) && index > 0; index--)
        text += strspn(text, G_CSET_DIGITS BLANK_MARKS);
    return text;
}

int count_tiles(const char *text)
{
    int count = 0;
    for (text = tile_at(text, 0); *text; text = tile_at(text, 1))
        count++;
    return count;
}

const char *second_board(const char *text)
{
    const char *second = tile_at(text, 1);
    for (int i = 0; *second && i < CELLS_MAX; i++, second = tile_at(second, 1)) {
        g_autofree char *first = g_strndup(text, (size_t)(second - text));
        if (is_board(first) && cells_of(first) == cells_of(second))
            return second;
    }
    return NULL;
}

const char *after_number(const char *line)
{
    static const char *const marks[] = {".", ":", ")", "、"};
    const char *digits = line + strspn(line, " \t#,;"), *end = digits + strspn(digits, G_CSET_DIGITS);
    for (size_t i = 0; i < COUNT_OF(marks) && end > digits; i++)
        if (g_str_has_prefix(end, marks[i]))
            return end + strlen(marks[i]);
    return end > digits && *end && strchr(" \t,;", *end) ? end : NULL;
}

bool is_numbered_board(const char *line)
{
    return after_number(line) && is_board(after_number(line));
}

static Label label_of(const char *words)
{
    bool start = pattern_matches("(?i)" START_WORDS, words),
         goal = pattern_matches("(?i)" GOAL_WORDS "|^end\\b|" ARROWS, words);
    return start && goal ? LABEL_BOTH : goal ? LABEL_GOAL : start ? LABEL_START : LABEL_NONE;
}

static bool holds_boards(const char *text)
{
    return is_board(text) || second_board(text) || is_goal_name(text);
}

/* Where the tiles start on a line that starts with words; its end if it is a title. */
static char *after_words(char *text)
{
    char *sign = strpbrk(text, ":="), *end = text + strlen(text);
    char *list = pattern_find("(?i)(?<=array\\()\\[", text, NULL);
    if (list)
        return list;
    if (sign && (holds_boards(sign + 1) || strchr(sign, '[')))
        return strpbrk(sign, G_CSET_DIGITS) || is_goal_name(sign + 1) ? sign + 1 : end;
    for (char *at = g_utf8_next_char(text); *at; at = g_utf8_next_char(at))
        if (!g_ascii_isalnum(at[-1]) && at[-1] != '_' && at[-1] != '-' && holds_boards(at))
            return at;
    /* A faulty board is not passed over as a title, and nor is a row after a label. A date is not a board. */
    char *tiles = sign ? sign + 1 : pattern_find("(?i)(?<![a-z\\d_])\\d", text, NULL);
    bool is_faulty =
        tiles && pattern_matches("^(\\W*\\d){8}", tiles) && !pattern_matches("(19|20)\\d\\d\\W?[01]\\d", tiles);
    bool is_row = sign && count_tiles(tiles) >= SIDE_MIN && !pattern_matches("(?i)[a-wyz]", tiles) && label_of(text);
    return is_faulty || is_row ? tiles : end;
}

/* A comment counts only where it is a label, as in `# goal`, or gives the goal, as in `# the goal is 123804765`. */
static void read_comment(char *text, BoardLine *line)
{
    char *rest;
    line->tiles = "";
    if (label_of(text) == LABEL_GOAL && pattern_find("(?i)(" GOAL_WORDS ")[^\\d\\[(]*", text, &rest) &&
        is_board(rest)) {
        line->label = LABEL_GOAL;
        line->tiles = rest;
    }
    if (!pattern_find("(?i)^[#/%\\s]+(the )?(" START_WORDS "|" GOAL_WORDS ")( ?state| board|状态)?( is)?\\s*[:=]?\\s*",
                      text, &rest) ||
        (*rest && !is_board(rest) && !is_goal_name(rest)))
        return;
    line->label = label_of(text);
    line->tiles = rest;
}

static void read_words(char *text, BoardLine *line)
{
    char *tiles = after_words(text);
    g_autofree char *words = g_strstrip(g_strdelimit(g_strndup(text, (size_t)(tiles - text)), PADDING ":=", ' '));
    line->tiles = tiles;
    line->label = label_of(words);
    if (*tiles && line->label == LABEL_NONE && strlen(words) < (size_t)(tiles - text))
        line->name = memcpy(text, words, strlen(words) + 1);
}

static void add_line(GArray *lines, char *start, BoardLine line)
{
    char *text = start + strspn(start, PADDING), *rest;
    char *remark =
        strpbrk(text, "#/") && !strchr("#/%", *text) ? pattern_find("(?<=[\\d\\])])\\s+(#|//)", text, NULL) : NULL;
    if (remark)
        *remark = '\0';
    bool numbered = text[0] == '#' && g_ascii_isdigit(text[1]) && is_numbered_board(text);
    bool plain = !text[strspn(text, G_CSET_DIGITS BLANK_MARKS PADDING "-/|.:[](){}")] || strlen(text) > LINE_BYTES_MAX;
    char *goal =
        plain ? NULL : pattern_find("(?i)(" ARROWS "|\\bto\\b|(" GOAL_WORDS ")( ?state|状态)?)\\s*[:=]?", text, &rest);
    bool is_comment = (*text == '#' && !numbered) || *text == '%' || g_str_has_prefix(text, "//");
    line.tiles = start;
    if (is_comment) {
        read_comment(text, &line);
    } else if (goal && goal > text && holds_boards(rest) && strpbrk(text, G_CSET_DIGITS) &&
               strpbrk(text, G_CSET_DIGITS) < goal && count_tiles(text) >= 2 * count_tiles(rest)) {
        int column = line.column + (int)g_utf8_pointer_to_offset(start, rest);
        *goal = '\0';
        add_line(lines, start, line);
        line = (BoardLine){.tiles = rest, .label = LABEL_GOAL, .number = line.number, .column = column};
        start = rest;
    } else if (!text[strspn(text, PADDING "[](){}+-=|")] && !strchr(text, '>')) {
        if (strpbrk(text, "+-=")) /* a ruled line does not end a board */
            return;
        line.tiles = "";
    } else if (!plain &&
               (goal == text || pattern_matches("(?i)^\\d+[- ]?(puzzle|数码)", text) ||
                (g_unichar_isalpha(g_utf8_get_char(text)) && !pattern_matches("(?i)" ROW_AFTER_LETTER, text)))) {
        read_words(text, &line);
    }
    if (*line.tiles)
        line.column += (int)g_utf8_strlen(start, line.tiles - start);
    g_array_append_val(lines, line);
}

GArray *board_lines(Arena *arena, const char *written)
{
    char *text = arena_take(arena, with_whole_numbers(written));
    GArray *lines = arena_array(arena, sizeof(BoardLine));
    for (int number = 1; text; number++) {
        char *line = strsep(&text, "\n");
        add_line(lines, line, (BoardLine){.number = number, .column = 1});
    }
    g_array_append_val(lines, (BoardLine){.tiles = ""});
    return lines;
}
