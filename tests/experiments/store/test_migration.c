#include <errno.h>
#include <sys/wait.h>
#include <unistd.h>

#include "experiments/store/scratch.h"
#include "store/latest.h"
#include "store/wording.h"

#define FIXTURE "tests/fixtures/format-1.sqlite"

static GBytes *bytes_of(const char *path)
{
    char *data;
    gsize size;
    assert_true(g_file_get_contents(path, &data, &size, NULL));
    return g_bytes_new_take(data, size);
}

static const char *old_file(void)
{
    g_autoptr(GBytes) bytes = bytes_of(FIXTURE);
    const char *path = scratch("old.db");
    scratch("old.db-journal");
    assert_true(g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                                         G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return path;
}

static bool is_unchanged(const char *path)
{
    g_autoptr(GBytes) before = bytes_of(FIXTURE);
    g_autoptr(GBytes) after = bytes_of(path);
    return g_bytes_equal(before, after);
}

TEST(every_value_is_kept_and_the_tables_are_those_of_a_new_file)
{
    g_autoptr(Store) store = opened(old_file(), STORE_WRITE);
    g_autoptr(Store) blank = opened(scratch("blank.db"), STORE_WRITE);
    static const char columns_sql[] =
        "SELECT m.name, c.name, c.type, c.\"notnull\", c.dflt_value FROM sqlite_master m, "
        "pragma_table_info(m.name) c ORDER BY 1, 2";
    g_autofree char *columns = rows_of(blank, columns_sql);
    assert_rows(store, columns_sql, columns);
    sql_script(store, "ATTACH 'file:" FIXTURE "?mode=ro' AS old");
    g_auto(GStrv) tables = sql_texts(sql_query(store, "SELECT name FROM old.sqlite_master WHERE type <> 'index'"));
    assert_int_equal(g_strv_length(tables), 11);
    for (char **table = tables; *table; table++) {
        g_auto(GStrv) names =
            sql_texts(sql_query(store, "SELECT name FROM pragma_table_info(?, 'old') WHERE name <> 'sets'", *table));
        g_autofree char *list = g_strjoinv("\", \"", names);
        g_autofree char *old_sql = g_strdup_printf("SELECT \"%s\" FROM old.%s ORDER BY 1", list, *table);
        g_autofree char *new_sql = g_strdup_printf("SELECT \"%s\" FROM main.%s ORDER BY 1", list, *table);
        g_autofree char *expected = rows_of(store, old_sql);
        assert_rows(store, new_sql, expected);
    }
    assert_rows(store, "PRAGMA main.foreign_key_check", "");
    assert_rows(store, "SELECT count(*), count(implementation), count(checked) = count(cost) FROM results", "140|0|1");
}

TEST(sets_regain_their_parameters)
{
    const char *path = old_file();
    sqlite3 *db;
    sqlite3_open(path, &db);
    assert_int_equal(
        sqlite3_exec(db,
                     "UPDATE plans SET sets = '["
                     "{\"label\": \"cities=8\", \"method\": \"random\"},"
                     "{\"label\": \"size=3x3 easy ones depth=20 seed=2\", \"method\": \"depth\"},"
                     "{\"label\": \"walls=0.25 a.map random\", \"method\": \"random\", \"file\": \"x/a.map\"},"
                     "{\"label\": \"list\", \"method\": \"list\"}]'",
                     NULL, NULL, NULL),
        SQLITE_OK);
    sqlite3_close(db);
    g_autoptr(Store) store = opened(path, STORE_READ);
    g_autoptr(LatestPlan) plan = store_latest_plan(store, "boards", NULL);
    const char *const expected[] = {"{\"cities\": 8}", "{\"size\": \"3x3\", \"depth\": 20, \"name\": \"easy ones\"}",
                                    "{\"walls\": 0.25}", "{}"};
    assert_int_equal(plan->sets->len, G_N_ELEMENTS(expected));
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        g_autoptr(json_t) parameters = json_loads(expected[i], 0, NULL);
        assert_true(json_equal(g_array_index(plan->sets, LatestSet, i).parameters, parameters));
    }
}

TEST(a_reader_leaves_the_file_alone_until_it_has_a_wording_to_keep)
{
    const char *path = old_file();
    g_autoptr(Store) reader = opened(path, STORE_READ);
    assert_rows(reader, "SELECT count(*) FROM results", "140");
    assert_true(is_unchanged(path));
    g_autoptr(Plan) plan = plan_of("{name: boards, title: Anew, domain: hanoi, instances: '1 1', algorithms: bfs}");
    store_reword(reader, plan);
    assert_true(is_unchanged(path) && store_keep_wording(reader, "boards", NULL));
    g_autoptr(Store) later = opened(path, STORE_READ);
    assert_rows(later, "SELECT json_extract(wording, '$.title') FROM experiments WHERE name = 'boards'", "Anew");
}

enum { KILLED = 42 };
static int writes_left;
static bool kills;

/* A full disk still lets a file's present bytes be overwritten. */
static ssize_t failing_write(int file, const void *bytes, size_t size, off_t offset)
{
    if (writes_left-- > 0 || (!kills && offset + (off_t)size <= lseek(file, 0, SEEK_END)))
        return pwrite(file, bytes, size, offset);
    if (kills)
        _exit(KILLED);
    errno = ENOSPC;
    return -1;
}

/* In a child, whose writes fail after so many. Returns whether it got through. */
static bool migrates(const char *path, int writes, bool killed)
{
    pid_t child = fork();
    if (child == 0) {
        sqlite3_vfs *system = sqlite3_vfs_find(NULL);
        writes_left = writes;
        kills = killed;
        for (const char *const *call = (const char *const[]){"pwrite", "pwrite64", NULL}; *call; call++)
            system->xSetSystemCall(system, *call, (sqlite3_syscall_ptr)failing_write);
        GError *error = NULL;
        _exit(store_open(path, STORE_WRITE, &error) ? 0 : strstr(error->message, "left as it was") ? 1 : 2);
    }
    int status;
    waitpid(child, &status, 0);
    assert_true(status == 0 || WEXITSTATUS(status) == (killed ? KILLED : 1));
    return status == 0;
}

TEST(a_migration_that_is_killed_or_fills_the_disk_leaves_the_old_file)
{
    for (int killed = 0; killed <= 1; killed++) {
        int writes = 0;
        for (const char *path; !migrates(path = old_file(), writes, killed); writes += 3) {
            if (killed) /* the next program to open it plays the journal back */
                store_close(opened(path, STORE_READ));
            assert_true(is_unchanged(path));
        }
        assert_true(writes > 20);
    }
}

RUN_TESTS(cmocka_unit_test(every_value_is_kept_and_the_tables_are_those_of_a_new_file),
          cmocka_unit_test(sets_regain_their_parameters),
          cmocka_unit_test(a_reader_leaves_the_file_alone_until_it_has_a_wording_to_keep),
          cmocka_unit_test(a_migration_that_is_killed_or_fills_the_disk_leaves_the_old_file))
