/* From the numbers in a text to whole-number distances. */
#include <math.h>

#include "domains/tsp/cities.h"

enum { COORDINATE_MAX = 500000000, QUOTED_MAX = 40 };

const char *const metric_names[] = {"EXPLICIT", "EUC_2D", "CEIL_2D", "ATT", "GEO", NULL};

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static const char *scan_power(const char *text, long *power)
{
    const char *at = text + (*text == 'e' || *text == 'E');
    if (at == text || !is_digit(at[*at == '-' || *at == '+']))
        return text;
    long sign = *at == '-' ? -1 : 1, value = 0;
    for (at += !is_digit(*at); is_digit(*at); at++)
        value = value > 10000 ? value : value * 10 + (*at - '0');
    *power += sign * value;
    return at;
}

const char *scan_fine(const char *text, char point, int64_t *fine)
{
    bool negative = *text == '-', seen_digit = false, seen_point = false;
    int64_t value = 0;
    long power = FINE_DECIMALS;
    for (text += negative || *text == '+'; is_digit(*text) || (*text == point && !seen_point); text++) {
        if (*text == point) {
            seen_point = true;
            continue;
        }
        seen_digit = true;
        bool fits = value < INT64_MAX / 10;
        value = fits ? value * 10 + (*text - '0') : value;
        power += !fits - seen_point;
    }
    text = scan_power(text, &power);
    for (; power < 0 && value > 0; power++)
        value = value / 10 + (power == -1 && value % 10 >= 5);
    for (; power > 0 && value > 0 && value < INT64_MAX; power--)
        value = value > INT64_MAX / 10 ? INT64_MAX : value * 10;
    *fine = negative ? -value : value;
    return seen_digit ? text : NULL;
}

int word_length(const char *at)
{
    size_t length = strcspn(at, " \t\r\n");
    if (length > QUOTED_MAX)
        for (length = QUOTED_MAX; length > 0 && (at[length] & 0xC0) == 0x80;)
            length--;
    return (int)length;
}

bool cities_set_count(Cities *cities, int64_t count, const char *at, Error *error)
{
    if (count < 2 || count > CITIES_MAX)
        return fail_at(error, at, "a tour takes from 2 to %d cities, not %lld", CITIES_MAX, (long long)count);
    cities->count = (int)count;
    return true;
}

bool check_distance(int64_t fine, const char *at, Error *error)
{
    if (fine < 0)
        return fail_at(error, at, "a distance cannot be negative");
    return fine <= DISTANCE_MAX * FINE_ONE || fail_at(error, at, "a distance is at most %d", DISTANCE_MAX);
}

bool check_coordinate(int64_t fine, const char *at, Error *error)
{
    return (fine >= -COORDINATE_MAX * FINE_ONE && fine <= COORDINATE_MAX * FINE_ONE) ||
           fail_at(error, at, "a coordinate lies between -%d and %d", COORDINATE_MAX, COORDINATE_MAX);
}

bool cities_take_distances(Pool *pool, Cities *cities, Error *error)
{
    cities->distances = pool_take(pool, (size_t)cities->count * (size_t)cities->count, sizeof(Cost));
    return cities->distances || fail_memory(error);
}

void cities_settle(Cities *cities)
{
    const int count = cities->count;
    Cost *distances = cities->distances, step = FINE_ONE, longest = 0;
    for (int i = 0; i < count * count; i++)
        longest = distances[i] > longest ? distances[i] : longest;
    cities->decimals = 0;
    for (int i = 0; i < count * count; i++)
        for (; distances[i] % step != 0 && longest / (step / 10) < COST_MAX / count; step /= 10)
            cities->decimals++;
    for (int i = 0; i < count * count; i++)
        distances[i] = (distances[i] + step / 2) / step;
    cities->unit = FINE_ONE / step;
    cities->longest = (longest + step / 2) / step;
    cities->symmetric = true;
    for (int from = 0; from < count; from++)
        for (int to = 0; to < from; to++)
            cities->symmetric &= distance_between(cities, from, to) == distance_between(cities, to, from);
}

static double real(int64_t fine)
{
    return (double)fine / (double)FINE_ONE;
}

/* Of DDD.MM. The degrees are truncated and pi is cut short, as they were for the published optima. */
static double radians(int64_t fine)
{
    return 3.141592 * (real(fine - fine % FINE_ONE) + 5.0 * real(fine % FINE_ONE) / 3.0) / 180.0;
}

static Cost over_the_earth(Point a, Point b)
{
    const double radius = 6378.388;
    double q1 = cos(radians(a.y) - radians(b.y)), q2 = cos(radians(a.x) - radians(b.x)),
           q3 = cos(radians(a.x) + radians(b.x));
    return (Cost)(radius * acos(fmax(-1, fmin(1, 0.5 * ((1.0 + q1) * q2 - (1.0 - q1) * q3)))) + 1.0);
}

static Cost measure(Metric metric, Point a, Point b)
{
    if (metric == METRIC_GEO)
        return over_the_earth(a, b);
    double dx = real(a.x) - real(b.x), dy = real(a.y) - real(b.y), square = dx * dx + dy * dy;
    if (metric == METRIC_EUC_2D)
        return (Cost)floor(sqrt(square) + 0.5);
    return (Cost)ceil(sqrt(metric == METRIC_ATT ? square / 10.0 : square));
}

bool cities_measure(Pool *pool, Cities *cities, Error *error)
{
    if (!cities_take_distances(pool, cities, error))
        return false;
    for (int a = 0; a < cities->count; a++)
        for (int b = 0; b < a; b++)
            cities->distances[a * cities->count + b] = cities->distances[b * cities->count + a] =
                FINE_ONE * measure(cities->metric, cities->points[a], cities->points[b]);
    cities_settle(cities);
    return true;
}
