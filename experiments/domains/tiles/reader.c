/* Files of boards, and which of the boards are goals. */
#include "base/units.h"
#include "domains/parts.h"
#include "domains/problem_table.h"
#include "domains/tiles/boards.h"
#include "domains/tiles/lines.h"
#include "domains/tiles/parts.h"

static FoundBoard *board_at(const GArray *boards, guint index)
{
    return &g_array_index(boards, FoundBoard, index);
}

/* The tiles in order after the blank, or the spiral of the textbooks. */
static bool is_usual_goal(const Board *board)
{
    bool ordered = true;
    for (int i = 0; i < board->count; i++)
        ordered &= board->cells[i] == i;
    return ordered || memcmp(board->cells, (uint8_t[]){1, 2, 3, 8, 0, 4, 7, 6, 5}, 9) == 0;
}

/* Two boards and no more, of which the second looks like a goal. */
static bool may_be_pair(const GArray *boards, const Settings *options)
{
    Board first, second;
    if (boards->len != 2 || setting_given(options, "goal") || board_at(boards, 0)->is_counted ||
        board_at(boards, 0)->is_goal || board_at(boards, 1)->name ||
        !board_read(board_at(boards, 0)->text, &first, &(Error){0}) ||
        !board_read(board_at(boards, 1)->text, &second, &(Error){0}) || first.count != second.count)
        return false;
    return is_usual_goal(&second);
}

/* Settles is_goal, from the labels and the option `pairs`, and counts the goals. */
static bool mark_goals(GArray *boards, const Settings *options, guint *goals, GError **error)
{
    int64_t pairs = setting_number(options, &tiles_pairs_option);
    bool labelled = false;
    FOR_ITEMS (FoundBoard, board, boards)
        labelled |= board->is_goal;
    *goals = 0;
    for (guint i = 0; i < boards->len; i++) {
        FoundBoard *board = board_at(boards, i);
        if ((board->is_beside || (i == 1 && may_be_pair(boards, options))) && !board->is_goal && pairs < 0)
            return refuse_at(error, board->place,
                             "a second board starts here. If it is the goal of the first, add -o pairs=true; if each "
                             "board is a problem of its own, add -o pairs=false");
        if (pairs == 1)
            board->is_goal |= labelled ? board->is_beside : i % 2;
        *goals += board->is_goal;
    }
    if (pairs == 1 && !labelled && boards->len % 2)
        return refuse_at(error, board_at(boards, boards->len - 1)->place,
                         "with pairs=true each board is followed by its goal, but this one is the last");
    return *goals == 0 || *goals < boards->len ||
           refuse_at(error, board_at(boards, 0)->place, "this board is called the goal, and there is no start");
}

static bool add_board(Listing *listing, Entry entry, const FoundBoard *board, const FoundBoard *goal, GError **error)
{
    Error cause;
    if (goal && !is_goal_name(goal->text) && !board_read(goal->text, &(Board){0}, &cause))
        return pass_on(error, place_in(goal->place, goal->text, cause.at), &cause);
    entry.goal = goal ? goal->text : entry.goal;
    entry.size = board->size ? board->size : entry.size;
    entry.problem = board->text;
    entry.name = entry.name && *entry.name ? entry.name : board->name;
    entry.place = board->place;
    return listing_add(listing, &entry, error);
}

/* A goal is for the boards below it if the text starts with a goal, and else for those above it. A text's only goal is
 * for all its boards. */
static bool add_boards(Listing *listing, const Entry *entry, GArray *boards, guint *goals, GError **error)
{
    if (!mark_goals(boards, listing_options(listing), goals, error))
        return false;
    for (guint i = 0, goal = 0; i < boards->len; i++) {
        bool goals_lead = board_at(boards, 0)->is_goal;
        if (goals_lead && board_at(boards, i)->is_goal)
            goal = i;
        if (board_at(boards, i)->is_goal)
            continue;
        if (*goals > 1 && !goals_lead)
            goal = MAX(goal, i);
        while (goal < boards->len && !board_at(boards, goal)->is_goal)
            goal++;
        if (*goals > 0 && goal == boards->len)
            return refuse_at(error, board_at(boards, i)->place,
                             "the boards above have their goals, but this one has none");
        if (!add_board(listing, *entry, board_at(boards, i), *goals ? board_at(boards, goal) : NULL, error))
            return false;
    }
    return true;
}

bool tiles_add(Listing *listing, const Entry *entry, GError **error)
{
    g_autofree char *text = with_whole_numbers(entry->problem);
    g_auto(Arena) arena = {0};
    GArray *boards = is_board(text) ? NULL : boards_find(&arena, entry, NULL);
    guint goals;
    if (boards && boards->len == 2 && is_board(board_at(boards, 0)->text)) {
        board_at(boards, 1)->is_beside = !board_at(boards, 0)->is_goal;
        return add_boards(listing, entry, boards, &goals, error);
    }
    Entry plain = *entry;
    plain.problem = text;
    return listing_add(listing, &plain, error);
}

static bool is_board_cell(const char *cell)
{
    g_autofree char *text = with_whole_numbers(cell);
    return is_board(text);
}

static bool read_boards(Listing *listing, const Entry *file, GError **error)
{
    g_auto(Arena) arena = {0};
    GArray *boards = boards_find(&arena, file, error);
    guint goals;
    if (!boards || !add_boards(listing, file, boards, &goals, error))
        return false;
    if (boards->len - goals > 1)
        listing_say(listing, "the file has %s boards%s", format_count(boards->len - goals).text,
                    boards->len == 2 ? " (if the second is the goal of the first, add -o pairs=true)" : "");
    if (goals > 0 && !(listing->choice->overrides && listing_has(listing, "goal")))
        listing_say(listing, "the goal is from the file");
    return true;
}

bool tiles_read_file(Listing *listing, const Entry *file, GError **error)
{
    const TableForm form = {
        .headings = HEADINGS("board", "problem", "puzzle", "start", "start state", "initial", "initial state", "state",
                             "from", "初始状态", "初始", "起始状态", "棋盘", "题目", "状态"),
        .optimal_headings = HEADINGS("optimal", "optimum", "最优", "最优解", "最优步数", "最少步数"),
        .is_problem = is_board_cell};
    return setting_number(listing_options(listing), &tiles_pairs_option) == 1
               ? read_boards(listing, file, error)
               : problem_table_read(listing, file, &form, read_boards, error);
}

void tiles_summarise(const Problem *problem, GString *line)
{
    const Tiles *tiles = tiles_of(problem);
    g_auto(Text) boards = {.engine = problem->pool.engine};
    board_write_rows(&tiles->start, &boards);
    text_printf(&boards, ", with the goal ");
    board_write_rows(&tiles->goal, &boards);
    g_string_append_printf(line, "the board %s", text_string(&boards));
}
