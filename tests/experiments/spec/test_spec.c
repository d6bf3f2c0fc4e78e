/* From a spec's text to its Plan. */
#include "experiments/store/scratch.h"

#define BOARD "domain: tiles\ninstances: 123456708\n"

static void assert_joined(GStrvBuilder *builder, const char *expected)
{
    g_auto(GStrv) words = g_strv_builder_end(builder);
    g_autofree char *joined = g_strjoinv("; ", words);
    assert_string_equal(joined, expected);
}

static void assert_configs(const char *spec, const char *expected)
{
    g_autoptr(Plan) plan = plan_of(spec);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (guint c = 0; c < plan->configs->len; c++) {
        const PlanConfig *config = plan_config(plan, c);
        g_strv_builder_add(names, config->display_name ? config->display_name : config->name);
    }
    assert_joined(names, expected);
}

static void assert_sets(const char *instances, const char *expected)
{
    g_autofree char *spec = g_strconcat("algorithms: bfs\n", instances, NULL);
    g_autoptr(Plan) plan = plan_of(spec);
    g_autoptr(GStrvBuilder) sets = g_strv_builder_new();
    for (guint s = 0; s < plan->instances->sets->len; s++) {
        const InstanceSet *set = &g_array_index(plan->instances->sets, InstanceSet, s);
        g_autofree char *text = g_strdup_printf("%s: %u", set->label, set->count);
        g_strv_builder_add(sets, text);
    }
    assert_joined(sets, expected);
}

TEST(an_axis_applies_only_to_the_algorithms_that_use_it)
{
    assert_configs(BOARD "algorithms: [bfs, greedy, astar]\nheuristics: [misplaced, manhattan]\nweights: [1, 2]",
                   "bfs; greedy misplaced; greedy manhattan; "
                   "astar misplaced; astar misplaced w=2; astar manhattan; astar manhattan w=2");
    assert_configs(BOARD "algorithms: [{name: astar, heuristics: misplaced}, idastar]\nheuristics: manhattan",
                   "astar misplaced; idastar manhattan");
    assert_configs(BOARD "algorithms: [bfs, {name: bfs}, BFS]", "bfs");
}

TEST(a_solver_is_on_the_axes_that_its_placeholders_use)
{
    assert_configs(BOARD "heuristics: manhattan\nweights: [1, 2]\nalgorithms:\n"
                         "- {name: plain, command: echo}\n"
                         "- {name: w, command: [echo, '{weight}']}\n"
                         "- {name: own, command: [echo, '{a}'], stdin: '{b}', a: [1, 2], b: [x, y]}",
                   "plain; w; w w=2; own a=1 b=x; own a=1 b=y; own a=2 b=x; own a=2 b=y");
}

TEST(a_label_is_filled_in_and_keeps_configurations_apart)
{
    assert_configs(BOARD "heuristics: [misplaced, manhattan]\nalgorithms:\n"
                         "- {name: astar, label: 'A* ({heuristic})'}\n- {name: greedy, label: Greedy}",
                   "A* (misplaced); A* (manhattan); Greedy misplaced; Greedy manhattan");
}

TEST(a_threshold_may_be_a_list_of_one)
{
    g_autoptr(Plan) plan = plan_of(BOARD "algorithms: bfs\ngate: {seconds: [10%], expanded: {total: [2%]}}");
    assert_string_equal(plan->gate->text, "{\"seconds\":\"10%\",\"expanded\":{\"total\":\"2%\"}}");
}

TEST(lists_and_ranges_make_sets)
{
    assert_sets("domain: tiles\ninstances: {random: 2, depth: [3, {from: 6, to: 11, step: 4}]}",
                "depth=3: 2; depth=6: 2; depth=10: 2");
    assert_sets("domain: tiles\ninstances: [{random: 3, seed: [5, 6]}, 123456708, 123456078]",
                "random seed=5: 3; random seed=6: 3; list: 2");
    assert_sets("domain: {name: tiles, size: [2x2, 2x3]}\ninstances: [{all: true}, {random: 1, solvable: false}]",
                "size=2x2 all: 12; size=2x2 unsolvable: 1; size=2x3 all: 360; size=2x3 unsolvable: 1");
}

TEST(a_larger_set_starts_with_the_smaller_one_whatever_else_the_spec_has)
{
    for (int seed = 0; seed < 5; seed++) {
        g_autofree char *one =
            g_strdup_printf("domain: tiles\ninstances: {random: 4}\nalgorithms: bfs\nseed: %d", seed);
        g_autofree char *other = g_strdup_printf(
            "domain: tiles\ninstances: [{random: 3, walk: 9}, {random: 9, seed: %d}]\nalgorithms: dfs", seed);
        g_autoptr(Plan) small = plan_of(one), large = plan_of(other);
        for (guint i = 0; i < 4; i++)
            assert_string_equal(instance_at(small->instances, i)->content->text,
                                instance_at(large->instances, i + 3)->content->text);
    }
}

static const struct {
    const char *spec;
    bool same_identity, same_runs; /* as BOARD "algorithms: bfs" */
} variants[] = {
    {BOARD "algorithms: [{name: bfs, label: Breadth first}]\ntitle: New\ncharts: none", true, true},
    {"algorithms: [bfs]\ninstances: [123456708]\ndomain: {name: tiles}", true, true},
    {BOARD "algorithms: [bfs, dfs]", true, false},
    {BOARD "algorithms: bfs\nrepeats: 2", true, false},
    {"domain: tiles\ninstances: 123456078\nalgorithms: bfs", true, false},
    {BOARD "algorithms: bfs\nlimits: {time: 59s}", false, false},
    {BOARD "algorithms: bfs\nlimits: {nodes: 100}", false, false},
    {BOARD "algorithms: bfs\nlimits: {memory: 1GiB}", false, false},
    {BOARD "algorithms: bfs\nparent_pruning: false", false, false},
    {BOARD "algorithms: {name: bfs, move_order: RLDU}", false, false},
};

TEST(wording_is_no_part_of_a_run_but_limits_and_options_are)
{
    g_autoptr(Plan) first = plan_of(BOARD "algorithms: bfs");
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        g_autoptr(Plan) plan = plan_of(variants[i].spec);
        if (g_str_equal(plan_config(plan, 0)->identity, plan_config(first, 0)->identity) != variants[i].same_identity ||
            spec_check_same_runs(plan, first->tree->text, NULL) != variants[i].same_runs)
            fail_msg("%s", variants[i].spec);
    }
}

TEST(limits_are_read_in_their_units)
{
    g_autoptr(Plan) usual = plan_of(BOARD "algorithms: bfs");
    g_autoptr(Plan) given = plan_of(BOARD "algorithms: bfs\nlimits: {time: 250ms, memory: 2GiB, nodes: 1e6}");
    g_autoptr(Plan) none = plan_of(BOARD "algorithms: bfs\nlimits: {time: none, memory: none}");
    assert_true(usual->limits.seconds == 60 && usual->default_memory && usual->limits.nodes == 0);
    assert_true(given->limits.seconds == 0.25 && given->limits.bytes == 2ULL << 30 && given->limits.nodes == 1000000);
    assert_true(none->limits.seconds == 0 && none->limits.bytes == 0 && !none->default_memory);
}

TEST(a_mistake_is_refused_with_its_place_and_cause)
{
    static const char *const mistakes[][3] = {
        {BOARD "algoritms: bfs", ":3:1:", "did you mean \"algorithms\""},
        {BOARD "algorithms: astar", ":3:13:", "needs a heuristic"},
        {BOARD "algorithms: bfs\nheuristics: manhatan", ":4:13:", "did you mean \"manhattan\""},
        {BOARD "algorithms: {name: bfs, weights: 2}", ":3:34:", "takes no weights"},
        {BOARD "algorithms: {name: bfs, goal: blank-first}", ":3:25:", "give it under `domain`"},
        {BOARD "algorithms: bfs\nname: ../up", ":4:7:", "cannot name an experiment's folder"},
        {BOARD "algorithms: [{name: bfs, label: A}, {name: dfs, label: A}]", ":3:37:", "would both be called"},
        {BOARD "algorithms: {name: m, command: echo, width: 3}", ":3:38:", "pass it on as \"{width}\""},
        {BOARD "algorithms: {name: m, command: [echo, {problem}]}", ":3:39:", "put it in quotes"},
        {BOARD "algorithms: {name: m, command: echo, bound: 0.5}", ":3:45:", "a number from 1 up"},
        {BOARD "algorithms: {name: m, command: echo, moves_of: gap}", ":3:48:", "blank"},
        {BOARD "algorithms: {each: '*.none', command: '{each}'}", ":3:20:", "no file matches"},
        {"domain: any\ninstances: a\nalgorithms: bfs", ":3:13:", "only for outside solvers"},
        {"domain: tiles\nalgorithms: bfs\ninstances: {random: 1, depth: 2, walk: 2}", ":3:12:", "not both"},
        {"domain: tiles\nalgorithms: bfs\ninstances: {random: 1e7}\nrepeats: 11", ":3:12:", "too large"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        const char *path = scratch("spec.yaml");
        g_autoptr(GError) error = NULL;
        g_file_set_contents(path, mistakes[i][0], -1, NULL);
        assert_null(plan_load(&(PlanRequest){.spec = path}, test_engine(), &error));
        if (!strstr(error->message, mistakes[i][1]) || !strstr(error->message, mistakes[i][2]))
            fail_msg("%s\ngave: %s", mistakes[i][0], error->message);
        assert_int_equal(exit_status_of(error), EXIT_BAD_INPUT);
    }
}

RUN_TESTS(cmocka_unit_test(an_axis_applies_only_to_the_algorithms_that_use_it),
          cmocka_unit_test(a_solver_is_on_the_axes_that_its_placeholders_use),
          cmocka_unit_test(a_label_is_filled_in_and_keeps_configurations_apart),
          cmocka_unit_test(lists_and_ranges_make_sets),
          cmocka_unit_test(a_larger_set_starts_with_the_smaller_one_whatever_else_the_spec_has),
          cmocka_unit_test(wording_is_no_part_of_a_run_but_limits_and_options_are),
          cmocka_unit_test(limits_are_read_in_their_units),
          cmocka_unit_test(a_mistake_is_refused_with_its_place_and_cause))
