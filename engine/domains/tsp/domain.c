#include "algorithms/best_first.h"
#include "algorithms/branching.h"
#include "core/cost_unit.h"
#include "core/edge_columns.h"
#include "core/matrix.h"
#include "core/registry.h"
#include "domains/tsp/tsp.h"

enum { SQUARE_SIDE = 1000 }; /* seeds depend on it */

static const Option cities_option = {.name = "cities",
                                     .type = OPTION_INTEGER,
                                     .role = ROLE_SOURCE,
                                     .default_value = "10",
                                     .min = 2,
                                     .max = CITIES_MAX,
                                     .help = "how many cities a generated instance has, in a square of side 1000"};

static const Option merge_option = {
    .name = "merge",
    .type = OPTION_FLAG,
    .help = "merge paths with the same cities and end, or search the tree of paths; unless it is given, "
            "backtrack, bnb and dfbnb search the tree, and algorithms with a closed set merge"};

static const Option branching_option = {
    .name = "branching",
    .type = OPTION_CHOICE,
    .default_value = "city",
    .choices = (const char *const[]){"city", "edge", "strong", NULL},
    .help = "divide tours by their next city, or by whether they use an edge; `strong` tries several edges first, and "
            "drops those that a simple exchange would improve on"};

static const Option initial_tour_option = {.name = "initial_tour",
                                           .type = OPTION_FLAG,
                                           .default_value = "false",
                                           .help = "start from a good tour, found by local search"};

static const Splitter *splitter(const Config *config)
{
    static const Splitter *const by_choice[] = {NULL, &tsp_edge_splitter, &tsp_strong_splitter};
    return by_choice[setting_number(&config->options, &branching_option)];
}

static bool check_branching(const Config *config, Error *error)
{
    const Heuristic *heuristic = config->heuristic;
    if (!splitter(config))
        return true;
    if (setting_number(&config->options, &bound_by_option))
        return fail_option(error, bound_by_option.name, "bound_by=length counts cities, so it needs branching=city");
    if (splitter(config) == &tsp_strong_splitter && heuristic != &tsp_one_tree)
        return fail_option(error, branching_option.name,
                           "branching=strong needs bnb or dfbnb with the heuristic one-tree");
    return !heuristic || heuristic == &zero_heuristic || heuristic == &tsp_mst || heuristic == &tsp_one_tree ||
           fail_option(error, branching_option.name, "%s knows only paths, so it needs branching=city",
                       heuristic->name);
}

static bool first_solution(Search *search)
{
    return !setting_number(&search->config->options, &initial_tour_option) || tsp_first_tour(search);
}

static const BranchingHooks branching = {.options =
                                             (const Option *const[]){&branching_option, &initial_tour_option, NULL},
                                         .splitter = splitter,
                                         .check = check_branching,
                                         .first_solution = first_solution};

static Problem *make_problem(Pool *pool, const Model *model, const Settings *options, Error *error)
{
    const Cities *cities = (const Cities *)model;
    const int64_t merge = setting_number(options, &merge_option);
    const bool tree = merge == 0;
    if (tree && cities->count > ORDERED_MAX) {
        fail_option(error, merge_option.name, "merge=false takes up to %d cities, not %d", ORDERED_MAX, cities->count);
        return NULL;
    }
    Tsp *tsp = pool_take(pool, 1, sizeof *tsp);
    if (!tsp) {
        fail_memory(error);
        return NULL;
    }
    const int set_words = (cities->count + CITY_BITS + 63) / 64;
    const int path_words = cities->count <= ORDERED_MAX ? (cities->count + 6) / 8 : 0;
    *tsp = (Tsp){.cities = cities, .count = cities->count, .set_words = set_words};
    tsp->base = (Problem){.rules = cities->no_road ? (tree ? &tsp_sparse_tree_rules : &tsp_sparse_merged_rules)
                                                   : (tree ? &tsp_tree_rules : &tsp_merged_rules),
                          .unsolvable = tsp_plainly_has_no_tour(cities, NULL),
                          .solvable = !cities->no_road,
                          .state_bytes = (int)sizeof(State) + 8 * (set_words + path_words),
                          .key_words = tree ? path_words : set_words,
                          .cost_unit = cities->unit,
                          .merge_paths = merge == 1};
    return &tsp->base;
}

static void choose(const Problem *problem, Config *config)
{
    (void)problem;
    if (!config->heuristic)
        config->heuristic = &tsp_one_tree;
    if (config->algorithm)
        return;
    bool by_paths = config->heuristic != &tsp_one_tree || config->weight != WEIGHT_ONE ||
                    setting_given(&config->options, merge_option.name);
    config->algorithm = by_paths ? &astar_algorithm : &dfbnb_algorithm;
    if (!by_paths) {
        Error unused;
        settings_set(&config->options, &branching_option, "strong", &unused);
        settings_set(&config->options, &initial_tour_option, "true", &unused);
    }
}

static bool draw(const Recipe *recipe, Random *random, Draft *draft, Error *error)
{
    bool unrounded = setting_number(&recipe->options, &tsp_distances_option) == DISTANCES_UNROUNDED;
    text_printf(&draft->problem, "%s", metric_names[unrounded ? METRIC_EXACT_2D : METRIC_EUC_2D]);
    for (int64_t i = 0, count = setting_number(&recipe->options, &cities_option); i < 2 * count; i++) {
        text_char(&draft->problem, i % 2 ? ',' : ' ');
        text_integer(&draft->problem, random->below(random, SQUARE_SIDE));
    }
    return !draft->problem.failed || fail_memory(error);
}

const Domain tsp_domain = {
    .name = "tsp",
    .help = "the travelling salesman, with symmetric or asymmetric distances",
    .problem_help = "a TSPLIB file, a matrix, or a list of coordinates or roads; inline, rows split by `/` with or "
                    "without a row of names, or points: "
                    "`EUC_2D 0,0 3,0 0,4`",
    .solution_help = "the cities' numbers in the order visited, starting with 1; the way home is understood",
    .example = "A,B,C,D / 0,10,15,20 / 10,0,35,25 / 15,35,0,30 / 20,25,30,0",
    .offers = OFFERS_PATHS | OFFERS_FINITE_TREE,
    .options =
        (const Option *const[]){&cities_option, &merge_option, &tsp_form_option, &tsp_distances_option, &zeros_option,
                                &cost_column_option, &access_column_option, &no_road_option, &decimals_option, NULL},
    .heuristics = (const Heuristic *const[]){&tsp_mst, &tsp_one_tree, &tsp_exact, NULL},
    .kernels = tsp_blind_kernels,
    .branching = &branching,
    .generator = {.draw = draw},
    .read = cities_read,
    .write = cities_write,
    .make_problem = make_problem,
    .explain_unsolvable = tsp_explain_unsolvable,
    .choose = choose,
    .write_solution = tsp_write_solution,
    .replay = tsp_replay,
    .show_solution = tsp_show_solution,
    .show_state = tsp_show_state,
};
