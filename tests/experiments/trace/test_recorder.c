#include "support/testing.h"

#include <math.h>

#include "core/registry.h"
#include "core/request.h"
#include "trace/write.h"

enum { ROOM = 4000 };

static Trace *record(Trial trial, int steps, Counts *counts)
{
    Error error;
    const Domain *domain = domain_find(trial.domain, &error);
    Model *model = model_read(test_engine(), domain, trial.problem, &error);
    Request request = {algorithm_find(domain, trial.algorithm, &error),
                       trial.heuristic ? heuristic_find(domain, trial.heuristic, &error) : NULL, trial.weight,
                       trial.options};
    Config config;
    Problem *problem = model ? request_resolve(test_engine(), model, NULL, &request, &config, &error) : NULL;
    if (!problem)
        fail_msg("%s: %s", trial.algorithm, error.message);
    g_auto(Run) measured;
    Trace *trace = trace_search(problem, &config, (Limits){.nodes = 300}, steps, &measured, &error);
    assert_non_null(trace);
    if (counts)
        *counts = (Counts){measured.expanded, measured.generated, measured.reopened};
    problem_free(problem);
    model_free(model);
    return trace;
}

/* A search that is cut short has to predict the order of OPEN; the whole one shows the order that came about. */
static void assert_order_foreseen(Trial trial, const Trace *whole, int steps)
{
    g_autoptr(Trace) part = record(trial, steps, NULL);
    int last = (int)part->steps->len - 1, foreseen[ROOM], seen[ROOM];
    if (whole->method.events.reweighs && trace_step(whole, last)->action == TRACE_DISCARD)
        return; /* OPEN is between two weights */
    int count = trace_open(part, last, foreseen, ROOM);
    assert_int_equal(count, trace_open(whole, last, seen, ROOM));
    for (int side = 0; side < 2; side++)
        for (int i = 0, j = 0; i < count; i++) {
            if (trace_node(part, foreseen[i])->backward != side)
                continue;
            while (trace_node(whole, seen[j])->backward != side)
                j++;
            assert_int_equal(foreseen[i], seen[j++]);
        }
}

static void assert_open_is_path(const Trace *trace, int number)
{
    int ids[ROOM], count = trace_open(trace, number, ids, ROOM);
    const TraceStep *step = trace_step(trace, number);
    bool stays = step->action != TRACE_PRUNE;
    int id = stays ? step->node : trace_node(trace, step->node)->parent;
    for (int i = 0; i < count; i++, id = trace_node(trace, id)->parent)
        assert_int_equal(ids[i], id);
    assert_int_equal(id, -1);
}

static void check_trace(Trial trial)
{
    Counts counts, traced = {0};
    g_autoptr(Trace) trace = record(trial, TRACE_STEPS_MAX, &counts);
    assert_false(trace->truncated);
    for (int id = 0; id < (int)trace->nodes->len; id++) {
        const TraceNode *node = trace_node(trace, id);
        const TraceStep *made = trace_step(trace, node->made);
        traced.generated += node->parent >= 0 && made->action != TRACE_BACK_UP;
        assert_int_equal(node->reason != NULL, node->fate == TRACE_DISCARD
                                                   ? trace->method.events.discard_help != NULL
                                                   : node->fate == TRACE_PRUNE && trace->method.events.prune_help);
        traced.expanded += node->fate == TRACE_EXPAND || node->fate == TRACE_REOPEN;
        traced.reopened += node->fate == TRACE_REOPEN;
    }
    assert_int_equal(traced.generated, counts.generated);
    assert_int_equal(traced.expanded, counts.expanded);
    if (trace->method.events.order == ORDER_BEST)
        assert_int_equal(traced.reopened, counts.reopened);
    for (int number = 0; number < (int)trace->steps->len; number++)
        if (trace->method.events.order == ORDER_PATH)
            assert_open_is_path(trace, number);
        else if (number % 13 == 3)
            assert_order_foreseen(trial, trace, number);
}

TEST(every_algorithm_on_every_domain_is_traced_whole)
{
    for (const Domain *const *domain = all_domains; *domain; domain++)
        for (const Algorithm *const *algorithm = all_algorithms; *algorithm; algorithm++)
            if (algorithm_fits(*algorithm, *domain))
                check_trace((Trial){(*domain)->name, (*domain)->example, (*algorithm)->name});
}

TEST(open_follows_the_tie_break_and_the_weight)
{
    static const char *const ties[] = {"tie_break=high-g", "tie_break=low-g", "tie_break=fifo", "tie_break=lifo"};
    for (size_t i = 0; i < COUNT_OF(ties); i++) {
        check_trace((Trial){"tiles", "0 1 2 3 4 5 6 7 8", "astar", "misplaced", .options = {ties[i]}});
        check_trace((Trial){"tiles", "0 1 2 3 4 5 6 7 8", "astar", "manhattan", "1.5", .options = {ties[i]}});
        check_trace((Trial){"tiles", "0 1 2 3 4 5 6 7 8", "greedy", "manhattan", .options = {ties[i]}});
        check_trace((Trial){"tiles", "1 2 3 4 0 5 6 7 8", "anytime-astar", "manhattan", "3", .options = {ties[i]}});
        check_trace((Trial){"grid", "S..#..../...#..../...#.#../.....#.G", "ucs", .options = {ties[i]}});
    }
}

static const char inconsistent[] = "A,B,3; B,C,3; C,D,3; A,C,8; A,D,10; A,h=9; B,h=6; C,h=0; D,h=0; from=A; to=D";

TEST(a_reopened_state_is_closed_once)
{
    g_autoptr(Trace) trace = record((Trial){"graph", inconsistent, "astar", "table"}, 100, NULL);
    g_autoptr(GString) text = trace_render(trace, trace_format("t.md", NULL), NULL);
    while (g_string_replace(text, "  ", " ", 0) > 0)
        continue;
    assert_contains(text->str, "| 1 | expand | S0 | A | 0 | 9 | 9 | S1 B (3+6=9); S2 C (8+0=8); S3 D (10+0=10) | "
                               "S2 C (8); S1 B (9); S3 D (10) | S0 A |");
    assert_contains(text->str, "| 4 | reopen | S6 | C | 6 | 0 | 6 |");
    assert_contains(text->str, "| S0 A; S1 B; S6 C |\n| 5 | goal | S7 | D | 9 | 0 | 9 |");
}

TEST(a_blind_search_shows_costs_and_both_halves_of_its_path)
{
    g_autoptr(Trace) trace =
        record((Trial){"graph", "A,B,2; B,C,5; C,D,7; A,E,1; from=A; to=D", "bidirectional-bfs"}, 100, NULL);
    const TraceStep *last = trace_step(trace, (int)trace->steps->len - 1);
    const TraceNode *met = trace_node(trace, last->node), *other = trace_node(trace, last->met);
    assert_int_equal(last->action, TRACE_MEET);
    assert_true(other->state == met->state && !other->backward && other->g == 2);
    assert_string_equal(met->state, "B");
    assert_true(met->backward && met->g == 12);
    for (int id = 0; id < (int)trace->nodes->len; id++)
        assert_int_equal(trace_node(trace, id)->on_solution, !g_str_equal(trace_node(trace, id)->state, "E"));
}

/* Each step as its action and its state, with the priority of a node that is backed up. */
static void assert_steps(Trial trial, const char *expected)
{
    g_autoptr(Trace) trace = record(trial, 100, NULL);
    g_autoptr(GString) steps = g_string_new(NULL);
    for (int number = 0; number < (int)trace->steps->len; number++) {
        const TraceStep *step = trace_step(trace, number);
        const TraceNode *node = trace_node(trace, step->node);
        g_string_append_printf(steps, "%s %s%s", trace_action_name(step->action), node->backward ? "<" : "",
                               node->state);
        g_string_append_printf(steps, step->action == TRACE_BACK_UP ? " %g; " : "; ", node->priority);
    }
    assert_string_equal(steps->str, expected);
}

/* Russell and Norvig's figure of the stages of this search. */
TEST(rbfs_changes_its_mind_twice_on_the_way_to_bucharest)
{
    static const char romania[] =
        "Arad,Sibiu,140; Arad,Timisoara,118; Arad,Zerind,75; Sibiu,Fagaras,99; Sibiu,Oradea,151; Sibiu,Rimnicu,80; "
        "Fagaras,Bucharest,211; Rimnicu,Craiova,146; Rimnicu,Pitesti,97; Pitesti,Bucharest,101; Pitesti,Craiova,138; "
        "Arad,h=366; Sibiu,h=253; Timisoara,h=329; Zerind,h=374; Fagaras,h=176; Oradea,h=380; Rimnicu,h=193; "
        "Craiova,h=160; Pitesti,h=100; Bucharest,h=0; from=Arad; to=Bucharest";
    assert_steps((Trial){"graph", romania, "rbfs", "table"},
                 "start Arad; expand Arad; expand Sibiu; expand Rimnicu; back up Rimnicu 417; expand Fagaras; "
                 "back up Fagaras 450; expand Rimnicu; expand Pitesti; goal Bucharest; ");
}

TEST(the_first_meeting_need_not_be_the_last)
{
    assert_steps((Trial){"graph", "S,M,6; M,G,6; S,A,4; A,B,3; B,G,4; from=S; to=G", "mm", "zero"},
                 "start S; start <G; expand S; expand <G; meet <M; expand A; meet B; ");
}

TEST(anytime_search_tells_a_hopeless_node_from_a_duplicate)
{
    g_autoptr(Trace) trace =
        record((Trial){"tiles", "1 2 3 4 0 5 6 7 8", "anytime-astar", "manhattan", "3"}, 5000, NULL);
    double best = INFINITY;
    int hopeless = 0;
    for (int number = 0; number < (int)trace->steps->len; number++) {
        const TraceNode *node = trace_node(trace, trace_step(trace, number)->node);
        best = node->fate == TRACE_GOAL && node->taken == number ? node->g : best;
        if (trace_step(trace, number)->action == TRACE_DISCARD) {
            assert_contains(node->reason, node->g + node->h >= best ? "cannot beat" : "already closed");
            hopeless += node->g + node->h >= best;
        }
    }
    assert_true(hopeless > 0);
}

TEST(iterations_carry_their_limits)
{
    g_autoptr(Trace) trace = record((Trial){"tiles", "1 2 3 4 0 5 6 7 8", "idastar", "manhattan"}, 1000, NULL);
    assert_true(trace_step(trace, 0)->limit == 6);
    assert_true(trace_step(trace, (int)trace->steps->len - 1)->limit == 14);
    assert_int_equal(trace_step(trace, (int)trace->steps->len - 1)->iteration, 5);
}

TEST(the_json_gives_the_lists_of_every_step)
{
    g_autoptr(Trace) trace = record((Trial){"tiles", "0 1 2 3 4 5 6 7 8", "astar", "manhattan"}, 40, NULL);
    json_t *whole = trace_json(trace), *node;
    assert_true(json_is_true(json_object_get(whole, "truncated")));
    assert_int_equal(json_array_size(json_object_get(whole, "steps")), 40);
    for (int step = 0; step < 40; step++) {
        int open = 0, first, end;
        size_t id;
        json_array_foreach(json_object_get(whole, "nodes"), id, node) open +=
            json_unpack(node, "{s[ii]}", "open", &first, &end) == 0 && first <= step && step < end;
        assert_int_equal(open, trace_step(trace, step)->open_size);
    }
    json_decref(whole);
}

TEST(a_step_too_wide_to_keep_is_left_out)
{
    g_autoptr(GString) star = g_string_new("from=hub; to=0");
    for (int spoke = 0; spoke < TRACE_NODES_MAX; spoke++)
        g_string_append_printf(star, "; hub,%d,1", spoke);
    g_autoptr(Trace) trace = record((Trial){"graph", star->str, "ucs"}, 10, NULL);
    assert_true(trace->truncated);
    assert_int_equal(trace->nodes->len, 1);
    assert_int_equal(trace_step(trace, 0)->open_size, 1);
}

RUN_TESTS(cmocka_unit_test(every_algorithm_on_every_domain_is_traced_whole),
          cmocka_unit_test(open_follows_the_tie_break_and_the_weight),
          cmocka_unit_test(a_reopened_state_is_closed_once),
          cmocka_unit_test(a_blind_search_shows_costs_and_both_halves_of_its_path),
          cmocka_unit_test(rbfs_changes_its_mind_twice_on_the_way_to_bucharest),
          cmocka_unit_test(the_first_meeting_need_not_be_the_last),
          cmocka_unit_test(anytime_search_tells_a_hopeless_node_from_a_duplicate),
          cmocka_unit_test(iterations_carry_their_limits), cmocka_unit_test(the_json_gives_the_lists_of_every_step),
          cmocka_unit_test(a_step_too_wide_to_keep_is_left_out))
