/* Telling the text forms apart, and the canonical ones: a metric and points, as in `EUC_2D 0,0 3,4 6,0`, or a matrix.
 */
#include "domains/tsp/cities.h"

#include <strings.h>

const Option tsp_form_option = {
    .name = "form",
    .type = OPTION_CHOICE,
    .role = ROLE_SOURCE,
    .choices = (const char *const[]){"matrix", "triangle", "coordinates", "edges", NULL},
    .help = "what a table holds, where that is in doubt; `triangle` is half a matrix without its diagonal"};

const Option tsp_distances_option = {
    .name = "distances",
    .type = OPTION_CHOICE,
    .role = ROLE_SOURCE,
    .choices = (const char *const[]){"rounded", "unrounded", NULL},
    .help = "between points; by default unrounded for a list of coordinates, and else rounded as in TSPLIB"};

static const char point_gaps[] = " \t\r\n,;:/()";

/* Returns what follows the name of a metric, or NULL. */
static const char *scan_metric(const char *text, Metric *metric)
{
    for (Metric known = METRIC_EUC_2D; metric_names[known]; known++) {
        size_t length = strlen(metric_names[known]);
        if (strncasecmp(text, metric_names[known], length) != 0 || (text[length] != ' ' && text[length] != ':'))
            continue;
        const char *first = text + length + strspn(text + length, point_gaps);
        if (decimal_scan(first, '.', &(Decimal){0}) || strncmp(first, "city,x,y /", strlen("city,x,y /")) == 0) {
            *metric = known;
            return first;
        }
    }
    return NULL;
}

static bool points_read(CitiesReader *reader, const char *text)
{
    Cities *cities = reader->cities;
    int64_t numbers = 0;
    for (const char *at = text; *(at += strspn(at, point_gaps)); at += strcspn(at, point_gaps))
        numbers++;
    if (numbers % 2 != 0)
        return fail_at(reader->error, text + strlen(text), "the last point has an x but no y");
    if (!cities_set_count(reader, numbers / 2, text))
        return false;
    cities->points = pool_take(reader->pool, (size_t)cities->count, sizeof(Location));
    if (!cities->points)
        return fail_memory(reader->error);
    const char *at = text;
    for (int i = 0; i < numbers; i++) {
        at += strspn(at, point_gaps);
        Decimal number;
        const char *end = decimal_scan(at, '.', &number);
        if (end != at + strcspn(at, point_gaps))
            return fail_at(reader->error, at, "expected a coordinate, not \"%.*s\"", word_length(at), at);
        if (!take_coordinate(number, i % 2 ? &cities->points[i / 2].y : &cities->points[i / 2].x, at, reader->error))
            return false;
        at = end;
    }
    return cities_measure(reader, text);
}

Model *cities_read_with(Pool *pool, const char *text, const Settings *options, Error *error)
{
    Cities *cities = pool_take(pool, 1, sizeof *cities);
    if (!cities) {
        fail_memory(error);
        return NULL;
    }
    CitiesReader reader = {pool,  {.engine = pool->engine},           cities,
                           error, options ? options : &(Settings){0}, .from_user = options};

    const char *start = text + strspn(text, " \t\r\n"), *points = scan_metric(start, &cities->metric);
    bool read = points && *points != 'c'              ? points_read(&reader, points)
                : !points && looks_like_tsplib(start) ? tsplib_read(&reader, start)
                                                      : cities_read_table(&reader, points ? points : text);
    pool_release(&reader.work);
    return read ? &cities->base : NULL;
}

Model *cities_read(Pool *pool, const char *text, Error *error)
{
    return cities_read_with(pool, text, NULL, error);
}

static void write_quoted(const char *name, Text *text)
{
    bool quoted = name[strcspn(name, " ,;/\"#[:|")] != '\0' || strchr("%({", *name) || strncmp(name, "sep=", 4) == 0;
    if (quoted)
        text_char(text, '"');
    for (; *name; name++)
        text_add(text, *name == '"' ? "\"\"" : name, 1 + (*name == '"'));
    if (quoted)
        text_char(text, '"');
}

static void write_matrix(const Cities *cities, Text *text)
{
    for (int city = 0; cities->names && city < cities->count; city++) {
        write_quoted(cities->names[city], text);
        text_printf(text, city + 1 < cities->count ? "," : " / ");
    }
    for (int from = 0; from < cities->count; from++)
        for (int to = 0; to < cities->count; to++) {
            const char *gap = to > 0 ? "," : from > 0 ? " / " : "";
            NumberText number = has_road(cities, from, to)
                                    ? format_decimal(distance_between(cities, from, to), cities->decimals)
                                    : (NumberText){"inf"};
            text_add(text, gap, strlen(gap));
            text_add(text, number.text, strlen(number.text));
        }
}

void cities_write(const Model *model, Text *text)
{
    const Cities *cities = (const Cities *)model;
    if (cities->metric == METRIC_EXPLICIT) {
        write_matrix(cities, text);
        return;
    }
    text_printf(text, "%s%s", metric_names[cities->metric], cities->names ? " city,x,y" : "");
    for (int city = 0; city < cities->count; city++) {
        if (cities->names) {
            text_printf(text, " / ");
            write_quoted(cities->names[city], text);
        }
        text_printf(text, "%c%s,%s", cities->names ? ',' : ' ',
                    format_decimal(cities->points[city].x, FINE_DECIMALS).text,
                    format_decimal(cities->points[city].y, FINE_DECIMALS).text);
    }
}

void cities_write_name(const Cities *cities, int city, Text *text)
{
    if (cities->names)
        text_printf(text, "%s", cities->names[city]);
    else
        text_integer(text, city + 1);
}
