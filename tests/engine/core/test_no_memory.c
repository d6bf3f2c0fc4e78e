/* Every allocation fails in turn, for every pairing that the engine's tables allow. A new row is covered by itself. */
#include "core/registry.h"
#include "support/domains.h"

static const char *small_problem(const Domain *domain)
{
    static const char *const problems[][2] = {
        {"tiles", "4 1 2/5 0 3"},
        {"sudoku", "534678912672195348198342567859761423426853791713924856961537284287419...345286..."},
        {"connect4", "2252576253462244111563365343671351441"}};
    for (size_t i = 0; i < COUNT_OF(problems); i++)
        if (strcmp(problems[i][0], domain->name) == 0)
            return problems[i][1];
    return domain->example;
}

static int try_pairing(const Domain *domain, const Algorithm *algorithm, const Heuristic *heuristic)
{
    Trial trial = {domain->name, small_problem(domain), algorithm->name, heuristic ? heuristic->name : NULL};
    if (attempt(trial).status == SL_BAD_INPUT)
        return 0;
    assert_survives_no_memory(trial);
    trial.generic = true;
    assert_survives_no_memory(trial);
    return 1;
}

TEST(every_pairing_ends_out_of_memory_and_leaks_nothing)
{
    int tried = 0;
    for (const Domain *const *domain = all_domains; *domain; domain++)
        for (const Algorithm *const *algorithm = all_algorithms; *algorithm; algorithm++) {
            tried += try_pairing(*domain, *algorithm, (*algorithm)->uses_heuristic ? &zero_heuristic : NULL);
            for (const Heuristic *const *heuristic = (*domain)->heuristics; (*algorithm)->uses_heuristic && *heuristic;
                 heuristic++)
                tried += try_pairing(*domain, *algorithm, *heuristic);
        }
    assert_true(tried > 150);
}

TEST(so_does_every_way_of_filling_a_pattern_database)
{
    static const char *const options[] = {"patterns=6-2", "combine=max", "cost=heavy"};
    for (size_t i = 0; i < COUNT_OF(options); i++)
        assert_survives_no_memory((Trial){"tiles", "283105476", "idastar", "pdb", .options = {options[i]}});
}

static sl_status take_census(Engine *engine, const void *domain)
{
    Error error;
    uint64_t count;
    Recipe recipe = {.engine = engine, .depth = -1, .walk = 16};
    if (((const Domain *)domain)->generator.census(&recipe, UINT32_MAX, &count, &error))
        return SL_SOLVED;
    return error.kind == ERROR_MEMORY ? SL_OUT_OF_MEMORY : SL_BAD_INPUT;
}

TEST(so_does_a_census_of_boards)
{
    assert_work_survives_no_memory(take_census, domain_find("tiles", &(Error){0}));
}

RUN_TESTS(cmocka_unit_test(every_pairing_ends_out_of_memory_and_leaks_nothing),
          cmocka_unit_test(so_does_every_way_of_filling_a_pattern_database),
          cmocka_unit_test(so_does_a_census_of_boards))
