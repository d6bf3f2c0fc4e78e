/* The cities and the distances between them, and the texts that they are read from. */
#pragma once

#include "core/domain.h"

/* Together these keep a tour's length within COST_MAX. */
enum { CITIES_MAX = 2000, DISTANCE_MAX = INT32_MAX };

/* Numbers are read in billionths. */
enum { FINE_DECIMALS = 9 };
#define FINE_ONE INT64_C(1000000000)

typedef struct Point {
    int64_t x, y; /* in billionths */
} Point;

/* TSPLIB's EDGE_WEIGHT_TYPE. */
typedef enum Metric { METRIC_EXPLICIT, METRIC_EUC_2D, METRIC_CEIL_2D, METRIC_ATT, METRIC_GEO } Metric;
extern const char *const metric_names[];

typedef struct Cities {
    Model base;
    int count;
    Metric metric;
    Point *points;      /* may be NULL under METRIC_EXPLICIT, where they serve only for drawing */
    const char **names; /* NULL: cities go by their numbers, from 1 */
    Cost *distances;    /* [from * count + to], with 0 on the diagonal */
    Cost unit, longest;
    int decimals; /* of the unit */
    bool symmetric;
} Cities;

static inline Cost distance_between(const Cities *cities, int from, int to)
{
    return cities->distances[from * cities->count + to];
}

/* Reads a number, rounded to billionths; one too large for that becomes INT64_MAX or its negative. Returns where it
 * ends, or NULL. `point` is the decimal mark. */
const char *scan_fine(const char *text, char point, int64_t *fine);
/* The length of the word at `at`, cut short enough to quote in a message. */
int word_length(const char *at);

/* Each of these names `at` when it fails. */
bool cities_set_count(Cities *cities, int64_t count, const char *at, Error *error);
bool check_distance(int64_t fine, const char *at, Error *error);
bool check_coordinate(int64_t fine, const char *at, Error *error);

bool cities_take_distances(Pool *pool, Cities *cities, Error *error);
/* Turns distances in billionths into the coarsest unit that holds them, and fills in what follows from them. */
void cities_settle(Cities *cities);
/* Makes the distances from the points, and settles them. */
bool cities_measure(Pool *pool, Cities *cities, Error *error);

bool looks_like_tsplib(const char *text);
bool tsplib_read(Pool *pool, const char *text, Cities *cities, Error *error);
bool matrix_read(Pool *pool, const char *text, Cities *cities, Error *error);
void matrix_write(const Cities *cities, Text *text);

Model *cities_read(Pool *pool, const char *text, Error *error);
void cities_write(const Model *model, Text *text);
void cities_write_name(const Cities *cities, int city, Text *text);
