#include "experiments/store/scratch.h"
#include "runner/batch.h"
#include "runner/worker.h"
#include "store/walk.h"

static const char spec[] = "name: e\ndomain: tiles\ninstances: {random: 7, depth: [6, 9]}\n"
                           "algorithms: [bfs, astar, idastar]\nheuristics: manhattan\nrepeats: 2\n";
enum { INSTANCES = 14, CONFIGS = 3, REPEATS = 2, RUNS = INSTANCES * CONFIGS * REPEATS };

TEST(a_run_passes_through_the_pipe_whole_or_not_yet)
{
    g_auto(Run) full = full_run((RunKey){1, 2, 3});
    g_auto(Run) blank = run_new(SL_BAD_INPUT);
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    run_pack(bytes, &full, ERROR_INPUT);
    size_t size = bytes->len;
    run_pack(bytes, &blank, ERROR_MEMORY);
    g_auto(Run) first, second;
    ErrorKind kind;
    for (size_t arrived = 0; arrived < size; arrived++)
        assert_int_equal(run_unpack(bytes->data, arrived, &first, &kind), 0);
    assert_int_equal(run_unpack(bytes->data, bytes->len, &first, &kind), size);
    assert_int_equal(run_unpack(bytes->data + size, bytes->len - size, &second, &kind), bytes->len - size);
    assert_same_fields(&first, &full);
    assert_same_fields(&second, &blank);
    assert_memory_equal(&first.key, &full.key, sizeof(RunKey));
    assert_int_equal(kind, ERROR_MEMORY);
}

TEST(the_shards_of_a_plan_have_each_run_once)
{
    g_autoptr(Plan) plan = plan_of(spec);
    for (int shards = 1; shards <= INSTANCES + 1; shards++) {
        int taken[INSTANCES][CONFIGS][REPEATS] = {0}, distinct = 0;
        for (int shard = 1; shard <= shards; shard++) {
            g_autoptr(Schedule) schedule = schedule_new(plan, (Shard){shard, shards});
            for (int64_t index = 0; index < RUNS; index++) {
                RunKey key = schedule_at(schedule, index);
                if (!schedule_finish(schedule, key))
                    continue;
                assert_int_equal(taken[key.instance][key.config][key.repeat]++, 0);
                distinct++;
            }
            assert_int_equal(schedule->pending, 0);
        }
        assert_int_equal(distinct, RUNS);
    }
}

static int64_t measured_by(const Plan *plan, Store *store, Shard shard, bool fresh)
{
    g_autoptr(Schedule) schedule = schedule_new(plan, shard);
    Batch batch = batch_new(3);
    GError *error = NULL;
    int64_t measured = -1;
    batch_run(&batch, schedule, store, fresh ? REUSE_NOTHING : REUSE_STORED, &measured, &error);
    assert_no_error(error);
    return measured;
}

static void check_against_engine(const LatestInstance *instance, const Plan *plan)
{
    assert_int_equal(instance->end - instance->runs, CONFIGS * REPEATS);
    FOR_RUNS (run, instance) {
        const PlanConfig *config = plan_config(plan, run->key.config);
        Answer answer = solved((Trial){.domain = "tiles",
                                       .problem = instance_at(plan->instances, run->key.instance)->content->text,
                                       .algorithm = config->algorithm,
                                       .heuristic = config->heuristic});
        assert_int_equal(run->expanded, answer.counts.expanded);
        assert_string_equal(run->solution, answer.solution);
    }
}

TEST(a_batch_measures_what_is_missing_and_stores_it_in_its_place)
{
    g_autoptr(Plan) plan = plan_of(spec);
    g_autoptr(Store) store = opened(scratch("batch.db"), STORE_WRITE);
    assert_int_equal(measured_by(plan, store, (Shard){2, 7}, false), RUNS / 7);
    assert_int_equal(measured_by(plan, store, (Shard){0}, false), RUNS - RUNS / 7);
    assert_int_equal(measured_by(plan, store, (Shard){0}, false), 0);
    assert_int_equal(measured_by(plan, store, (Shard){0}, true), RUNS);
    assert_rows(store, "SELECT count(*), sum(current), sum(checked) FROM results", "168|84|168");
    g_autoptr(LatestPlan) latest = store_latest_plan(store, "e", NULL);
    Walk *walk = walk_start(store, latest, WALK_EVERY_FIELD, true);
    for (const LatestInstance *instance; (instance = walk_next(walk));)
        check_against_engine(instance, plan);
    assert_true(walk_end(walk, NULL));
    g_autoptr(json_t) parameters = json_pack("{si}", "depth", 9);
    assert_true(json_equal(g_array_index(latest->sets, LatestSet, 1).parameters, parameters));
}

RUN_TESTS(cmocka_unit_test(a_run_passes_through_the_pipe_whole_or_not_yet),
          cmocka_unit_test(the_shards_of_a_plan_have_each_run_once),
          cmocka_unit_test(a_batch_measures_what_is_missing_and_stores_it_in_its_place))
