#include "core/cost_unit.h"
#include "core/edge_columns.h"
#include "core/matrix.h"
#include "domains/graph/array_hooks.h"
#include "domains/graph/parts.h"

DEFINE_ARRAY_SEARCH(graph_rules, zero_estimator, graph_hooks)

/* A table promises no optimum, so it is taken only for an algorithm that the user chose. Landmarks take longer to
 * place than they save on one query. */
static void graph_choose(const Problem *problem, Config *config)
{
    const Network *network = graph_of(problem)->network;
    bool has_points = network->lacks_point == NO_NODE;
    if (!config->heuristic && config->algorithm && network->estimates)
        config->heuristic = &graph_table;
    if (!config->algorithm)
        config->algorithm =
            config->heuristic || has_points || config->weight != WEIGHT_ONE ? &astar_algorithm : &ucs_algorithm;
    if (!config->heuristic && config->algorithm->uses_heuristic)
        config->heuristic = has_points ? &graph_euclidean : &graph_landmarks;
}

const Domain graph_domain = {
    .name = "graph",
    .help = "shortest paths in weighted graphs and road networks",
    .problem_help =
        "a DIMACS file, a table of `from,to,cost`, an adjacency matrix or list, or edges split by `;`: `A,B,3; B,C,4`",
    .solution_help = "the nodes of the path, from the start to the goal, split by commas: `A,B,C`",
    .example = "A,h=6,x=0,y=0; B,h=4,x=3,y=2; C,h=4,x=2,y=-2; D,h=2,x=5,y=-1; E,h=0,x=6,y=1; "
               "A,B,4; A,C,3; B,D,4; B,E,7; C,D,4; D,E,3; from=A; to=E",
    .offers = OFFERS_PATHS | OFFERS_REVERSE,
    .options =
        (const Option *const[]){&graph_from_option, &graph_to_option, &graph_directed_option, &graph_estimates_option,
                                &graph_coordinates_option, &graph_queries_option, &graph_junctions_option,
                                &graph_cost_option, &graph_form_option, &from_column_option, &to_column_option,
                                &cost_column_option, &access_column_option, &no_road_option, &decimals_option,
                                &zeros_option, &graph_first_node_option, NULL},
    .heuristics = (const Heuristic *const[]){&graph_table, &graph_euclidean, &graph_landmarks, &graph_abstraction,
                                             &graph_highways, NULL},
    .kernels = ARRAY_KERNELS,
    .generator = {.takes = TAKES_BASE, .draw = graph_draw},
    .read = graph_read,
    .write = graph_write,
    .make_problem = graph_make_problem,
    .turn = graph_turn,
    .describe = graph_describe,
    .explain_unsolvable = graph_explain_unsolvable,
    .choose = graph_choose,
    .write_solution = graph_write_solution,
    .replay = graph_replay,
    .show_solution = graph_show_solution,
    .show_state = graph_show_state,
};
