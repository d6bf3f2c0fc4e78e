/* From the numbers in a text to whole-number distances. */
#include "core/cost_unit.h"
#include "domains/tsp/cities.h"

enum { COORDINATE_MAX = 500000000, QUOTED_MAX = 40, NAME_BYTES_MAX = 200 };

int word_length(const char *at)
{
    size_t length = strcspn(at, " \t\r\n");
    if (length > QUOTED_MAX)
        for (length = QUOTED_MAX; length > 0 && (at[length] & 0xC0) == 0x80;)
            length--;
    return (int)length;
}

bool cities_set_count(CitiesReader *reader, int64_t count, const char *at)
{
    if (count < 2 || count > CITIES_MAX)
        return fail_at(reader->error, at, "a tour takes from 2 to %d cities, not %lld", CITIES_MAX, (long long)count);
    reader->cities->count = (int)count;
    return true;
}

bool cities_set_name(CitiesReader *reader, int city, const char *name, const char *at)
{
    Cities *cities = reader->cities;
    /* Control characters become spaces, which would not be read back at a name's ends. */
    while (*name && (unsigned char)*name <= ' ')
        name++;
    size_t length = strlen(name);
    while (length > 0 && (unsigned char)name[length - 1] <= ' ')
        length--;
    if (length == 0 || length > NAME_BYTES_MAX)
        return fail_at(reader->error, at, "a city's name takes from 1 to %d bytes", NAME_BYTES_MAX);
    if (!cities->names)
        cities->names = (const char **)pool_take(reader->pool, (size_t)cities->count, sizeof(char *));
    char *copy = cities->names ? pool_take(reader->pool, length + 1, 1) : NULL;
    if (!copy)
        return fail_memory(reader->error);
    for (size_t i = 0; i < length; i++)
        copy[i] = (char)((unsigned char)name[i] < ' ' ? ' ' : name[i]);
    for (int other = 0; other < city; other++)
        if (strcmp(cities->names[other], copy) == 0)
            return fail_at(reader->error, at, "two cities are named \"%s\"", copy);
    cities->names[city] = copy;
    return true;
}

bool cities_take_typed(CitiesReader *reader)
{
    const int count = reader->cities->count;
    if (!(reader->typed = pool_take(&reader->work, (size_t)count * (size_t)count, sizeof(Decimal))))
        return fail_memory(reader->error);
    for (int i = 0; i < count * count; i++)
        reader->typed[i] = i % (count + 1) == 0 ? (Decimal){0} : NO_ROAD;
    return true;
}

bool cities_set_distance(CitiesReader *reader, int from, int to, Decimal distance, const char *at)
{
    if (distance.digits < 0)
        return fail_at(reader->error, at, "a distance cannot be negative; where there is no road, write inf");
    reader->typed[from * reader->cities->count + to] = distance;
    return true;
}

bool take_coordinate(Decimal number, int64_t *fine, const char *at, Error *error)
{
    *fine = decimal_rounded(number, FINE_DECIMALS);
    return (*fine >= -COORDINATE_MAX * FINE_ONE && *fine <= COORDINATE_MAX * FINE_ONE) ||
           fail_at(error, at, "a coordinate lies between -%d and %d", COORDINATE_MAX, COORDINATE_MAX);
}

bool cities_take_distances(CitiesReader *reader)
{
    Cities *cities = reader->cities;
    cities->distances = pool_take(reader->pool, (size_t)cities->count * (size_t)cities->count, sizeof(Cost));
    return cities->distances || fail_memory(reader->error);
}

void cities_finish(Cities *cities)
{
    const int count = cities->count;
    Cost *distances = cities->distances;
    for (int i = 0; i < count * count; i++)
        cities->longest = distances[i] > cities->longest ? distances[i] : cities->longest;
    const Cost past_any_tour = cities->longest * count + 1;
    for (int i = 0; i < count * count; i++)
        if (distances[i] < 0)
            distances[i] = cities->no_road = past_any_tour < COST_MAX ? past_any_tour : COST_MAX;
    cities->unit = decimal_rounded((Decimal){.digits = 1}, cities->decimals);
    cities->symmetric = true;
    for (int from = 0; from < count; from++)
        for (int to = 0; to < from; to++)
            cities->symmetric &= distance_between(cities, from, to) == distance_between(cities, to, from);
}

typedef struct Extent {
    Decimal longest;
    int count;
} Extent;

static bool tours_fit(void *context, int decimals, Cost limit)
{
    const Extent *extent = context;
    Cost longest = decimal_rounded(extent->longest, decimals);
    return longest < COST_MAX && longest < limit / extent->count;
}

/* Takes the roads of the largest cost away, if no best tour can have one: there is a tour without them, and it costs
 * less than any of them. Such a tour exists if every city keeps at least count / 2 roads out and as many in
 * (Ghouila-Houri, 1960). */
static bool drop_needless_roads(CitiesReader *reader, double largest)
{
    const int count = reader->cities->count;
    Decimal *typed = reader->typed;
    for (int city = 0; city < count; city++) {
        int kept[2] = {0};
        for (int i = 0; i < 2 * count; i++) {
            const int other = i / 2;
            const Decimal road = typed[i % 2 ? other * count + city : city * count + other];
            if (other == city || road.digits < 0 || decimal_value(road) == largest)
                continue;
            if (decimal_value(road) * (count + 1) >= largest)
                return false;
            kept[i % 2]++;
        }
        if (2 * kept[0] < count || 2 * kept[1] < count)
            return false;
    }
    for (int i = 0; i < count * count; i++)
        typed[i] = decimal_value(typed[i]) == largest ? NO_ROAD : typed[i];
    return true;
}

bool cities_settle(CitiesReader *reader, const char *at)
{
    Cities *cities = reader->cities;
    const int cells = cities->count * cities->count;
    CostSurvey survey = {0};
    CostChanges changes;
    if (!cost_changes_read(reader->options, &changes, reader->error))
        return false;
    for (int i = 0; i < cells; i++) {
        Decimal *distance = &reader->typed[i];
        if (changes.any && distance->digits > 0 && !cost_change(&changes, distance))
            *distance = NO_ROAD;
        if (distance->digits > 0)
            survey_cost(&survey, *distance, at);
    }
    if (!survey_choose(&survey, tours_fit, &(Extent){survey.largest, cities->count}, &cities->decimals, reader->error))
        return drop_needless_roads(reader, decimal_value(survey.largest)) && cities_settle(reader, at);
    if (!cities_take_distances(reader))
        return false;
    for (int i = 0; i < cells; i++)
        cities->distances[i] = reader->typed[i].digits < 0 ? -1 : decimal_rounded(reader->typed[i], cities->decimals);
    cities_finish(cities);
    return true;
}
