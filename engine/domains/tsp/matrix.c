/* A matrix of distances, from each row's city to each column's. Names may head the columns, the rows or both.
 * Half of a symmetric matrix is enough, and what stands on the diagonal is ignored. */
#include <strings.h>

#include "domains/tsp/cells.h"
#include "domains/tsp/cities.h"

enum { NAME_BYTES_MAX = 200, MISSING = -1 };

typedef enum CellKind { CELL_BLANK, CELL_NUMBER, CELL_WORD } CellKind;

typedef struct Row {
    Cells cells; /* at its start */
    Cell first, second;
    int width; /* up to its last cell that is not empty */
} Row;

typedef struct Table {
    Pool *pool;
    Cities *cities;
    Error *error;
    Row *rows;
    int height, width;
    bool header, labels; /* names in the first row; in the first column */
    bool decimal_points; /* some number's point cannot be a mark of thousands */
} Table;

static bool cell_is(Cell cell, const char *word)
{
    return cell.length == strlen(word) && strncasecmp(cell.start, word, cell.length) == 0;
}

static int quoted_length(Cell cell)
{
    return cell.length <= NAME_BYTES_MAX ? (int)cell.length : word_length(cell.start);
}

static CellKind cell_kind(const Table *table, Cell cell, int64_t *fine)
{
    static const char *const blanks[] = {"", "-", "–", "—", "inf", "infinity", "∞", "nan", "n/a"};
    bool comma = table->rows[0].cells.separator != ',' || cell.quoted;
    if (cell.length > 0 && (scan_fine(cell.start, '.', fine) == cell.start + cell.length ||
                            (comma && scan_fine(cell.start, ',', fine) == cell.start + cell.length)))
        return CELL_NUMBER;
    for (size_t i = 0; i < COUNT_OF(blanks); i++)
        if (cell_is(cell, blanks[i]))
            return CELL_BLANK;
    return CELL_WORD;
}

/* Rows were checked when they were listed, so this cannot fail. Past the row's end, cells are empty. */
static Cell take_cell(Cells *cells)
{
    Cell cell = {.start = cells->at};
    Error unused;
    if (cells->in_row)
        cells_next(cells, &cell, &unused);
    return cell;
}

static bool list_rows(Table *table, const char *text)
{
    for (Cells cells = cells_open(text); cells_next_row(&cells);) {
        if (table->height > CITIES_MAX)
            return fail_at(table->error, cells.at, "a tour takes at most %d cities", CITIES_MAX);
        Row *row = &table->rows[table->height++];
        *row = (Row){cells, {.start = cells.at}, {.start = cells.at}, 0};
        for (int column = 0; cells.in_row; column++) {
            Cell cell;
            if (!cells_next(&cells, &cell, table->error))
                return false;
            if (column > CITIES_MAX + 1)
                return fail_at(table->error, cell.start, "a tour takes at most %d cities", CITIES_MAX);
            if (column < 2)
                *(column ? &row->second : &row->first) = cell;
            row->width = cell.length > 0 ? column + 1 : row->width;
        }
        table->width = row->width > table->width ? row->width : table->width;
    }
    return table->height > 1 ||
           fail_at(table->error, text,
                   "expected a TSPLIB text, rows of distances such as `0 3 4 / 3 0 5 / 4 5 0`, or points such as "
                   "`EUC_2D 0,0 3,0 0,4`");
}

static bool is_word(const Table *table, Cell cell)
{
    int64_t fine;
    return cell_kind(table, cell, &fine) == CELL_WORD;
}

static void skip_titles(Table *table)
{
    int titles = 0;
    while (titles < table->height && table->rows[titles].width == 1 && is_word(table, table->rows[titles].first))
        titles++;
    if (titles + 1 < table->height && table->rows[titles].width > 2) {
        table->rows += titles;
        table->height -= titles;
    }
}

/* Whether the point or comma at `mark` could split thousands, as in 1.250 but not in 0.250, 1.25 or 1250.000. */
static bool could_split_thousands(const char *start, const char *mark)
{
    const char *first = mark;
    while (first > start && first[-1] >= '0' && first[-1] <= '9')
        first--;
    return first < mark && mark - first <= 3 && *first != '0' && strspn(mark + 1, "0123456789") == 3;
}

static bool has_decimal_points(const char *text)
{
    for (const char *point = text; (point = strchr(point, '.')); point++)
        if (point[1] >= '0' && point[1] <= '9' && !could_split_thousands(text, point))
            return true;
    return false;
}

static bool is_zero(const Table *table, Cell cell)
{
    int64_t fine;
    return cell_kind(table, cell, &fine) == CELL_NUMBER && fine == 0;
}

/* Names that are numbers show only by the table's shape, and by where the diagonal's first zero stands. */
static void find_names(Table *table)
{
    const Row *top = &table->rows[0], *next = &table->rows[1];
    Cells cells = top->cells;
    int words = 0;
    for (int column = 0; column < top->width; column++)
        words += is_word(table, take_cell(&cells)) && column > 0;
    table->header = words > 0 && 2 * words >= top->width - 1;
    words = 0;
    for (int row = 1; row < table->height; row++)
        words += is_word(table, table->rows[row].first);
    table->labels = words > 0 && 2 * words >= table->height - 1 + table->header;
    int64_t fine;
    bool corner =
        cell_kind(table, top->first, &fine) != CELL_NUMBER && cell_kind(table, next->second, &fine) == CELL_NUMBER;
    if (table->height == table->width && corner && next->first.length > 0 && (table->header || !table->labels))
        table->header = table->labels = true;
    if (table->height == table->width + 1 && !table->labels && is_zero(table, next->first))
        table->header = true;
    if (table->width == table->height + 1 && !table->header && is_zero(table, top->second))
        table->labels = true;
}

/* With an empty diagonal, 1, 2, 3... along the top and down the side may be names or distances. */
static bool may_be_numbered(const Table *table)
{
    Cells top = table->rows[0].cells;
    int64_t across, down, first = 0;
    if (table->header || table->labels || table->height < 4 ||
        cell_kind(table, take_cell(&top), &across) == CELL_NUMBER)
        return false;
    for (int i = 1; i < table->height; i++) {
        if (cell_kind(table, take_cell(&top), &across) != CELL_NUMBER ||
            cell_kind(table, table->rows[i].first, &down) != CELL_NUMBER)
            return false;
        first = i == 1 && across == FINE_ONE ? FINE_ONE : first;
        if (across != down || across != first + (i - 1) * FINE_ONE)
            return false;
    }
    return true;
}

static const char *copy_name(Table *table, Cell cell)
{
    if (cell.length == 0 || cell.length > NAME_BYTES_MAX) {
        fail_at(table->error, cell.start, "a city's name takes from 1 to %d bytes", NAME_BYTES_MAX);
        return NULL;
    }
    char *name = pool_take(table->pool, cell.length + 1, 1), *end = name;
    if (!name)
        fail_memory(table->error);
    for (size_t i = 0; name && i < cell.length; i += 1 + (cell.quoted && cell.start[i] == '"'))
        *end++ = (char)((unsigned char)cell.start[i] < ' ' ? ' ' : cell.start[i]);
    return name;
}

static bool name_city(Table *table, int city, Cell cell)
{
    const char **names = table->cities->names, *name = copy_name(table, cell);
    if (!name)
        return false;
    if (names[city])
        return strcasecmp(names[city], name) == 0 ||
               fail_at(table->error, cell.start,
                       "row %d is \"%s\" but column %d is \"%s\"; give both in the same order", city + 1, name,
                       city + 1, names[city]);
    for (int other = 0; other < city; other++)
        if (strcmp(names[other], name) == 0)
            return fail_at(table->error, cell.start, "two cities are named \"%s\"", name);
    names[city] = name;
    return true;
}

static bool read_header(Table *table)
{
    const Row *top = &table->rows[0];
    const int count = table->cities->count;
    Cells cells = top->cells;
    /* R leaves out the corner above the rows' names. */
    bool corner = table->labels &&
                  !(top->width == count && top->first.length > 0 && top->first.length == table->rows[1].first.length &&
                    memcmp(top->first.start, table->rows[1].first.start, top->first.length) == 0);
    if (top->width - corner != count)
        return fail_at(table->error, table->rows[table->height - 1].cells.at,
                       "the first row names %d cities, but %d rows follow it", top->width - corner, count);
    if (corner)
        take_cell(&cells);
    for (int city = 0; city < count; city++)
        if (!name_city(table, city, take_cell(&cells)))
            return false;
    return true;
}

static bool read_distance(Table *table, Cell cell, char separator, Cost *distance)
{
    CellKind kind = cell_kind(table, cell, distance);
    if (kind == CELL_WORD)
        return fail_at(table->error, cell.start, "expected a distance, not \"%.*s\"", quoted_length(cell), cell.start);
    if (kind == CELL_BLANK && cell.length > 0 && cell.start[0] != '-')
        return fail_at(table->error, cell.start,
                       "\"%.*s\" is not a distance; where there is no road, give a large number", quoted_length(cell),
                       cell.start);
    if (kind == CELL_BLANK) {
        *distance = MISSING;
        return true;
    }
    /* Spreadsheets split cells by semicolons where the comma is the decimal mark. */
    const char *mark = memchr(cell.start, separator == ';' ? '.' : ',', cell.length);
    if (mark && could_split_thousands(cell.start, mark) && !(*mark == '.' && table->decimal_points))
        return fail_at(table->error, cell.start,
                       "the %s in \"%.*s\" may mark thousands or decimals; leave out marks of thousands, and write "
                       "decimals with a %s",
                       *mark == '.' ? "point" : "comma", quoted_length(cell), cell.start,
                       *mark == '.' ? "comma" : "point");
    return check_distance(*distance, cell.start, table->error);
}

static bool read_row(Table *table, int from)
{
    const int count = table->cities->count;
    const Row *row = &table->rows[from + table->header];
    Cells cells = row->cells;
    if (row->width - table->labels > count)
        return fail_at(table->error, cells.at,
                       "this row has %d distances, but the matrix has %d rows; it must be square",
                       row->width - table->labels, count);
    if (table->labels && !name_city(table, from, take_cell(&cells)))
        return false;
    for (int to = 0; to < count; to++) {
        Cell cell = take_cell(&cells);
        if (to != from && !read_distance(table, cell, cells.separator, &table->cities->distances[from * count + to]))
            return false;
    }
    return true;
}

/* Whether the triangle above the diagonal, or the one below it, holds only this value. */
static bool half_is(const Cities *cities, bool above, Cost value)
{
    for (int a = 0; a < cities->count; a++)
        for (int b = 0; b < a; b++)
            if (distance_between(cities, above ? b : a, above ? a : b) != value)
                return false;
    return true;
}

static bool fill_gaps(Table *table)
{
    Cities *cities = table->cities;
    const bool no_upper = half_is(cities, true, MISSING), no_lower = !no_upper && half_is(cities, false, MISSING);
    if (cities->count > 3 && table->rows[0].cells.row_end == '\n' && !no_upper && !no_lower &&
        half_is(cities, true, 0) != half_is(cities, false, 0))
        return fail_at(
            table->error, table->rows[table->header].cells.at,
            "all the distances on one side of the diagonal are 0; if they mirror the other side, leave them empty");
    for (int from = 0; from < cities->count; from++)
        for (int to = 0; to < cities->count; to++) {
            Cost distance = distance_between(cities, from, to);
            if (from < to ? no_upper : no_lower)
                continue;
            if (distance == MISSING)
                return fail_at(table->error, table->rows[from + table->header].cells.at,
                               "this row lacks the distance from city %d to city %d of %d", from + 1, to + 1,
                               cities->count);
            if (no_upper || no_lower)
                cities->distances[to * cities->count + from] = distance;
        }
    return true;
}

bool matrix_read(Pool *pool, const char *text, Cities *cities, Error *error)
{
    size_t most_rows = strnlen(text, CITIES_MAX) + 1;
    Table table = {pool, cities, error, .rows = pool_take(pool, most_rows, sizeof(Row))};
    if (!table.rows)
        return fail_memory(error);
    if (!list_rows(&table, text))
        return false;
    skip_titles(&table);
    table.decimal_points = has_decimal_points(table.rows[0].cells.at);
    if (table.width <= 3 && table.height > table.width + 1 && table.rows[0].width == table.width)
        return fail_at(error, table.rows[0].cells.at,
                       "%d rows of %d cells are no matrix of distances; give coordinates as a TSPLIB file, or as "
                       "`EUC_2D 0,0 3,0 0,4`",
                       table.height, table.width);
    find_names(&table);
    if (may_be_numbered(&table))
        return fail_at(
            error, table.rows[0].cells.at,
            "this row may hold the cities' numbers or distances; fill the diagonal with 0 to tell them apart");
    if (!cities_set_count(cities, table.height - table.header, table.rows[table.height - 1].cells.at, error) ||
        !cities_take_distances(pool, cities, error))
        return false;
    if ((table.header || table.labels) && !(cities->names = pool_take(pool, (size_t)cities->count, sizeof(char *))))
        return fail_memory(error);
    if (table.header && !read_header(&table))
        return false;
    for (int from = 0; from < cities->count; from++)
        if (!read_row(&table, from))
            return false;
    if (!fill_gaps(&table))
        return false;
    cities_settle(cities);
    return true;
}

static void write_name(const char *name, Text *text)
{
    bool quoted = name[strcspn(name, " ,;/\"#[:")] != '\0';
    if (quoted)
        text_char(text, '"');
    for (; *name; name++)
        text_add(text, *name == '"' ? "\"\"" : name, 1 + (*name == '"'));
    if (quoted)
        text_char(text, '"');
}

void matrix_write(const Cities *cities, Text *text)
{
    for (int city = 0; cities->names && city < cities->count; city++) {
        write_name(cities->names[city], text);
        text_printf(text, city + 1 < cities->count ? "," : " / ");
    }
    for (int from = 0; from < cities->count; from++)
        for (int to = 0; to < cities->count; to++) {
            const char *gap = to > 0 ? "," : from > 0 ? " / " : "";
            NumberText number = format_decimal(distance_between(cities, from, to), cities->decimals);
            text_add(text, gap, strlen(gap));
            text_add(text, number.text, strlen(number.text));
        }
}
