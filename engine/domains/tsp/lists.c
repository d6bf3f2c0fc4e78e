/* Tables with a row for each city and its coordinates, or for each road. */
#include "core/edge_columns.h"
#include "core/matrix.h"
#include "domains/tsp/cities.h"

/* The cities of a matrix may be named x and y, or Start and End. Its diagonal gives it away. */
static bool is_matrix(const Sheet *headed)
{
    if (headed->height < 2)
        return false;
    const Sheet whole = sheet_with_header(headed);
    const Matrix matrix = matrix_of(&whole);
    return matrix.square && matrix.header && matrix_has_diagonal(&matrix);
}

bool has_coordinate_headings(Sheet *sheet)
{
    Sheet headed = *sheet;
    if (!sheet_find_header(&headed, X_HEADINGS) && !sheet_find_header(&headed, LONGITUDE_HEADINGS))
        return false;
    if ((sheet_column(&headed, Y_HEADINGS) < 0 && sheet_column(&headed, LATITUDE_HEADINGS) < 0) || is_matrix(&headed))
        return false;
    *sheet = headed;
    return true;
}

static bool read_coordinate(CitiesReader *reader, const Sheet *sheet, int city, int column, int64_t *fine)
{
    const SheetRow *row = &sheet->rows[city];
    Decimal number;
    return sheet_number(sheet, row, column, "a coordinate", &number, reader->error) &&
           take_coordinate(number, fine, sheet_at(sheet, row, column), reader->error);
}

bool cities_read_coordinates(CitiesReader *reader, Sheet *sheet)
{
    Cities *cities = reader->cities;
    const char *at = sheet_at(sheet, sheet->header.count ? &sheet->header : sheet->rows, 0);
    int x = sheet->width - 2, y = sheet->width - 1, name = sheet->width - 3;
    bool on_earth = false;
    if (!is_number(sheet_cell(sheet, sheet->rows, y)) && name == 0)
        x = 0, y = 1, name = 2;
    if (sheet->header.count) {
        x = sheet_column(sheet, X_HEADINGS), y = sheet_column(sheet, Y_HEADINGS);
        if ((on_earth = x < 0 || y < 0))
            x = sheet_column(sheet, LATITUDE_HEADINGS), y = sheet_column(sheet, LONGITUDE_HEADINGS);
        name = sheet_column(sheet, NODE_HEADINGS);
        name = name < 0 && x > 0 && y > 0 && *sheet_cell(sheet, &sheet->header, 0) ? 0 : name;
    }
    if (x < 0 || y < 0 || (sheet->header.count ? sheet_column(sheet, HEADINGS("z")) >= 0 : sheet->width > 3))
        return fail_at(reader->error, at, "a city has two coordinates: head them x and y, or latitude and longitude");
    if (!sheet->header.count && cities->metric == METRIC_EXPLICIT &&
        text_says(sheet->text, at, HEADINGS("latitude", "lat_", "lat,", "lat;", "lat ", "lat\t", "lat\n", "纬")))
        return fail_at(reader->error, sheet->text,
                       "these may be degrees on the earth, or points on a plane. Head their columns latitude and "
                       "longitude for the first, or x and y for the second");
    if (!cities_set_count(reader, sheet->height, at))
        return false;
    if (cities->metric == METRIC_EXPLICIT)
        cities->metric = on_earth ? METRIC_EXACT_GEO : METRIC_EXACT_2D;
    if (!(cities->points = pool_take(reader->pool, (size_t)cities->count, sizeof(Location))))
        return fail_memory(reader->error);
    /* Cities numbered from 1 in order need no names. */
    bool named = name >= 0 && !sheet_numbers_rows(sheet, name);
    for (int city = 0; city < cities->count; city++) {
        const SheetRow *row = &sheet->rows[city];
        if (!sheet_check_width(sheet, row, reader->error) ||
            !read_coordinate(reader, sheet, city, x, &cities->points[city].x) ||
            !read_coordinate(reader, sheet, city, y, &cities->points[city].y) ||
            (named && !cities_set_name(reader, city, sheet_cell(sheet, row, name), sheet_at(sheet, row, name))))
            return false;
    }
    return cities_measure(reader, at);
}

bool has_road_headings(Sheet *sheet)
{
    Sheet headed = *sheet;
    if (!edge_header_find(&headed, &(Settings){0}) || headed.height < 1 || is_matrix(&headed))
        return false;
    *sheet = headed;
    return true;
}

typedef struct Roads {
    const Sheet *sheet;
    EdgeColumns columns;
    const char *names[CITIES_MAX + 1];
    int count;
} Roads;

/* A name that is new gets the next number, up to one too many. */
static int city_named(Roads *roads, const SheetRow *row, int column)
{
    const char *name = sheet_cell(roads->sheet, row, column);
    int city = 0;
    while (city < roads->count && strcmp(roads->names[city], name) != 0)
        city++;
    if (city == roads->count && city <= CITIES_MAX)
        roads->names[roads->count++] = name;
    return city;
}

static bool read_road(CitiesReader *reader, Roads *roads, const SheetRow *row, Direction stated)
{
    const Sheet *sheet = roads->sheet;
    const int count = roads->count;
    const int from = city_named(roads, row, roads->columns.from), to = city_named(roads, row, roads->columns.to);
    EdgeRow edge;
    if (!edge_read(sheet, row, &roads->columns, &edge, reader->error))
        return false;
    Direction direction = edge.direction != DIRECTION_UNSTATED ? edge.direction : stated;
    for (int back = 0; back < 2 && from != to; back++) {
        if (back && edge.back_exists)
            edge.cost = edge.back;
        else if (!edge.exists || direction == (back ? DIRECTION_ONE_WAY : DIRECTION_REVERSED))
            continue;
        Decimal *kept = &reader->typed[back ? to * count + from : from * count + to];
        if (kept->digits >= 0 && decimal_value(*kept) != decimal_value(edge.cost))
            return fail_at(reader->error, sheet_at(sheet, row, 0),
                           "the road between %.60s and %.60s is listed twice, at %s and at %s. If the roads are "
                           "one-way, start the file with the line \"# directed\"",
                           roads->names[from], roads->names[to], decimal_text(*kept).text,
                           decimal_text(edge.cost).text);
        *kept = edge.cost;
    }
    return true;
}

static bool check_direction_hint(const CitiesReader *reader, const Roads *roads)
{
    const Sheet *sheet = roads->sheet;
    const char *hint = direction_hint(sheet);
    return !hint || roads->columns.direction >= 0 || roads->columns.back >= 0 ||
           fail_at(reader->error, sheet_at(sheet, sheet->rows, 0),
                   "the file says \"%s\", so the roads may be one-way or two-way. Say which with a first line "
                   "\"# directed\" or \"# undirected\"",
                   hint);
}

bool cities_read_roads(CitiesReader *reader, Sheet *sheet)
{
    Roads roads = {.sheet = sheet};
    const SheetRow *end = sheet->rows + sheet->height;
    const char *at = sheet_at(sheet, sheet->rows, 0);
    if (!edge_columns_find(sheet, reader->options, &roads.columns, reader->error))
        return false;
    for (const SheetRow *row = sheet->rows; row < end && roads.count <= CITIES_MAX; row++) {
        city_named(&roads, row, roads.columns.from);
        city_named(&roads, row, roads.columns.to);
    }
    if (!cities_set_count(reader, roads.count, at) || !cities_take_typed(reader))
        return false;
    const Direction stated = direction_stated(sheet);
    for (const SheetRow *row = sheet->rows; row < end; row++)
        if (!read_road(reader, &roads, row, stated))
            return false;
    if (stated == DIRECTION_UNSTATED && !check_direction_hint(reader, &roads))
        return false;
    for (int city = 0; city < roads.count; city++)
        if (!cities_set_name(reader, city, roads.names[city], at))
            return false;
    return cities_settle(reader, at);
}
