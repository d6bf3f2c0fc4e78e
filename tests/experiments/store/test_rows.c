#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "experiments/store/scratch.h"
#include "store/attachments.h"
#include "store/export.h"
#include "store/merge.h"
#include "store/user_query.h"
#include "store/walk.h"
#include "store/wording.h"

/* The second instance repeats the first, so it shares its row. */
static const char spec[] = "name: e\ndomain: tiles\ninstances: ['123456708', '123456708']\n"
                           "algorithms: {name: astar, tie_break: [fifo, lifo]}\nheuristics: manhattan\n";

/* A database where the first configuration has a full run and an attachment, and the second a blank run. */
static Store *filled(const char *name)
{
    Store *store = opened(scratch(name), STORE_WRITE);
    g_autoptr(Plan) plan = plan_of(spec);
    g_autoptr(Schedule) schedule = schedule_new(plan, (Shard){0});
    g_autoptr(StoredPlan) stored_plan = store_add_plan(store, schedule, NULL);
    g_autoptr(GArray) runs = run_array_new();
    Run both[] = {full_run((RunKey){0}), run_new(SL_NOT_FOUND)};
    Batch batch = batch_new(1);
    both[1].key.config = 1;
    g_array_append_vals(runs, both, 2);
    assert_true(store_add_runs(stored_plan, &batch, runs, false, NULL));
    assert_true(store_share_runs(stored_plan, true, NULL));
    assert_true(store_reuse_runs(stored_plan, 0, schedule, NULL));
    assert_int_equal(schedule->pending, 0);
    assert_true(store_attach(store, "e", "trace", "S0 S1", NULL));
    return store;
}

static void check_runs(const LatestInstance *instance)
{
    const Run *runs = instance->runs;
    g_auto(Run) full = full_run((RunKey){0});
    g_auto(Run) blank = run_new(SL_NOT_FOUND);
    assert_int_equal(instance->end - runs, 2);
    assert_same_fields(&runs[0], &full);
    assert_same_fields(&runs[1], &blank);
    assert_true(run_number(&runs[0], "necessary") == 7 && run_number(&runs[0], "cost") == full.cost);
    assert_true(isnan(run_number(&runs[1], "necessary")) && isnan(run_number(&runs[1], "expanded")));
    assert_true(run_solution(&runs[0], 1).cost == 24.5 && run_solution(&runs[0], 1).expanded == -1);
}

TEST(every_field_survives_storing_sharing_and_merging)
{
    g_autoptr(Store) first = filled("first.db");
    g_autoptr(Store) second = opened(scratch("second.db"), STORE_WRITE);
    g_auto(Merged) merged;
    assert_true(store_merge(second, store_path(first), &merged, NULL));
    assert_int_equal(merged.added, 4);
    for (Store **store = (Store *[]){first, second, NULL}; *store; store++) {
        g_autoptr(LatestPlan) plan = store_latest_plan(*store, "e", NULL);
        int visits = 0;
        Walk *walk = walk_start(*store, plan, WALK_EVERY_FIELD, true);
        for (const LatestInstance *instance; (instance = walk_next(walk)); visits++)
            check_runs(instance);
        assert_true(walk_end(walk, NULL));
        assert_int_equal(visits, 2);
        assert_rows(*store, "SELECT name, text FROM attachments", "trace|S0 S1");
    }
}

TEST(the_views_give_a_row_for_each_metric_and_solution)
{
    g_autoptr(Store) store = filled("views.db");
    assert_rows(store, "SELECT * FROM metrics WHERE run_id = 1 ORDER BY name",
                "1|depth|3 1|necessary|7 1|步数 \"a\"|0.5");
    assert_rows(store, "SELECT * FROM solutions WHERE run_id = 1", "1|0.5|10|30.0 1|2.0||24.5");
    double sum;
    UserQuery query = {.sql = "SELECT sum(value) FROM metrics WHERE name = 'necessary'", .experiment = "e"};
    assert_true(user_query_number(store, &query, &sum, NULL) && sum == 14);
    query.experiment = "another";
    assert_true(user_query_number(store, &query, &sum, NULL) && isnan(sum));
}

static char *exported(Store *store, ExportFormat format)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    assert_true(store_export(store, &(Selection){.experiments = (const char *[]){"e", NULL}}, format, out, NULL));
    fclose(out);
    return text;
}

TEST(export_has_a_column_for_each_metric_and_varying_option)
{
    g_autoptr(Store) store = filled("export.db");
    g_autofree char *csv = exported(store, EXPORT_CSV), *json = exported(store, EXPORT_JSON);
    assert_contains(csv, ",metric_depth,necessary,\"步数 \"\"a\"\"\",tie_break\n");
    assert_contains(csv, ",3,7,0.5,fifo\n");
    assert_contains(csv, ",,,,lifo\n");
    g_autoptr(json_t) rows = json_loads(json, JSON_REJECT_DUPLICATES, NULL);
    g_auto(Run) full = full_run((RunKey){0});
    const json_t *row = json_array_get(rows, 0);
    assert_int_equal(json_array_size(rows), 4);
    FOR_RUN_FIELDS (field) {
        g_autoptr(json_t) value = run_field_json(&full, field);
        assert_true(json_equal(json_object_get(row, field->name), value));
    }
    assert_true(json_real_value(json_object_get(row, "步数 \"a\"")) == 0.5);
    assert_string_equal(json_string_value(json_object_get(row, "tie_break")), "fifo");
    assert_true(json_is_null(json_object_get(json_array_get(rows, 1), "necessary")));
}

TEST(a_reader_can_keep_a_new_wording)
{
    g_autoptr(Store) writer = filled("wording.db");
    g_autoptr(Store) reader = opened(store_path(writer), STORE_READ);
    g_autoptr(Plan) plan = plan_of("{name: e, title: Anew, domain: hanoi, instances: '1 1', algorithms: bfs}");
    store_reword(reader, plan);
    assert_null(store_wording(writer, "e"));
    assert_true(store_keep_wording(reader, "e", NULL));
    g_autoptr(LatestPlan) latest = store_latest_plan(writer, "e", NULL);
    assert_string_equal(latest->title, "Anew");
}

static int lock_error;

/* Takes the place of libc's. */
int fcntl(int file, int command, ...) // NOLINT(readability-inconsistent-declaration-parameter-name)
{
    va_list arguments;
    va_start(arguments, command);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);
    if (!lock_error || command != F_SETLK)
        return (int)syscall(SYS_fcntl, file, command, argument);
    errno = lock_error;
    return -1;
}

TEST(a_file_system_without_locks_is_named)
{
    const char *path = scratch("locks.db");
    for (const int *cause = (const int[]){ENOLCK, ENOSYS, 0}; *cause; cause++)
        for (const StoreMode *mode = (const StoreMode[]){STORE_WRITE, STORE_READ}, *end = mode + 2; mode < end;
             mode++) {
            g_autoptr(GError) error = NULL;
            lock_error = *cause;
            g_autoptr(Store) store = store_open(path, *mode, &error);
            lock_error = 0;
            assert_null(store);
            assert_contains(error->message, "its file system does not support locks");
        }
}

RUN_TESTS(cmocka_unit_test(every_field_survives_storing_sharing_and_merging),
          cmocka_unit_test(the_views_give_a_row_for_each_metric_and_solution),
          cmocka_unit_test(export_has_a_column_for_each_metric_and_varying_option),
          cmocka_unit_test(a_reader_can_keep_a_new_wording), cmocka_unit_test(a_file_system_without_locks_is_named))
