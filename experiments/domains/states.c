#include "domains/states.h"

#include "base/translate.h"
#include "domains/reader.h"

enum { STATE_CHARACTERS_MAX = 200, SUDOKU_SIDE = 9 };

char *state_text(const Problem *problem, const State *state)
{
    g_auto(Text) shown = {.engine = problem->pool.engine};
    problem->model->domain->show_state(problem, state, &shown);
    g_autofree char *text = g_strdelimit(printable(text_string(&shown)), "\n\t", ' ');
    if (g_utf8_strlen(text, -1) <= STATE_CHARACTERS_MAX)
        return g_steal_pointer(&text);
    /* Paths differ at their ends. */
    return g_strconcat("...", g_utf8_offset_to_pointer(text + strlen(text), -STATE_CHARACTERS_MAX), NULL);
}

StateBoard state_board(const char *text)
{
    if (text[strspn(text, G_CSET_DIGITS " ./XOQxo")])
        return (StateBoard){0};
    const bool spaced = strchr(text, ' ');
    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
    g_auto(GStrv) lines = g_strsplit(text, "/", -1);
    int count = 0, rows = 0, columns = 0;
    for (; lines[rows] && count == rows * columns; rows++) {
        for (const char *at = lines[rows]; *(at += strspn(at, " ")); count++) {
            size_t length = spaced ? strcspn(at, " ") : 1;
            g_autofree char *cell = g_strndup(at, length == 1 && strchr("0.", *at) ? 0 : length);
            g_strv_builder_add(cells, cell);
            at += length;
        }
        columns = rows == 0 ? count : columns;
    }
    if (!spaced && rows == 1 && count == SUDOKU_SIDE * SUDOKU_SIDE)
        rows = columns = SUDOKU_SIDE;
    return rows > 1 && columns > 1 && count == rows * columns ? (StateBoard){rows, columns, g_strv_builder_end(cells)}
                                                              : (StateBoard){0};
}

void state_board_clear(StateBoard *board)
{
    g_strfreev(board->cells);
}

bool cell_is_new(const StateBoard *board, const StateBoard *before, int cell)
{
    return cell < before->rows * before->columns && *board->cells[cell] &&
           !g_str_equal(board->cells[cell], before->cells[cell]);
}

static char *path_text(const Problem *problem, const Move *path, size_t count)
{
    g_auto(Text) text = {.engine = problem->pool.engine};
    problem->model->domain->write_solution(problem, path, count, &text);
    return printable(text_string(&text));
}

bool moves_have_names(const Problem *problem)
{
    g_autofree char *nothing = problem->rules ? path_text(problem, NULL, 0) : NULL;
    return nothing && !*nothing;
}

char *move_name(const Problem *problem, const Move *path, size_t count)
{
    g_autofree char *before = path_text(problem, path, count - 1), *after = path_text(problem, path, count);
    const char *added = g_str_has_prefix(after, before) ? after + strlen(before) : "";
    return g_strdup(added + strspn(added, " ,"));
}

const char *move_words(const char *name, const StateBoard *board)
{
    static const char *const directions[] G_GNUC_UNUSED = {NC_("move on a board", "U"), NC_("move on a board", "D"),
                                                           NC_("move on a board", "L"), NC_("move on a board", "R")};
    return board->rows ? C_("move on a board", name) : name;
}
