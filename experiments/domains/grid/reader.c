/* Moving AI scenarios: a query to a line, on maps that lie in other files. Any other file is one map or maze. */
#include "base/files.h"
#include "domains/grid/maze.h"
#include "domains/grid/parts.h"
#include "domains/parts.h"

/* What follows the bucket and the map's name. */
enum { WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, LENGTH, AFTER_NAME };
enum { TRUSTED_DECIMALS = 5, PRINTED_DIGITS = 6 };

typedef struct Scenario {
    Listing *listing;
    const Entry *file;
    const Sheet *sheet;
    GHashTable *maps; /* a Content, by the name in the file */
} Scenario;

/* Scenarios name their map by a path in the publisher's folders, while users keep it beside them. */
static char *find_map(const Scenario *scenario, const char *name)
{
    const DomainChoice *choice = scenario->listing->choice;
    g_autofree char *folder = g_path_get_dirname(scenario->file->place.file),
                    *slashed = g_strdelimit(g_strdup(name), "\\", '/');
    g_autofree char *base = g_path_get_basename(slashed);
    const char *const tries[][2] = {{folder, slashed}, {folder, base}, {choice->folder, slashed}};
    for (size_t i = 0; i < COUNT_OF(tries) && !choice->pasted; i++) {
        g_autofree char *path = path_from(tries[i][0], tries[i][1]);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&path);
    }
    return NULL;
}

static bool load_map(const Scenario *scenario, const char *name, Place named_at, GError **error)
{
    g_autofree char *path = find_map(scenario, name);
    g_auto(Arena) arena = {0};
    Entry map;
    PricedCells priced;
    Error cause;
    if (!path)
        return refuse_at(error, named_at, "the map %.200s was not found; put it in the scenario's folder", name);
    if (!input_read(scenario->listing, path, named_at, &arena, &map, error) ||
        !priced_cells_read(scenario->listing, &priced, error))
        return false;
    map.problem = arena_take(&arena, priced_moving_ai(&priced, map.problem));
    Content *content = listing_content(scenario->listing, map.problem, &cause);
    return content ? g_hash_table_insert(scenario->maps, g_strdup(name), content) : input_fail(&map, &cause, error);
}

/* An Entry's optimum is exact to its last decimal, and a scenario's is not. Some have eight decimals, of which the
 * last are rounding errors; others have six digits and drop the zeros, so that 239 may be 239.0004. */
static char *trusted_length(const char *written)
{
    char *end;
    double length = g_ascii_strtod(written, &end);
    const char *point = strchr(written, '.');
    if (*end || !(length >= 0 && length < 1e9) || (point && end - point - 1 <= TRUSTED_DECIMALS))
        return g_strdup(written);
    int decimals = point ? TRUSTED_DECIMALS : PRINTED_DIGITS - (int)strlen(written);
    return g_strdup_printf("%.*f", MAX(decimals, 2), length);
}

/* The lengths are for 8 moves, for cells that cost 1, and for the file's own ends. */
static bool lengths_apply(const Listing *listing)
{
    return setting_is_default(listing_options(listing), &grid_moves_option) && !listing_has(listing, "cell_costs") &&
           !listing_moves_ends(listing);
}

static bool read_query(const Scenario *scenario, const SheetRow *row, GError **error)
{
    static const char *const meanings[] = {"width", "height", "start's x", "start's y", "goal's x", "goal's y"};
    const Sheet *sheet = scenario->sheet;
    Place place = entry_line(scenario->file, row->line);
    if (row->count < 2 + AFTER_NAME)
        return refuse_at(error, place,
                         "a query has 9 fields (bucket, map, width, height, the start's x and y, the goal's x and y, "
                         "length), but this line has %d",
                         row->count);
    int first = row->count - AFTER_NAME;
    int64_t numbers[LENGTH];
    for (int i = 0; i < LENGTH; i++)
        if (!sheet_integer(sheet, row, first + i, &numbers[i]))
            return refuse_at(error, place, "the %s must be a whole number, not \"%.40s\"", meanings[i],
                             sheet_cell(sheet, row, first + i));
    g_autofree char *optimal = trusted_length(sheet_cell(sheet, row, first + LENGTH));
    g_autofree char *name = row_joined(sheet, row, 1, first);
    if (!g_hash_table_contains(scenario->maps, name) && !load_map(scenario, name, place, error))
        return false;
    Content *content = g_hash_table_lookup(scenario->maps, name);
    const GridMap *map = (const GridMap *)listing_model(scenario->listing, content, error);
    if (!map)
        return false;
    if (numbers[WIDTH] != map->width || numbers[HEIGHT] != map->height)
        return refuse_at(error, place,
                         "this query is for a map %lld wide and %lld high, but %.200s is %d wide and %d high",
                         (long long)numbers[WIDTH], (long long)numbers[HEIGHT], name, map->width, map->height);
    g_autofree char *ends =
        g_strdup_printf("from=%lld,%lld\nto=%lld,%lld\n", (long long)numbers[START_X], (long long)numbers[START_Y],
                        (long long)numbers[GOAL_X], (long long)numbers[GOAL_Y]);
    Entry entry = {.content = content,
                   .options = ends,
                   .if_unsolvable = MOVING_AI_WALLS,
                   .optimal = lengths_apply(scenario->listing) ? optimal : NULL,
                   .place = place};
    return listing_add(scenario->listing, &entry, error);
}

bool grid_read_file(Listing *listing, const Entry *file, GError **error)
{
    if (!pattern_starts("(?i)\\s*version", file->problem) &&
        !pattern_matches(BYTEWISE "\\.scen(\\.gz)?\\z", file->place.file))
        return grid_add(listing, file, error);
    g_auto(Sheet) sheet = {0};
    int64_t version;
    if (!input_split(listing, file, (SheetStyle){.delimiter = ' '}, &sheet, error))
        return false;
    if (sheet.height > 0 && same_name(sheet_cell(&sheet, sheet.rows, 0), "version")) {
        if (sheet.rows->count != 2 || !sheet_integer(&sheet, sheet.rows, 1, &version) || version != 1)
            return refuse_at(error, entry_line(file, sheet.rows->line), "expected \"version 1\" or \"version 1.0\"");
        sheet_drop_rows(&sheet, 1);
    }
    g_autoptr(GHashTable) maps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Scenario scenario = {listing, file, &sheet, maps};
    for (int i = 0; i < sheet.height && !listing->base; i++)
        if (!read_query(&scenario, &sheet.rows[i], error))
            return false;
    return true;
}
