#include "domains/parts.h"

#include "base/embedded.h"
#include "base/translate.h"
#include "core/registry.h"

static const DomainParts all_domain_parts[] = {
    {"tiles", .read_file = tiles_read_file, .add = tiles_add, .summarise = tiles_summarise,
     .moves_note = N_("A move is named by the way that the blank goes: U is up, D down, L left and R right."),
     .adapter = &tiles_adapter, .respell = tiles_respell, .make_unsolvable = tiles_make_unsolvable,
     .benchmark = {"tiles-4x4", {"size=4x4"}, 50, NULL}, .is_textbook = true},
    {"tsp", .read_file = tsp_read_file, .add_typed = tsp_add_typed, .draw = tsp_draw_solution, .adapter = &tsp_adapter,
     .benchmark = {"tsp-30", {"cities=30"}, -1, NULL}},
    {"grid", .read_file = grid_read_file, .add = grid_add, .summarise = grid_summarise, .draw = grid_draw_solution,
     .draws_touches = true, .adapter = &grid_adapter, .benchmark = {"grid-256", {"width=256", "height=256"}, -1, NULL}},
    {"graph", .read_file = graph_read_file, .draw = graph_draw_solution, .draws_touches = true,
     .adapter = &graph_adapter, .benchmark = {"graph-10000", {"junctions=10000"}, -1, NULL}},
    {"river", .read_file = line_list_read_file},
    {"pancakes", .read_file = line_list_read_file},
    {"hanoi", .read_file = line_list_read_file},
    {"queens", .read_file = line_list_read_file, .as_board = queens_as_board},
    {"sudoku", .read_file = sudoku_read_file, .add = sudoku_add, .summarise = sudoku_summarise},
    {"tictactoe", .read_file = games_read_file, .add = games_add, .summarise = games_summarise,
     .benchmark = {"tictactoe-start", .problem = ""}},
    {"connect4", .read_file = games_read_file, .add = games_add, .summarise = games_summarise,
     .benchmark = {"connect4-opening", .problem = "44536"}},
    {0}};

/* A user's domain may take a built-in's name, but not its parts, which know the built-in's structs. */
const DomainParts *domain_parts(const Domain *domain)
{
    const DomainParts *parts = all_domain_parts;
    while (parts->domain &&
           !(g_str_equal(parts->domain, domain->name) && domain_find(domain->name, &(Error){0}) == domain))
        parts++;
    return parts;
}

Drawer *drawer_find(const Domain *domain, GError **error)
{
    if (domain->offers & OFFERS_GAME) {
        refuse(error, "%s is a game, so it has no path to draw; its search can be drawn as a tree", domain->name);
        return NULL;
    }
    return domain_parts(domain)->draw ? domain_parts(domain)->draw : draw_states;
}

const Adapter *adapter_find(const Domain *domain, Place named_at, GError **error)
{
    if (domain_parts(domain)->adapter)
        return domain_parts(domain)->adapter;
    Error cause;
    Names names = {0};
    for (const DomainParts *parts = all_domain_parts; parts->domain; parts++)
        if (parts->adapter)
            names_add(&names, parts->domain);
    fail(&cause, "%s takes no heuristic from a C file; those are for ", domain->name);
    error_append_names(&cause, &names);
    pass_on(error, named_at, &cause);
    return NULL;
}

char *starter_spec(const Domain *domain)
{
    g_autofree char *path = g_strdup_printf("domains/%s/starter.yaml", domain->name);
    if (embedded_file(path))
        return g_strdup(embedded_file(path)->text);
    g_autofree char *example = json_text(json_string(domain->example ? domain->example : ""));
    GString *spec = g_string_new(NULL);
    g_string_printf(spec, "domain: %s    # see `searchlab list %s`\ninstances:\n  - %s\n", domain->name, domain->name,
                    example);
    if (domain->generator.draw)
        g_string_append(spec, "  # - {random: 20, seed: 1}\n");
    g_string_append_printf(spec, "algorithms: [%s]\nheuristics: [%s]\nlimits: {time: 30s}\n",
                           domain->offers & OFFERS_GAME ? "minimax, alphabeta" : "bfs, astar",
                           domain->heuristics && domain->heuristics[0] ? domain->heuristics[0]->name : "zero");
    return g_string_free(spec, FALSE);
}
