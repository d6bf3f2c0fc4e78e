/* The cities and the distances between them, and the texts that they are read from. */
#pragma once

#include "core/domain.h"
#include "core/sheet.h"

enum { CITIES_MAX = 2000 };

/* Coordinates are kept in billionths. */
enum { FINE_DECIMALS = 9 };
#define FINE_ONE INT64_C(1000000000)

typedef struct Location {
    int64_t x, y; /* in billionths; on the earth, x is the latitude */
} Location;

/* Of a point in GEO's DDD.MM. */
Location in_decimal_degrees(Location point);

/* TSPLIB's EDGE_WEIGHT_TYPE, and two that do not round: on the plane, and in km between points in decimal degrees. */
typedef enum Metric {
    METRIC_EXPLICIT,
    METRIC_EUC_2D,
    METRIC_CEIL_2D,
    METRIC_ATT,
    METRIC_GEO,
    METRIC_EXACT_2D,
    METRIC_EXACT_GEO
} Metric;
extern const char *const metric_names[];

typedef struct Cities {
    Model base;
    int count;
    Metric metric;
    Location *points;   /* may be NULL under METRIC_EXPLICIT, where they serve only for drawing */
    const char **names; /* NULL: cities go by their numbers, from 1 */
    Cost *distances;    /* [from * count + to], with 0 on the diagonal */
    Cost unit, longest; /* of the roads that exist */
    /* What `distances` holds where there is no road: more than any road, so that bounds keep away from it. No bound
     * can be wrong for it, since no tour pays it. It is 0 when every road exists. */
    Cost no_road;
    int decimals; /* of the unit */
    bool symmetric;
} Cities;

static inline Cost distance_between(const Cities *cities, int from, int to)
{
    return cities->distances[from * cities->count + to];
}

static inline bool has_road(const Cities *cities, int from, int to)
{
    return distance_between(cities, from, to) <= cities->longest;
}

/* ---- Reading ---- */

enum { FORM_MATRIX, FORM_TRIANGLE, FORM_COORDINATES, FORM_EDGES };
enum { DISTANCES_ROUNDED, DISTANCES_UNROUNDED };
extern const Option tsp_form_option, tsp_distances_option;

typedef struct CitiesReader {
    Pool *pool, work;
    Cities *cities;
    Error *error;
    const Settings *options;
    /* A canonical text must read back as it was stored, so a few doubts are raised only about users' own. */
    bool from_user;
    Decimal *typed; /* the distances, until their unit is known; see cities_take_typed */
} CitiesReader;

/* `options` is NULL for a text that may be canonical. */
Model *cities_read_with(Pool *pool, const char *text, const Settings *options, Error *error);
Model *cities_read(Pool *pool, const char *text, Error *error);
void cities_write(const Model *model, Text *text);
void cities_write_name(const Cities *cities, int city, Text *text);

bool looks_like_tsplib(const char *text);
bool tsplib_read(CitiesReader *reader, const char *text);
/* A matrix, a list of coordinates, or a list of roads. */
bool cities_read_table(CitiesReader *reader, const char *text);
bool cities_read_coordinates(CitiesReader *reader, Sheet *sheet);
bool cities_read_roads(CitiesReader *reader, Sheet *sheet);
/* These take the header, if they find it. */
bool has_coordinate_headings(Sheet *sheet);
bool has_road_headings(Sheet *sheet);

/* The length of the word at `at`, cut short enough to quote in a message. */
int word_length(const char *at);

/* Each of these names `at` when it fails. */
bool cities_set_count(CitiesReader *reader, int64_t count, const char *at);
bool cities_set_name(CitiesReader *reader, int city, const char *name, const char *at);
bool cities_set_distance(CitiesReader *reader, int from, int to, Decimal distance, const char *at);
bool take_coordinate(Decimal number, int64_t *fine, const char *at, Error *error);
/* Turns the typed distances into whole numbers, and fills in what follows from them. */
bool cities_settle(CitiesReader *reader, const char *at);
/* Makes the distances from the points, by the metric as the option `distances` changes it. */
bool cities_measure(CitiesReader *reader, const char *at);

/* Makes room for the typed distances, with no road anywhere. */
bool cities_take_typed(CitiesReader *reader);
#define NO_ROAD ((Decimal){.digits = -1})
bool cities_take_distances(CitiesReader *reader);
/* Fills in what follows from the distances, of which a negative one is a missing road. */
void cities_finish(Cities *cities);
