/* A TSPLIB file or a table holds one problem, which the engine reads under the user's options. It is named after its
 * file. */
#include "base/units.h"
#include "domains/parts.h"
#include "domains/tsp/cities.h"

static void say_what_was_read(const Cities *cities, Listing *listing)
{
    static const char *const meanings[] = {
        [METRIC_EUC_2D] = "on a plane; distances rounded to whole numbers (EUC_2D)",
        [METRIC_CEIL_2D] = "on a plane; distances rounded up (CEIL_2D)",
        [METRIC_ATT] = "on a plane; TSPLIB's distances for ATT",
        [METRIC_GEO] = "on the earth, in degrees and minutes; distances in whole km (GEO)",
        [METRIC_EXACT_2D] = "on a plane; distances unrounded",
        [METRIC_EXACT_GEO] = "on the earth, in decimal degrees; distances in km, unrounded"};
    listing_say(listing, "%s cities %s", format_count(cities->count).text,
                cities->metric != METRIC_EXPLICIT ? meanings[cities->metric]
                : cities->symmetric               ? "with the same distances both ways"
                                                  : "with one-way distances, from each row to each column");
    int missing = 0, costless = 0;
    for (int from = 0; from < cities->count && cities->metric == METRIC_EXPLICIT; from++)
        for (int to = cities->symmetric ? from : 0; to < cities->count; to++) {
            missing += !has_road(cities, from, to);
            costless += from != to && distance_between(cities, from, to) == 0;
        }
    if (missing > 0)
        listing_say(listing, "%s road%s missing", format_count(missing).text, missing == 1 ? " is" : "s are");
    if (costless > 0)
        listing_say(listing, "%s road%s 0", format_count(costless).text, costless == 1 ? " costs" : "s cost");
}

static char *name_of(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    return pattern_replace("(?<=.)\\.[^.]*(\\.gz)?$", name, "");
}

#define NAME "(?|'([^'\"\\n]+)'|\"([^\"\\n]+)\"|([^\\s,:=(){}\\[\\]'\"][^\\n,:=(){}\\[\\]\"]*?))"
#define NUMBER "\\s*([-+.\\deE]+)\\s*"
#define POINT "(?:[\\s,{]|#[^\\n]*+|\\w++\\s*=\\s*\\{)*+" NAME "[ \\t]*[:=]?[ \\t]*[(\\[]" NUMBER "," NUMBER "[)\\]]"

static bool is_past_points(const char *text)
{
    while (*(text = past_comments(text)) == ',' || *text == '}')
        text++;
    return !*text;
}

/* Lines of `A (0, 0)`, or a dictionary such as {'A': (0, 0)}, in the inline form; NULL if the text is neither. */
static char *named_points(const char *text)
{
    g_autoptr(GString) points = g_string_new("EXACT_2D city,x,y");
    text = past_comments(text);
    do {
        g_auto(GStrv) point = pattern_take(POINT, &text);
        if (!point)
            return NULL;
        g_string_append_printf(points, " / \"%s\",%s,%s", point[1], point[2], point[3]);
    } while (!is_past_points(text));
    return g_string_free(g_steal_pointer(&points), FALSE);
}

static bool add_cities(Listing *listing, Entry entry, GError **error)
{
    Pool pool = {.engine = listing->instances->engine};
    g_auto(Text) canonical = {.engine = pool.engine};
    g_autofree char *points = named_points(entry.problem);
    Error cause;
    const Model *model = cities_read_with(&pool, points ? points : entry.problem, listing_options(listing), &cause);
    if (model) {
        cities_write(model, &canonical);
        say_what_was_read((const Cities *)model, listing);
    } else if (points) {
        cause.at = NULL;
    }
    pool_release(&pool);
    if (!model || (canonical.failed && !fail_memory(&cause)))
        return input_fail(&entry, &cause, error);
    entry.problem = text_string(&canonical);
    entry.place = entry_line(&entry, 1);
    return listing_add(listing, &entry, error);
}

bool tsp_read_file(Listing *listing, const Entry *file, GError **error)
{
    if (pattern_starts("\\s*\\[\\s*\\{\\s*\"", file->problem))
        return refuse_at(error, entry_line(file, 1),
                         "searchlab does not read a list of JSON objects. Write a line city,x,y, and under it a line "
                         "for each city, as in A,0,4");
    g_autofree char *name = name_of(file->place.file);
    return add_cities(listing, (Entry){file->problem, .name = name, .place = file->place}, error);
}

bool tsp_add_typed(Listing *listing, const Entry *entry, GError **error)
{
    for (const char *const *option =
             HEADINGS("form", "distances", "zeros", "cost_column", "access_column", "no_road", "decimals");
         *option; option++)
        if (listing_has(listing, *option))
            return add_cities(listing, *entry, error);
    return listing_add(listing, entry, error);
}
