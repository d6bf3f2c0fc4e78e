/* Seeded road networks and queries. Junctions lie near the points of a square lattice, and streets join most
 * neighbours; every eighth row and column is a fast road. */
#include <math.h>

#include "domains/graph/parts.h"

enum { BLOCK = 1000, JITTER = 700, FAST_EVERY = 8, FAST_SPEED = 30, STREET_SPEED = 8, STREET_SPREAD = 7 };

const Option graph_junctions_option = {.name = "junctions",
                                       .type = OPTION_INTEGER,
                                       .role = ROLE_SOURCE,
                                       .default_value = "400",
                                       .min = 2,
                                       .max = 4000000,
                                       .help = "the nodes of a generated road network"};

const Option graph_cost_option = {.name = "cost",
                                  .type = OPTION_CHOICE,
                                  .role = ROLE_SOURCE,
                                  .default_value = "time",
                                  .choices = (const char *const[]){"time", "distance", NULL},
                                  .help = "what a generated road costs: seconds at its speed, or metres"};

typedef struct RoadGenerator {
    uint32_t count, side;
    bool by_time;
    Point *points; /* in metres */
    Random *random;
    Text *text;
} RoadGenerator;

static void lay_road(const RoadGenerator *generator, uint32_t from, uint32_t to, bool fast)
{
    double dx = generator->points[from].x - generator->points[to].x,
           dy = generator->points[from].y - generator->points[to].y;
    int64_t metres = (int64_t)ceil(sqrt(dx * dx + dy * dy));
    int64_t speed = fast ? FAST_SPEED : STREET_SPEED + generator->random->below(generator->random, STREET_SPREAD);
    text_printf(generator->text, ";%u,%u,%lld", from + 1, to + 1,
                (long long)(generator->by_time ? (metres + speed - 1) / speed : metres));
}

/* Each junction is joined to the one on its left, the one above it or both, so all are connected. */
static void lay_roads(const RoadGenerator *generator)
{
    for (uint32_t node = 1; node < generator->count; node++) {
        uint32_t column = node % generator->side, row = node / generator->side,
                 left_out = generator->random->below(generator->random, 5);
        bool fast_row = row % FAST_EVERY == FAST_EVERY / 2, fast_column = column % FAST_EVERY == FAST_EVERY / 2;
        if (column > 0 && (left_out != 0 || row == 0 || fast_row))
            lay_road(generator, node - 1, node, fast_row);
        if (row > 0 && (left_out != 1 || column == 0 || fast_column))
            lay_road(generator, node - generator->side, node, fast_column);
    }
}

static bool write_town(const Recipe *recipe, Random *random, Text *text, Error *error)
{
    RoadGenerator generator = {.count = (uint32_t)setting_number(&recipe->options, &graph_junctions_option),
                               .by_time = setting_number(&recipe->options, &graph_cost_option) == 0,
                               .random = random,
                               .text = text};
    if (!(generator.points = engine_zeroed(recipe->engine, generator.count * sizeof(Point))))
        return fail_memory(error);
    while (generator.side * generator.side < generator.count)
        generator.side++;
    text_printf(text, "nodes=%u", generator.count);
    for (uint32_t node = 0; node < generator.count; node++) {
        uint32_t x = node % generator.side * BLOCK + random->below(random, JITTER);
        uint32_t y = node / generator.side * BLOCK + random->below(random, JITTER);
        generator.points[node] = (Point){x, y};
        text_printf(text, ";%u,x=%u,y=%u", node + 1, x, y);
    }
    lay_roads(&generator);
    engine_free(recipe->engine, generator.points, generator.count * sizeof(Point));
    return !text->failed || fail_memory(error);
}

/* Lists the nodes that the arcs lead to from the sources, those first, and returns how many there are. */
static uint32_t list_reached(const Arcs *arcs, Goals sources, uint32_t *reached, bool *seen)
{
    uint32_t count = 0;
    for (; count < sources.count; count++)
        seen[reached[count] = sources.nodes[count]] = true;
    for (uint32_t taken = 0; taken < count; taken++)
        for (uint32_t i = arcs->first[reached[taken]]; i < arcs->first[reached[taken] + 1]; i++)
            if (!seen[arcs->arcs[i].to]) {
                seen[arcs->arcs[i].to] = true;
                reached[count++] = arcs->arcs[i].to;
            }
    return count;
}

/* The start is any node with a way out, and the goal any other that it reaches; an end that is given stays. */
static bool draw_ends(const Network *network, const Recipe *recipe, Pool *work, Random *random, Text *options,
                      Error *error)
{
    uint32_t start, drawn = NO_NODE;
    Goals goals;
    if (!graph_given_ends(network, &recipe->options, work, &start, &goals, error))
        return false;
    const bool backward = start == NO_NODE && goals.count > 0;
    const Arcs *arcs = !graph_is_directed(network, &recipe->options) ? &network->both
                       : backward                                    ? &network->backward
                                                                     : &network->forward;
    while (!backward && start == NO_NODE && arcs->first[network->count] > 0) {
        uint32_t node = random->below(random, network->count);
        start = arcs->first[node] < arcs->first[node + 1] ? node : NO_NODE;
    }
    uint32_t *reached = pool_take(work, network->count, sizeof *reached);
    bool *seen = pool_take(work, network->count, sizeof *seen);
    if (!reached || !seen)
        return fail_memory(error);
    const Goals sources = backward ? goals : (Goals){&start, start != NO_NODE};
    const uint32_t others = list_reached(arcs, sources, reached, seen) - sources.count;
    if ((backward || goals.count == 0) && others > 0)
        drawn = reached[sources.count + random->below(random, others)];
    bool joined = drawn != NO_NODE;
    for (uint32_t i = 0; i < goals.count && !backward; i++)
        joined |= seen[goals.nodes[i]];
    if (!joined)
        return fail(error, "no query can be drawn on this graph: no path leads from a start to a goal");
    NumberText from, to;
    text_printf(options, "from=%s\nto=%s\n", network_name(network, backward ? drawn : start, &from),
                goals.count > 0 ? setting_text(&recipe->options, &graph_to_option) : network_name(network, drawn, &to));
    return true;
}

static bool draw_query(const Network *network, const Recipe *recipe, Random *random, Text *options, Error *error)
{
    Pool work = {.engine = recipe->engine};
    bool drawn = draw_ends(network, recipe, &work, random, options, error);
    pool_release(&work);
    return drawn;
}

bool graph_draw(const Recipe *recipe, Random *random, Draft *draft, Error *error)
{
    if (recipe->base)
        return draw_query((const Network *)recipe->base, recipe, random, &draft->options, error);
    if (!write_town(recipe, random, &draft->problem, error))
        return false;
    Model *model = model_read(recipe->engine, &graph_domain, text_string(&draft->problem), error);
    bool drawn = model && draw_query((const Network *)model, recipe, random, &draft->options, error);
    model_free(model);
    return drawn;
}
