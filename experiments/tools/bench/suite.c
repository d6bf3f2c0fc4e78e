#include "tools/bench/suite.h"

#include "base/failure.h"
#include "core/registry.h"
#include "core/request.h"
#include "domains/parts.h"

uint32_t scattered_below(uint64_t *counter, uint32_t bound)
{
    return (uint32_t)((hash_mix(hash_mix(++*counter)) >> 32) * bound >> 32);
}

static uint32_t draw_below(Random *random, uint32_t bound)
{
    return scattered_below(random->context, bound);
}

/* `options` has a line for each. */
static bool add_subject(Suite *suite, const Domain *domain, const char *name, const char *text, const char *options,
                        Error *error)
{
    g_autofree char *lines = g_strchomp(g_strdup(options));
    GStrv words = arena_own(&suite->arena, g_strsplit(lines, "\n", -1), (GDestroyNotify)g_strfreev);
    Subject *subject = ARENA_NEW(&suite->arena, Subject, 1);
    *subject = (Subject){.name = g_intern_string(name), .domain = domain};
    if (!request_domain_options(domain, (const char *const *)words, &subject->settings, error) ||
        !(subject->model = model_read(suite->engine, domain, text, error)))
        return false;
    arena_own(&suite->arena, subject->model, (GDestroyNotify)model_free);
    g_ptr_array_add(suite->subjects, subject);
    return true;
}

static bool draw_subject(Suite *suite, const Domain *domain, const BenchProblem *subject, Error *error)
{
    if (subject->problem)
        return add_subject(suite, domain, subject->name, subject->problem, "", error);
    uint64_t counter = 0;
    Recipe recipe = {.engine = suite->engine, .depth = -1, .walk = subject->walk};
    Draft draft = {.problem.engine = suite->engine, .options.engine = suite->engine};
    bool drawn =
        request_domain_options(domain, subject->options, &recipe.options, error) &&
        domain->generator.draw(&recipe, &(Random){draw_below, &counter}, &draft, error) &&
        add_subject(suite, domain, subject->name, text_string(&draft.problem), text_string(&draft.options), error);
    text_release(&draft.problem);
    text_release(&draft.options);
    return drawn;
}

bool add_domain_benchmarks(Suite *suite, const Domain *domain, Error *error)
{
    const BenchProblem *larger = &domain_parts(domain)->benchmark;
    if (larger->name && !draw_subject(suite, domain, larger, error))
        return false;
    /* A generator need not be able to draw from its defaults alone. The example must then do. */
    if (domain->generator.draw)
        draw_subject(suite, domain, &(BenchProblem){.name = domain->name, .walk = -1}, &(Error){0});
    g_autofree char *name = g_strconcat(domain->name, domain->generator.draw ? "-example" : "", NULL);
    if (!add_subject(suite, domain, name, domain->example, "", error))
        return false;
    add_state_benchmarks(suite, domain);
    return true;
}

const Subject *suite_subject_for(const Suite *suite, Config *config)
{
    FOR_POINTERS (Subject, subject, suite->subjects) {
        if (subject->domain != config->domain)
            continue;
        Request request = {.algorithm = config->algorithm, .heuristic = config->heuristic};
        Config whole;
        Error refusal;
        Problem *problem =
            request_resolve(suite->engine, subject->model, &subject->settings, &request, &whole, &refusal);
        if (problem) {
            problem_free(problem);
            *config = whole;
            return subject;
        }
    }
    return NULL;
}

bool benchmark_make_problem(Benchmark *benchmark)
{
    const Subject *subject = benchmark->subject;
    benchmark->problem = problem_make(benchmark->engine, subject->model, &subject->settings, &benchmark->error);
    return benchmark->problem != NULL;
}

static void benchmark_free(void *pointer)
{
    Benchmark *benchmark = pointer;
    if (benchmark->problem)
        problem_free(benchmark->problem);
    pool_release(&benchmark->pool);
    g_free(benchmark->name);
    g_free(benchmark);
}

void suite_add(Suite *suite, Benchmark benchmark)
{
    benchmark.engine = benchmark.pool.engine = suite->engine;
    Benchmark *kept = arena_own(&suite->arena, g_memdup2(&benchmark, sizeof benchmark), benchmark_free);
    FOR_POINTERS (Benchmark, other, suite->benchmarks)
        if (g_str_equal(other->name, kept->name))
            return;
    g_ptr_array_add(suite->benchmarks, kept);
}

Suite *suite_make(Engine *engine, GError **error)
{
    g_autoptr(Suite) suite = g_new0(Suite, 1);
    suite->engine = engine;
    suite->subjects = arena_pointers(&suite->arena);
    suite->benchmarks = arena_pointers(&suite->arena);
    for (const Domain *const *domain = all_domains; *domain; domain++) {
        Error cause;
        if (!add_domain_benchmarks(suite, *domain, &cause)) {
            stop_with(error, EXIT_FINDING, "no problem to measure %s on: %s", (*domain)->name, cause.message);
            return NULL;
        }
    }
    add_container_benchmarks(suite);
    add_solve_benchmarks(suite);
    return g_steal_pointer(&suite);
}
