#include "base/failure.h"
#include "core/registry.h"
#include "support/testing.h"
#include "tools/bench/measure.h"

static bool count_calls(Benchmark *benchmark)
{
    return ++benchmark->items != benchmark->variant ||
           fail(&benchmark->error, "it broke at call %d", benchmark->variant);
}

static Suite *suite_failing_at(int call)
{
    Suite *suite = suite_make(test_engine(), NULL);
    suite_add(suite, (Benchmark){.name = g_strdup("counted"), .run = count_calls, .variant = call});
    assert_true(suite_filter(suite, "^counted$", NULL));
    return suite;
}

TEST(every_repeat_runs_as_often_as_the_first)
{
    g_autoptr(Suite) suite = suite_failing_at(0);
    g_autoptr(GArray) runs = suite_measure(suite, 3, 0.001, NULL);
    assert_non_null(runs);
    const Run *repeats = (Run *)runs->data;
    assert_true(repeats[2].iterations == repeats[0].iterations);
    assert_true((double)repeats[2].items >= 3 * repeats[0].iterations);
    assert_true(repeats[2].seconds > 0);
}

TEST(an_error_is_a_finding)
{
    g_autoptr(Suite) suite = suite_failing_at(1);
    g_autoptr(GError) error = NULL;
    assert_null(suite_measure(suite, 2, 0.001, &error));
    assert_int_equal(exit_status_of(error), EXIT_FINDING);
    assert_contains(error->message, "counted failed: it broke at call 1");
}

static bool has_benchmark(const Suite *suite, const Heuristic *heuristic, const Algorithm *algorithm)
{
    for (guint i = 0; i < suite->benchmarks->len; i++) {
        const Config *config = &((Benchmark *)suite->benchmarks->pdata[i])->config;
        if (heuristic ? config->heuristic == heuristic : config->algorithm == algorithm)
            return true;
    }
    return false;
}

TEST(every_heuristic_and_algorithm_is_measured)
{
    g_autoptr(Suite) suite = suite_make(test_engine(), NULL);
    for (const Domain *const *domain = all_domains; *domain; domain++)
        for (const Heuristic *const *heuristic = (*domain)->heuristics; heuristic && *heuristic; heuristic++)
            if (!has_benchmark(suite, *heuristic, NULL))
                fail_msg("no subject suits %s of %s", (*heuristic)->name, (*domain)->name);
    for (const Algorithm *const *algorithm = all_algorithms; *algorithm; algorithm++)
        if (!has_benchmark(suite, NULL, *algorithm))
            fail_msg("no subject suits %s", (*algorithm)->name);
}

static bool draw_nothing(G_GNUC_UNUSED const Recipe *recipe, G_GNUC_UNUSED Random *random, G_GNUC_UNUSED Draft *draft,
                         Error *error)
{
    return fail(error, "say how long a walk");
}

TEST(a_domain_that_cannot_draw_by_default_is_measured_on_its_example)
{
    Error error;
    Domain fussy = *domain_find("pancakes", &error);
    fussy.name = "fussy";
    fussy.generator.draw = draw_nothing;
    g_autoptr(Suite) suite = suite_make(test_engine(), NULL);
    assert_true(add_domain_benchmarks(suite, &fussy, &error));
    assert_true(suite_filter(suite, "^moves/fussy", NULL));
    assert_string_equal(((Benchmark *)suite->benchmarks->pdata[0])->name, "moves/fussy-example");
}

RUN_TESTS(cmocka_unit_test(every_repeat_runs_as_often_as_the_first), cmocka_unit_test(an_error_is_a_finding),
          cmocka_unit_test(every_heuristic_and_algorithm_is_measured),
          cmocka_unit_test(a_domain_that_cannot_draw_by_default_is_measured_on_its_example))
