/* The picture of a domain that has none of its own: states in rows, each as a board or else as its text. */
#include "base/translate.h"
#include "base/units.h"
#include "document/text.h"
#include "domains/parts.h"
#include "domains/states.h"

enum {
    CELL = 26,
    LETTER = 8,
    GAP = 16,
    CAPTION = 20,
    ROW_WIDTH = 620,
    PAGE_HEIGHT = 900,
    STATES_MAX = 256,
    TEXT_WIDTH_MAX = 72
};

typedef struct Frames {
    GPtrArray *captions, *states;
    bool marks_changes;
    const DomainParts *parts;
} Frames;

/* Takes both. */
static void add_frame(const Frames *frames, char *caption, char *state)
{
    g_ptr_array_add(frames->captions, caption);
    char *board = frames->parts->as_board ? frames->parts->as_board(state) : NULL;
    g_ptr_array_add(frames->states, board ? board : state);
    g_free(board ? state : NULL);
}

static void draw_board(GString *svg, const StateBoard *board, const StateBoard *before, int x, int y)
{
    for (int cell = 0; cell < board->rows * board->columns; cell++) {
        int left = x + cell % board->columns * CELL, top = y + cell / board->columns * CELL;
        bool marked = cell_is_new(board, before, cell);
        if (!*board->cells[cell])
            g_string_append_printf(
                svg, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"3\" fill=\"none\" stroke=\"#e4e8ec\"/>\n",
                left + 1, top + 1, CELL - 2, CELL - 2);
        else
            g_string_append_printf(svg,
                                   "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"3\" fill=\"%s\"/>"
                                   "<text x=\"%d\" y=\"%d\" fill=\"%s\">%s</text>\n",
                                   left + 1, top + 1, CELL - 2, CELL - 2, marked ? "#0072b2" : "#e4e8ec",
                                   left + CELL / 2, top + CELL / 2 + 5, marked ? "white" : "black", board->cells[cell]);
    }
}

/* Leaves a gap in the middle, so that `most` frames remain. */
static void drop_middle(const Frames *frames, guint most)
{
    guint gap = most / 2, dropped = frames->states->len - most + 1;
    g_ptr_array_remove_range(frames->captions, gap, dropped);
    g_ptr_array_remove_range(frames->states, gap, dropped);
    g_ptr_array_insert(frames->captions, (int)gap, g_strdup_printf(_("[%s more]"), format_count(dropped).text));
    g_ptr_array_insert(frames->states, (int)gap, g_strdup("…"));
}

static void draw_frames(GString *svg, const Frames *frames, bool on_page)
{
    int count = (int)frames->states->len, width = 0, height = CELL;
    for (int i = 0; i < count; i++) {
        g_auto(StateBoard) board = state_board(frames->states->pdata[i]);
        int letters = MIN(text_width(frames->states->pdata[i]), TEXT_WIDTH_MAX) + 2;
        width = MAX(width, board.rows ? board.columns * CELL : letters * LETTER);
        width = MAX(width, board.rows ? 0 : text_width(frames->captions->pdata[i]) * LETTER);
        height = MAX(height, board.rows * CELL);
    }
    int across = MAX(MIN(ROW_WIDTH / (width + GAP), count), 1);
    int fitting = MAX(across * (PAGE_HEIGHT / (height + CAPTION + GAP / 2)), 3);
    if (on_page && count > fitting)
        drop_middle(frames, (guint)(count = fitting));
    int down = (count + across - 1) / across;
    int page_height = down * (height + CAPTION + GAP / 2) + GAP / 2;
    svg_open(svg, across * (width + GAP) + GAP, page_height);
    g_string_append(svg, "<g text-anchor=\"middle\" font-size=\"13\">\n");
    for (int i = 0; i < count; i++) {
        int x = GAP + i % across * (width + GAP), y = CAPTION + i / across * (height + CAPTION + GAP / 2);
        g_auto(StateBoard) board = state_board(frames->states->pdata[i]);
        g_auto(StateBoard) before = state_board(i > 0 && frames->marks_changes ? frames->states->pdata[i - 1] : "");
        g_autofree char *text = text_shorten(frames->states->pdata[i], TEXT_WIDTH_MAX);
        markup_printf(svg,
                      "<text x=\"%d\" y=\"%d\" fill=\"#444\">%s</text>\n"
                      "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"4\" fill=\"none\" stroke=\"#777\"/>\n",
                      x + width / 2, y - 7, (char *)frames->captions->pdata[i], x - 1, y - 1, width + 2, height + 2);
        if (board.rows)
            draw_board(svg, &board, &before, x, y);
        else
            markup_printf(svg, "<text x=\"%d\" y=\"%d\">%s</text>\n", x + width / 2, y + height / 2 + 5, text);
    }
    g_string_append(svg, "</g>\n</svg>\n");
}

/* Of the state's moves, the one with the longest name that the text starts with. It is put at the end of the path. */
static char *read_move(const Problem *problem, const State *state, const char *text, Move *path, size_t count)
{
    char *best = NULL;
    Move chosen = NO_MOVE;
    for (int32_t cursor = 0;
         (path[count - 1] = problem->rules->next_move(problem, state, NO_MOVE, &cursor)) != NO_MOVE;) {
        g_autofree char *name = move_name(problem, path, count);
        if (g_str_has_prefix(text, name) && strlen(name) > strlen(best ? best : "")) {
            g_free(best);
            best = g_steal_pointer(&name);
            chosen = path[count - 1];
        }
    }
    path[count - 1] = chosen;
    return best;
}

static bool add_steps(const Frames *frames, const Problem *problem, State *state, const char *rest, GError **error)
{
    Move path[STATES_MAX];
    for (size_t count = 1; *(rest += strspn(rest, " ,")); count++) {
        if (count == STATES_MAX)
            return refuse(error, _("a solution of more than %d moves is too long to draw"), STATES_MAX - 1);
        g_autofree char *name = read_move(problem, state, rest, path, count);
        if (!name)
            return refuse(error, _("the solution is not written as searchlab writes its own"));
        problem->rules->apply(problem, state, path[count - 1]);
        char *text = state_text(problem, state);
        g_auto(StateBoard) board = state_board(text);
        add_frame(frames, g_strdup_printf(C_("step and move", "%zu: %s"), count, move_words(name, &board)), text);
        rest += strlen(name);
    }
    return true;
}

bool draw_states(const Drawing *drawing, GString *svg, GError **error)
{
    const Problem *problem = drawing->problem;
    const char *solution = drawing_solution(drawing);
    g_autoptr(GPtrArray) captions = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
    Frames frames = {captions, states, solution != NULL, domain_parts(problem->model->domain)};
    StateRoom room = {0};
    problem->rules->start(problem, state_in(&room));
    add_frame(&frames, g_strdup(C_("state", "start")), state_text(problem, state_in(&room)));
    if (!drawing->run && problem->reverse) {
        problem->reverse->start(problem, state_in(&room));
        add_frame(&frames, g_strdup(C_("state", "goal")), state_text(problem, state_in(&room)));
    } else if (solution && !moves_have_names(problem)) {
        add_frame(&frames, g_strdup(C_("state", "solution")), one_line(solution));
    } else if (solution && !add_steps(&frames, problem, state_in(&room), solution, error)) {
        return false;
    }
    draw_frames(svg, &frames, !drawing->title);
    return true;
}
