#include "domains/tsp/clusters.h"

#include "domains/tsp/tsp.h"

enum { WEIGHT_MOST = 4096 };

typedef struct Link {
    Cost length;
    int a, b;
} Link;

/* The count - 1 edges of a minimum spanning tree, shortest first. */
static void list_links(const Cities *cities, Link *links)
{
    const int count = cities->count - 1;
    for (int i = 0; i < count; i++)
        links[i] = (Link){INT64_MAX, 0, i + 1};
    for (int done = 0, joined = 0; done < count; done++) {
        int nearest = done;
        for (int i = done; i < count; i++) {
            int city = links[i].b;
            Cost length = least_cost(distance_between(cities, joined, city), distance_between(cities, city, joined));
            if (length < links[i].length)
                links[i] = (Link){length, joined, city};
            nearest = links[i].length < links[nearest].length ? i : nearest;
        }
        Link link = links[nearest];
        links[nearest] = links[done];
        int place = done;
        for (; place > 0 && links[place - 1].length > link.length; place--)
            links[place] = links[place - 1];
        links[place] = link;
        joined = link.b;
    }
}

static int outermost(const Clusters *clusters, int city)
{
    int cluster = clusters->of_city[city];
    while (clusters->parent[cluster])
        cluster = clusters->parent[cluster];
    return cluster;
}

void clusters_find(const Cities *cities, Clusters *clusters)
{
    Link links[CITIES_MAX] = {0};
    list_links(cities, links);
    *clusters = (Clusters){.count = cities->count - 1};
    int zeros = 0;
    while (zeros < clusters->count && links[zeros].length == 0)
        zeros++;
    const Cost typical = zeros < clusters->count ? links[(zeros + clusters->count) / 2].length : 1;
    for (int cluster = 1; cluster <= clusters->count; cluster++) {
        const Link link = links[cluster - 1];
        const int ends[] = {link.a, link.b}, parts[] = {outermost(clusters, link.a), outermost(clusters, link.b)};
        for (int i = 0; i < 2; i++) {
            if (parts[i] == 0) {
                clusters->of_city[ends[i]] = (int16_t)cluster;
                continue;
            }
            clusters->parent[parts[i]] = (int16_t)cluster;
            clusters->weight[parts[i]] =
                (int16_t)least_cost(2 * (link.length - links[parts[i] - 1].length) / typical, WEIGHT_MOST);
        }
    }
}
