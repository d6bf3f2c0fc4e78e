#include "core/edge_columns.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define COST_HEADINGS HEADINGS("cost", "weight", "权重", "权值", "代价", "边权", "权")
/* Any one of these is the cost, but of two neither is likelier. */
#define MEASURE_HEADINGS                                                                                               \
    HEADINGS("length", "len", "distance", "dist", "km", "miles", "metres", "meters", "time", "travel time", "minutes", \
             "seconds", "hours", "duration", "price", "fare", "value", "w", "d", "距离", "长度", "里程", "路程",       \
             "时间", "耗时", "费用", "成本", "花费")
#define LABEL_HEADINGS                                                                                                 \
    HEADINGS("id", "key", "index", "#", "no", "no.", "edge", "edge id", "osmid", "fid", "unnamed: 0", "name", "label", \
             "eid", "gid", "uid", "type", "ref", "timestamp", "year", "date", "color", "colour", "名称", "类型")
/* Numbers that an edge often has, and that are seldom its cost. */
#define DOUBTFUL_HEADINGS                                                                                              \
    HEADINGS("capacity", "flow", "lanes", "speed", "maxspeed", "speed limit", "bandwidth", "probability", "rating",    \
             "容量", "流量", "车道数", "速度", "限速", "带宽")
#define BACK_HEADINGS                                                                                                  \
    HEADINGS("reverse cost", "return cost", "cost back", "reverse weight", "reverse length", "reverse distance",       \
             "return distance", "reverse time", "return time", "反向代价", "反向权重", "反向距离", "返程距离",         \
             "返程时间")
#define DIRECTION_HEADINGS                                                                                             \
    HEADINGS("oneway", "directed", "is directed", "is oneway", "单行道", "是否单行", "是否单行道", "是否有向", "单向", \
             "单行", "是否单向", "有向")
#define TWO_WAY_HEADINGS                                                                                               \
    HEADINGS("bidirectional", "two way", "both ways", "symmetric", "undirected", "双向", "是否双向")
#define TYPE_HEADINGS HEADINGS("type", "direction", "类型", "方向")
#define OPEN_HEADINGS HEADINGS("open", "is open", "enabled", "active", "passable", "可通行", "是否通行", "是否可通行")
/* OpenStreetMap's tags on who may use a road. Under these, `no` may or may not be meant for this traveller. */
#define ACCESS_HEADINGS                                                                                                \
    HEADINGS("access", "vehicle", "motor vehicle", "motorcar", "hgv", "bicycle", "foot", "accessible", "allowed")

/* These serve as headings and as cells. */
#define CLOSED_WORDS                                                                                                   \
    HEADINGS("closed", "is closed", "blocked", "is blocked", "disabled", "封闭", "是否封闭", "关闭", "禁行", "封路")
#define ONE_WAY_WORDS HEADINGS("directed", "one way", "forward", "->", "→", "有向", "单向", "单行", "正向")
#define YES_WORDS HEADINGS("true", "t", "yes", "y", "1", "1.0", "是")
#define NO_WORDS HEADINGS("false", "f", "no", "n", "0", "0.0", "否")

const Option from_column_option = {.name = "from_column",
                                   .type = OPTION_TEXT,
                                   .role = ROLE_SOURCE,
                                   .help = "the heading, or the number from 1, of the column where edges start"};
const Option to_column_option = {
    .name = "to_column", .type = OPTION_TEXT, .role = ROLE_SOURCE, .help = "likewise, of the column where they end"};
const Option cost_column_option = {
    .name = "cost_column",
    .type = OPTION_TEXT,
    .role = ROLE_SOURCE,
    .help = "the heading, or the number from 1, of the column of costs; with `none`, every edge costs 1"};
const Option access_column_option = {
    .name = "access_column",
    .type = OPTION_TEXT,
    .role = ROLE_SOURCE,
    .help = "likewise, of a column in which `no` or `private` closes an edge; with `none`, no such column is obeyed"};

/* `12 km` counts, so that it is refused later and not passed over. */
static bool holds_numbers(const Sheet *sheet, int column)
{
    for (int i = 0; i < sheet->height; i++) {
        const char *cell = sheet_cell(sheet, &sheet->rows[i], column);
        if (decimal_scan(cell, '.', &(Decimal){0}))
            return true;
    }
    return false;
}

/* `u v w`, or `Start,End` above two columns, may as well be nodes. They are if another row has either name. A row
 * that starts with `A:` lists neighbours. */
static bool names_nodes(const Sheet *all, const Sheet *headed)
{
    const SheetRow *header = &headed->header;
    const char *from = sheet_cell(headed, header, sheet_column(headed, FROM_HEADINGS));
    const char *to = sheet_cell(headed, header, sheet_column(headed, TO_HEADINGS));
    if (strchr(sheet_cell(headed, header, 0), ':') && sheet_column(headed, HEADINGS("unnamed: 0")) != 0)
        return true;
    if (!*from || !*to || (header->count > 2 && ((from[1] && to[1]) || holds_numbers(headed, 2))) ||
        is_heading(from, HEADINGS("from", "source")))
        return false;
    for (const SheetRow *row = all->rows; row < all->rows + all->height; row++)
        for (int column = 0; column < 2 && row->first != header->first; column++)
            if (strcmp(sheet_cell(all, row, column), from) == 0 || strcmp(sheet_cell(all, row, column), to) == 0)
                return true;
    return false;
}

bool edge_header_find(Sheet *sheet, const Settings *options)
{
    const char *from = setting_text(options, &from_column_option), *to = setting_text(options, &to_column_option);
    Sheet headed = *sheet;
    if (!sheet_find_header(&headed, from && !is_number(from) ? HEADINGS(from) : FROM_HEADINGS) ||
        (!to && sheet_column(&headed, TO_HEADINGS) < 0) || names_nodes(sheet, &headed))
        return false;
    *sheet = headed;
    return true;
}

static const char *top_of(const Sheet *sheet)
{
    return sheet_at(sheet, sheet->header.count ? &sheet->header : sheet->rows, 0);
}

/* Leaves *column as it is when the option is not given. */
static bool find_named(const Sheet *sheet, const Settings *options, const Option *option, int *column, Error *error)
{
    const char *name = setting_text(options, option);
    int64_t number;
    if (!name || (*column = sheet_column(sheet, HEADINGS(name))) >= 0 ||
        ((option == &cost_column_option || option == &access_column_option) && strcasecmp(name, "none") == 0))
        return true;
    if (parse_decimal(name, 0, &number) && number > sheet->margin && number - sheet->margin <= sheet->width) {
        *column = (int)number - sheet->margin - 1;
        return true;
    }
    fail_at(error, top_of(sheet), "%s=%.60s, but the table has no such column", option->name, name);
    for (int i = 0; i < sheet->header.count; i++)
        error_append(error, "%s%.30s", i == 0 ? "; its columns are " : ", ", sheet_cell(sheet, &sheet->header, i));
    return false;
}

static bool is_label(const Sheet *sheet, int column)
{
    const char *heading = sheet_cell(sheet, &sheet->header, column);
    size_t length = strlen(heading);
    for (const char *const *ending = HEADINGS("_id", " id", "ID", "Id", "_key", "_no", " no", "_code", "号", "代码");
         *ending; ending++)
        if (length >= strlen(*ending) && strcmp(heading + length - strlen(*ending), *ending) == 0)
            return true;
    return sheet->header.count > 0 && (length == 0 || is_heading(heading, LABEL_HEADINGS));
}

static Direction direction_named(const char *cell)
{
    if (is_heading(cell, ONE_WAY_WORDS))
        return DIRECTION_ONE_WAY;
    if (is_heading(cell,
                   HEADINGS("undirected", "mutual", "two way", "both", "bidirectional", "<->", "↔", "无向", "双向")))
        return DIRECTION_TWO_WAY;
    return is_heading(cell, HEADINGS("reverse", "backward", "<-", "←", "反向")) ? DIRECTION_REVERSED
                                                                                : DIRECTION_UNSTATED;
}

/* Under any heading, such as `status` or `notes`, a cell may say `closed` or `one-way`. */
static int find_remark(const Sheet *sheet, const EdgeColumns *columns, const char *const *words)
{
    for (int column = 0; column < sheet->header.count; column++) {
        if (column == columns->from || column == columns->to || is_number(sheet_cell(sheet, sheet->rows, column)))
            continue;
        for (int i = 0; i < sheet->height; i++)
            if (is_heading(sheet_cell(sheet, &sheet->rows[i], column), words))
                return column;
    }
    return -1;
}

static int find_closed(const Sheet *sheet, const EdgeColumns *columns)
{
    int column = sheet_column(sheet, CLOSED_WORDS);
    if (column >= 0 || (column = sheet_column(sheet, OPEN_HEADINGS)) >= 0)
        return column;
    return find_remark(sheet, columns, CLOSED_WORDS);
}

/* An edge that OSMnx made of several roads has a list of their values. */
static bool denies_access(const char *cell)
{
    return is_heading(cell, NO_WORDS) || is_heading(cell, HEADINGS("private")) || strstr(cell, "'no'") ||
           strstr(cell, "'private'");
}

static bool find_access(const Sheet *sheet, const Settings *options, EdgeColumns *columns, Error *error)
{
    if (setting_given(options, access_column_option.name))
        return find_named(sheet, options, &access_column_option, &columns->access, error);
    for (int column = 0; column < sheet->header.count; column++) {
        const char *heading = sheet_cell(sheet, &sheet->header, column);
        if (column == columns->from || column == columns->to || column == columns->cost ||
            !is_heading(heading, ACCESS_HEADINGS))
            continue;
        for (const SheetRow *row = sheet->rows; row < sheet->rows + sheet->height; row++)
            if (denies_access(sheet_cell(sheet, row, column)))
                return fail_at(error, sheet_at(sheet, row, column),
                               "the column `%.30s` says \"%.40s\". If such an edge cannot be used, add -o "
                               "access_column=%.30s; if it can, add -o access_column=none",
                               heading, sheet_cell(sheet, row, column), heading);
    }
    return true;
}

static int find_direction(const Sheet *sheet, const EdgeColumns *columns)
{
    int column = sheet_column(sheet, DIRECTION_HEADINGS), type = sheet_column(sheet, TYPE_HEADINGS);
    if (column >= 0 || (column = sheet_column(sheet, TWO_WAY_HEADINGS)) >= 0)
        return column;
    if (sheet->header.count == 0 && sheet->width > 2)
        type = sheet->width - 1;
    for (int i = 0; type >= 0 && i < (sheet->header.count ? sheet->height : 1); i++)
        if (direction_named(sheet_cell(sheet, &sheet->rows[i], type)) != DIRECTION_UNSTATED)
            return type;
    return find_remark(sheet, columns, ONE_WAY_WORDS);
}

static bool has_same_ends(const Sheet *sheet, const EdgeColumns *columns, const SheetRow *a, const SheetRow *b)
{
    const char *from = sheet_cell(sheet, a, columns->from), *to = sheet_cell(sheet, a, columns->to);
    const char *other_from = sheet_cell(sheet, b, columns->from), *other_to = sheet_cell(sheet, b, columns->to);
    return (strcmp(from, other_from) == 0 && strcmp(to, other_to) == 0) ||
           (strcmp(from, other_to) == 0 && strcmp(to, other_from) == 0);
}

static bool has_parallel_edge(const Sheet *sheet, const EdgeColumns *columns, int index, int64_t key)
{
    int64_t number;
    for (int back = 1; back < sheet->height; back++) {
        const SheetRow *other = &sheet->rows[(index - back + sheet->height) % sheet->height];
        if (has_same_ends(sheet, columns, &sheet->rows[index], other) &&
            sheet_integer(sheet, other, columns->cost, &number) && number == key)
            return true;
    }
    return false;
}

/* NetworkX numbers the edges between two nodes of a multigraph from 0. So a key other than 0 has a parallel edge with
 * the key before it, but for a few whose parallel edge was removed. A heading such as `toll` settles it. */
static bool may_hold_keys(const Sheet *sheet, const EdgeColumns *columns)
{
    enum { SAMPLED_KEYS = 100, LONE_KEY_MAX = 2, LONE_KEYS_MAX = 5 };
    if (sheet->header.count > 0 &&
        !is_heading(sheet_cell(sheet, &sheet->header, columns->cost), HEADINGS("k", "keys", "ekey", "edge key")))
        return false;
    int64_t key = -1;
    for (int i = 0; i < sheet->height && i < SAMPLED_KEYS && key != 0; i++)
        sheet_integer(sheet, &sheet->rows[i], columns->cost, &key);
    if (key != 0)
        return false;
    int rows = 0, lone = 0;
    for (int sampled = 0; rows < sheet->height && sampled < SAMPLED_KEYS; rows++) {
        if (!sheet_integer(sheet, &sheet->rows[rows], columns->cost, &key) || key < 0)
            return false;
        const bool is_lone = key > 0 && !has_parallel_edge(sheet, columns, rows, key - 1);
        if (is_lone && (key > LONE_KEY_MAX || lone == LONE_KEYS_MAX))
            return false;
        sampled += key > 0;
        lone += is_lone;
    }
    return 4 * lone <= rows;
}

static bool find_cost(const Sheet *sheet, EdgeColumns *columns, Error *error)
{
    if ((columns->cost = sheet_column(sheet, COST_HEADINGS)) >= 0)
        return true;
    const bool headed = sheet->header.count > 0;
    const int width = headed ? sheet->header.count
                      : sheet->rows[0].written > 2 && sheet->width > 2 && sheet->rows[0].count < 3
                          ? 3
                          : sheet->rows[0].count;
    int measures = 0, others = 0, measure = -1, other = -1;
    Error listed = {.message = ""};
    for (int column = 0; column < width; column++) {
        const char *heading = sheet_cell(sheet, &sheet->header, column);
        bool is_measure = is_heading(heading, MEASURE_HEADINGS);
        if (column == columns->from || column == columns->to || column == columns->direction ||
            column == columns->back || column == columns->closed || is_label(sheet, column) ||
            (headed ? !is_measure && !holds_numbers(sheet, column)
                    : column < columns->from && sheet_numbers_rows(sheet, column)))
            continue;
        error_append(&listed, "%s-o cost_column=%.30s", measures + others ? " or " : "",
                     headed ? heading : format_decimal(column + sheet->margin + 1, 0).text);
        ++*(is_measure ? &measures : &others);
        *(is_measure ? &measure : &other) = column;
    }
    columns->cost = measures > 0 ? measure : other;
    bool doubtful = others > 1 || is_heading(sheet_cell(sheet, &sheet->header, other), DOUBTFUL_HEADINGS);
    if (doubtful && !headed && sheet->style.delimiter == ' ' && !is_number(sheet_cell(sheet, sheet->rows, 2)) &&
        !is_number(sheet_cell(sheet, sheet->rows, 0)))
        return fail_at(error, top_of(sheet),
                       "this row has more words than an edge such as A B 3. Put double quotes around a name that holds "
                       "a space; or, if the words are columns, add %.200s",
                       listed.message);
    if (measures == 0 && !doubtful && may_hold_keys(sheet, columns))
        return fail_at(error, top_of(sheet),
                       "the numbers after the ends may be costs, or the keys 0, 1, 2... that tell a multigraph's "
                       "parallel edges apart. If they are keys and each edge costs 1, add -o cost_column=none; if they "
                       "are costs, add %.100s",
                       listed.message);
    return measures == 1 || (measures == 0 && !doubtful) ||
           fail_at(error, top_of(sheet),
                   "it is not clear which column holds the costs. Add %.300s; or -o cost_column=none if each edge "
                   "costs 1%s",
                   listed.message,
                   headed ? "" : ". The ends are the first two columns, unless from_column and to_column name others");
}

/* Whether a column and the next name any of the same nodes, in the first rows. */
static bool shares_names(const Sheet *sheet, int column)
{
    enum { SAMPLED_ROWS = 200 };
    const int rows = sheet->height < SAMPLED_ROWS ? sheet->height : SAMPLED_ROWS;
    for (int pair = 0; pair < rows * rows; pair++) {
        const char *name = sheet_cell(sheet, &sheet->rows[pair / rows], column);
        if (*name && strcmp(name, sheet_cell(sheet, &sheet->rows[pair % rows], column + 1)) == 0)
            return true;
    }
    return false;
}

/* As the roads' own names are, in `R1,A,B,4` or `1,A,B`. */
static bool is_before_ends(const Sheet *sheet, int column)
{
    if (column + 2 >= sheet->width)
        return false;
    if (is_label(sheet, column) || column == sheet_column(sheet, COST_HEADINGS))
        return true;
    return !holds_numbers(sheet, column + 2) && (column + 3 < sheet->width || sheet_numbers_rows(sheet, column)) &&
           !shares_names(sheet, column) && shares_names(sheet, column + 1);
}

/* In `road,p,q,length`, with numbers below, the ends may be either pair of the first three columns. */
static bool check_guessed_ends(const Sheet *sheet, const EdgeColumns *columns, Error *error)
{
    const int next = columns->to + 1;
    const char *heading = sheet_cell(sheet, &sheet->header, next);
    if (columns->cost <= next || next == columns->direction || next == columns->closed || !*heading ||
        is_label(sheet, next) || is_heading(heading, MEASURE_HEADINGS) || is_heading(heading, DOUBTFUL_HEADINGS) ||
        !shares_names(sheet, columns->to))
        return true;
    return fail_at(error, top_of(sheet),
                   "it is not clear which two columns hold the ends. Head them from and to, or name them, as in "
                   "-o from_column=%.30s -o to_column=%.30s",
                   sheet_cell(sheet, &sheet->header, columns->to), heading);
}

bool edge_columns_find(const Sheet *sheet, const Settings *options, EdgeColumns *columns, Error *error)
{
    *columns = (EdgeColumns){.from = sheet_column(sheet, FROM_HEADINGS),
                             .to = sheet_column(sheet, TO_HEADINGS),
                             .cost = -1,
                             .access = -1,
                             .back = sheet_column(sheet, BACK_HEADINGS)};
    const bool guessed = columns->from < 0 || columns->to < 0;
    if (guessed) {
        columns->from = 0;
        while (is_before_ends(sheet, columns->from))
            columns->from++;
        columns->to = columns->from + 1;
    }
    if (!find_named(sheet, options, &from_column_option, &columns->from, error) ||
        !find_named(sheet, options, &to_column_option, &columns->to, error))
        return false;
    columns->direction = find_direction(sheet, columns);
    columns->closed = find_closed(sheet, columns);
    return (setting_given(options, cost_column_option.name)
                ? find_named(sheet, options, &cost_column_option, &columns->cost, error)
                : find_cost(sheet, columns, error)) &&
           find_access(sheet, options, columns, error) &&
           (!guessed || setting_given(options, from_column_option.name) || check_guessed_ends(sheet, columns, error));
}

static bool read_direction(const Sheet *sheet, const SheetRow *row, int column, Direction *direction, Error *error)
{
    const char *cell = sheet_cell(sheet, row, column), *heading = sheet_cell(sheet, &sheet->header, column);
    if (!*cell || (*direction = direction_named(cell)) != DIRECTION_UNSTATED)
        return true;
    if (*heading && !is_heading(heading, DIRECTION_HEADINGS) && !is_heading(heading, TWO_WAY_HEADINGS) &&
        !is_heading(heading, TYPE_HEADINGS))
        return true;
    if (strcmp(cell, "-1") == 0)
        return (*direction = DIRECTION_REVERSED);
    bool yes = is_heading(cell, YES_WORDS);
    *direction = yes != is_heading(heading, TWO_WAY_HEADINGS) ? DIRECTION_ONE_WAY : DIRECTION_TWO_WAY;
    return yes || is_heading(cell, NO_WORDS) ||
           fail_at(error, sheet_at(sheet, row, column),
                   "\"%.40s\" in the column \"%.40s\" does not say which way the edge goes; write %s", cell, heading,
                   is_heading(heading, TYPE_HEADINGS) ? "Directed or Undirected" : "true or false");
}

static bool read_closed(const Sheet *sheet, const SheetRow *row, int column, bool *closed, Error *error)
{
    const char *cell = sheet_cell(sheet, row, column), *heading = sheet_cell(sheet, &sheet->header, column);
    if (!*cell || (*closed = is_heading(cell, CLOSED_WORDS)) || is_heading(cell, OPEN_HEADINGS))
        return true;
    const bool asks_if_open = is_heading(heading, OPEN_HEADINGS), yes = is_heading(cell, YES_WORDS);
    if (!asks_if_open && !is_heading(heading, CLOSED_WORDS))
        return true;
    *closed = yes != asks_if_open;
    return yes || is_heading(cell, NO_WORDS) ||
           fail_at(error, sheet_at(sheet, row, column),
                   "\"%.40s\" in the column \"%.40s\" does not say whether the edge can be used; write true or false",
                   cell, heading);
}

/* Where each way has its cost, a negative one closes that way. */
static bool read_cost(const Sheet *sheet, const SheetRow *row, int column, bool by_ways, Decimal *cost, bool *exists,
                      Error *error)
{
    const char *cell = sheet_cell(sheet, row, column);
    if (column < 0 || !(*exists = !is_no_number(cell) && !(by_ways && *cell == '-')))
        return true;
    return sheet_number(sheet, row, column, "a number for the cost", cost, error) &&
           (cost->digits >= 0 ||
            fail_at(error, sheet_at(sheet, row, column),
                    "the cost %.40s is negative; it must be 0 or more, or inf where there is no road", cell));
}

bool edge_read(const Sheet *sheet, const SheetRow *row, const EdgeColumns *columns, EdgeRow *edge, Error *error)
{
    *edge = (EdgeRow){.exists = true, .cost.digits = 1};
    const char *lacking = !*sheet_cell(sheet, row, columns->from) ? "from"
                          : !*sheet_cell(sheet, row, columns->to) ? "to"
                          : columns->cost >= row->written         ? "cost"
                                                                  : NULL;
    if (lacking && !sheet_check_units(sheet, row, columns->cost, error))
        return false;
    if (lacking)
        return fail_at(error, sheet_at(sheet, row, 0), "this row's \"%s\" is empty; an edge is written as A,B,3",
                       lacking);
    bool closed = false;
    if (!sheet_check_width(sheet, row, error) || !read_closed(sheet, row, columns->closed, &closed, error) ||
        !read_direction(sheet, row, columns->direction, &edge->direction, error))
        return false;
    if (closed || (columns->access >= 0 && denies_access(sheet_cell(sheet, row, columns->access)))) {
        edge->exists = false;
        return true;
    }
    const bool by_ways = columns->back >= 0;
    if (by_ways)
        edge->direction = DIRECTION_ONE_WAY;
    return read_cost(sheet, row, columns->cost, by_ways, &edge->cost, &edge->exists, error) &&
           read_cost(sheet, row, columns->back, by_ways, &edge->back, &edge->back_exists, error);
}
