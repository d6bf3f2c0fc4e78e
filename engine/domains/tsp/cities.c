/* Telling the text forms apart, and the shortest of them: a metric and points, as in `EUC_2D 0,0 3,4 6,0`. */
#include "domains/tsp/cities.h"

#include <strings.h>

#include "core/numbers.h"

static const char point_gaps[] = " \t\r\n,;:/()";

/* Returns what follows the name of a metric, or NULL. */
static const char *scan_metric(const char *text, Metric *metric)
{
    for (Metric known = METRIC_EUC_2D; metric_names[known]; known++) {
        size_t length = strlen(metric_names[known]);
        int64_t number;
        if (strncasecmp(text, metric_names[known], length) == 0 && (text[length] == ' ' || text[length] == ':') &&
            scan_fine(text + length + strspn(text + length, point_gaps), '.', &number)) {
            *metric = known;
            return text + length;
        }
    }
    return NULL;
}

static bool points_read(Pool *pool, const char *text, Cities *cities, Error *error)
{
    int64_t numbers = 0;
    for (const char *at = text; *(at += strspn(at, point_gaps)); at += strcspn(at, point_gaps))
        numbers++;
    if (numbers % 2 != 0)
        return fail_at(error, text + strlen(text), "the last point has an x but no y");
    if (!cities_set_count(cities, numbers / 2, text, error))
        return false;
    cities->points = pool_take(pool, (size_t)cities->count, sizeof(Point));
    if (!cities->points)
        return fail_memory(error);
    for (int i = 0; i < numbers; i++) {
        int64_t *coordinate = i % 2 ? &cities->points[i / 2].y : &cities->points[i / 2].x;
        text += strspn(text, point_gaps);
        const char *end = scan_fine(text, '.', coordinate);
        if (end != text + strcspn(text, point_gaps))
            return fail_at(error, text, "expected a coordinate, not \"%.*s\"", word_length(text), text);
        if (!check_coordinate(*coordinate, text, error))
            return false;
        text = end;
    }
    return cities_measure(pool, cities, error);
}

Model *cities_read(Pool *pool, const char *text, Error *error)
{
    Cities *cities = pool_take(pool, 1, sizeof *cities);
    if (!cities) {
        fail_memory(error);
        return NULL;
    }
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0)
        text += 3;
    const char *start = text + strspn(text, " \t\r\n"), *points = scan_metric(start, &cities->metric);
    bool read = points                     ? points_read(pool, points, cities, error)
                : looks_like_tsplib(start) ? tsplib_read(pool, start, cities, error)
                                           : matrix_read(pool, text, cities, error);
    return read ? &cities->base : NULL;
}

void cities_write(const Model *model, Text *text)
{
    const Cities *cities = (const Cities *)model;
    if (cities->metric == METRIC_EXPLICIT) {
        matrix_write(cities, text);
        return;
    }
    text_printf(text, "%s", metric_names[cities->metric]);
    for (int city = 0; city < cities->count; city++)
        text_printf(text, " %s,%s", format_decimal(cities->points[city].x, FINE_DECIMALS).text,
                    format_decimal(cities->points[city].y, FINE_DECIMALS).text);
}

void cities_write_name(const Cities *cities, int city, Text *text)
{
    if (cities->names)
        text_printf(text, "%s", cities->names[city]);
    else
        text_integer(text, city + 1);
}
