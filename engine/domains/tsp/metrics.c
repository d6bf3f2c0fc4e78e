/* Distances between points. */
#include <math.h>

#include "domains/tsp/cities.h"

const char *const metric_names[] = {"EXPLICIT", "EUC_2D", "CEIL_2D", "ATT", "GEO", "EXACT_2D", "EXACT_GEO", NULL};

static double real(int64_t fine)
{
    return (double)fine / (double)FINE_ONE;
}

/* Of DDD.MM. The degrees are truncated and pi is cut short, as they were for the published optima. */
static double radians(int64_t fine)
{
    return 3.141592 * (real(fine - fine % FINE_ONE) + 5.0 * real(fine % FINE_ONE) / 3.0) / 180.0;
}

static double tsplib_over_the_earth(Location a, Location b)
{
    const double radius = 6378.388;
    double q1 = cos(radians(a.y) - radians(b.y)), q2 = cos(radians(a.x) - radians(b.x)),
           q3 = cos(radians(a.x) + radians(b.x));
    return floor(radius * acos(fmax(-1, fmin(1, 0.5 * ((1.0 + q1) * q2 - (1.0 - q1) * q3)))) + 1.0);
}

/* The haversine formula, on a sphere of the earth's mean radius. */
static double over_the_earth(Location a, Location b)
{
    const double radius = 6371, degree = M_PI / 180;
    double north = sin(real(a.x - b.x) * degree / 2), east = sin(real(a.y - b.y) * degree / 2);
    double square = north * north + cos(real(a.x) * degree) * cos(real(b.x) * degree) * east * east;
    return 2 * radius * asin(sqrt(fmax(0, fmin(1, square))));
}

static double measure(Metric metric, Location a, Location b)
{
    double dx = real(a.x) - real(b.x), dy = real(a.y) - real(b.y), square = dx * dx + dy * dy;
    switch (metric) {
    case METRIC_EUC_2D:
        return floor(sqrt(square) + 0.5);
    case METRIC_CEIL_2D:
        return ceil(sqrt(square));
    case METRIC_ATT:
        return ceil(sqrt(square / 10.0));
    case METRIC_GEO:
        return tsplib_over_the_earth(a, b);
    case METRIC_EXACT_GEO:
        return over_the_earth(a, b);
    default:
        return hypot(real(a.x - b.x), real(a.y - b.y));
    }
}

static bool check_latitudes(const CitiesReader *reader, const char *at)
{
    const Cities *cities = reader->cities;
    for (int city = 0; city < cities->count; city++)
        if (fabs(real(cities->points[city].x)) > 90)
            return fail_at(
                reader->error, at,
                "city %d has the latitude %s, but a latitude is at most 90. Are latitude and longitude swapped?%s",
                city + 1, format_decimal(cities->points[city].x, FINE_DECIMALS).text,
                cities->metric == METRIC_GEO ? " GEO takes the latitude first" : "");
    return true;
}

/* Rounding leaves little of a distance below these. ATT's are the straight lines over the root of 10, rounded up. */
static const double least_kept[] = {[METRIC_EUC_2D] = 0.5, [METRIC_CEIL_2D] = 1, [METRIC_ATT] = 2, [METRIC_GEO] = 1};

Location in_decimal_degrees(Location point)
{
    return (Location){point.x + point.x % FINE_ONE * 2 / 3, point.y + point.y % FINE_ONE * 2 / 3};
}

static double before_rounding(Metric metric, Location a, Location b)
{
    if (metric == METRIC_GEO)
        return over_the_earth(in_decimal_degrees(a), in_decimal_degrees(b));
    const double dx = real(a.x - b.x), dy = real(a.y - b.y);
    return sqrt(dx * dx + dy * dy) / (metric == METRIC_ATT ? sqrt(10) : 1);
}

/* Among points in a unit square, half of the distances are below 0.5. */
static bool check_rounding(const CitiesReader *reader, const char *at)
{
    const Cities *cities = reader->cities;
    const int pairs = cities->count * (cities->count - 1) / 2;
    int apart = 0, lost = 0;
    /* It can stop once three quarters of all distances are kept. */
    for (int a = 0; a < cities->count && 4 * (apart - lost) < 3 * pairs; a++)
        for (int b = 0; b < a; b++) {
            double distance = before_rounding(cities->metric, cities->points[a], cities->points[b]);
            apart += distance > 0;
            lost += distance > 0 && distance < least_kept[cities->metric];
        }
    return 4 * lost <= apart ||
           fail_at(reader->error, at,
                   "%s rounds each distance to a whole number, and %d of these %d are less than %g. Add "
                   "-o distances=unrounded to %s, or -o distances=rounded to round them anyway",
                   metric_names[cities->metric], lost, apart, least_kept[cities->metric],
                   cities->metric == METRIC_ATT ? "take the straight lines between the points"
                                                : "keep them as they are");
}

static bool choose_metric(const CitiesReader *reader, const char *at)
{
    Cities *cities = reader->cities;
    const int64_t chosen = setting_number(reader->options, &tsp_distances_option);
    const bool rounds = cities->metric < METRIC_EXACT_2D;
    if ((cities->metric == METRIC_EXACT_GEO || (cities->metric == METRIC_GEO && reader->from_user)) &&
        !check_latitudes(reader, at))
        return false;
    if (chosen == DISTANCES_UNROUNDED && rounds) {
        for (int city = 0; cities->metric == METRIC_GEO && city < cities->count; city++)
            cities->points[city] = in_decimal_degrees(cities->points[city]);
        cities->metric = cities->metric == METRIC_GEO ? METRIC_EXACT_GEO : METRIC_EXACT_2D;
    } else if (chosen == DISTANCES_ROUNDED && cities->metric == METRIC_EXACT_GEO) {
        return fail_at(reader->error, at, "distances=rounded is for points on a plane, but these are under EXACT_GEO");
    } else if (chosen == DISTANCES_ROUNDED && !rounds) {
        cities->metric = METRIC_EUC_2D;
    }
    return !rounds || chosen >= 0 || !reader->from_user || check_rounding(reader, at);
}

/* As many of nine decimals as fit. The first city is at least half as far from some city as any two are apart. */
static int unrounded_decimals(const Cities *cities)
{
    enum { FEWEST_USUAL = 6 };
    double reach = 0;
    for (int city = 1; city < cities->count; city++)
        reach = fmax(reach, 2 * measure(cities->metric, cities->points[0], cities->points[city]));
    int decimals = FINE_DECIMALS;
    while (reach * pow(10, decimals) * (decimals > FEWEST_USUAL ? cities->count : 4) >= (double)COST_MAX)
        decimals--;
    return decimals;
}

bool cities_measure(CitiesReader *reader, const char *at)
{
    Cities *cities = reader->cities;
    if (!choose_metric(reader, at) || !cities_take_distances(reader))
        return false;
    cities->decimals = cities->metric >= METRIC_EXACT_2D ? unrounded_decimals(cities) : 0;
    const double unit = pow(10, cities->decimals);
    for (int a = 0; a < cities->count; a++)
        for (int b = 0; b < a; b++)
            cities->distances[a * cities->count + b] = cities->distances[b * cities->count + a] =
                (Cost)(unit * measure(cities->metric, cities->points[a], cities->points[b]) + 0.5);
    cities_finish(cities);
    return true;
}
