#include "store/columns.h"

#include <glib.h>

#define STARTED_AT "strftime('%Y-%m-%dT%H:%M:%fZ', r.started_at, 'unixepoch')"

static const ResultColumn leading[] = {
    {"run_id", COLUMN_INTEGER, "r.id", "the row's number in this database", NULL},
    {"experiment", COLUMN_TEXT, "e.name", "the spec's name", NULL},
    {"batch", COLUMN_INTEGER, "r.batch_id", "the invocation that measured it", NULL},
    {"started_at", COLUMN_TEXT, STARTED_AT, "when the run began, in UTC", NULL},
    {"label", COLUMN_TEXT, "c.label", "from `--label`", NULL},
    {"revision", COLUMN_TEXT, "o.revision", "the commit of the code that was measured", NULL},
    {"build", COLUMN_TEXT, "o.build", "a hash of the searchlab program", NULL},
    {"machine", COLUMN_TEXT, "b.machine", "the host and its processor", NULL},
    {"jobs", COLUMN_INTEGER, "b.jobs", "the batch's `-j`", NULL},
    {"repeat", COLUMN_INTEGER, "r.repeat", "counts from 1", NULL},
    {"current", COLUMN_INTEGER, RESULT_IS_CURRENT,
     "1 for the newest rows of the experiment's latest plan; reports use only these", NULL},
    {"domain", COLUMN_TEXT, "i.domain", "its name", NULL},
    {"instance_set", COLUMN_TEXT, "i.instance_set", "the set's label, such as `depth=20`", NULL},
    {"instance", COLUMN_TEXT, "i.name", "the instance's name", NULL},
    {"problem", COLUMN_TEXT, "i.problem", "its canonical text; `stored:HASH` for a large map that many instances share",
     NULL},
    {"domain_options", COLUMN_JSON, "json_patch(i.options, c.domain_options)",
     "the domain's options, defaults included", NULL},
    {"problem_hash", COLUMN_TEXT, "printf('%016x', i.hash)",
     "a hash of content, goal and costs, by which runs are paired", NULL},
    {"algorithm", COLUMN_TEXT, "c.algorithm", "its name", NULL},
    {"heuristic", COLUMN_TEXT, "c.heuristic", "its name", NULL},
    {"weight", COLUMN_REAL, "c.weight", "w in f = g + w*h", NULL},
    {"options", COLUMN_JSON, "c.options", "all that steers the search, defaults included", NULL},
    {"config", COLUMN_TEXT, "c.name", "a readable name for the combination; it leaves out defaults", NULL},
};

static const ResultColumn trailing[] = {
    {"depth", COLUMN_INTEGER, "i.depth", "the optimal length that the instance's set asked for", NULL},
    {"optimal", COLUMN_REAL, "i.optimal", "the optimal cost, where the instance's file or set gives it", NULL},
    {"time_limit", COLUMN_REAL, "nullif(c.time_limit, 0)", "in seconds", NULL},
    {"memory_limit", COLUMN_INTEGER, "nullif(coalesce(c.memory_limit, b.default_memory_limit), 0)", "in bytes", NULL},
    {"node_limit", COLUMN_INTEGER, "nullif(c.node_limit, 0)", "on `expanded`", NULL},
    {"dirty", COLUMN_INTEGER, "o.dirty", "1 if the code differed from `revision`", NULL},
    {"compiler", COLUMN_TEXT, "o.compiler", "that built the program", NULL},
    {"flags", COLUMN_TEXT, "o.flags", "that it was given", NULL},
    {"display_name", COLUMN_TEXT, "c.display_name", "the configuration's `label` in the spec", NULL},
};

#define PLAIN(table, column, kind)                                                                                     \
    {                                                                                                                  \
        .name = #column, .type = COLUMN_##kind, .sql = #table "." #column                                              \
    }

const ResultColumn benchmark_columns[] = {PLAIN(r, experiment, TEXT),
                                          PLAIN(r, name, TEXT),
                                          PLAIN(r, label, TEXT),
                                          PLAIN(r, repeat, INTEGER),
                                          PLAIN(r, status, TEXT),
                                          PLAIN(r, iterations, INTEGER),
                                          PLAIN(r, seconds, REAL),
                                          PLAIN(r, cpu_seconds, REAL),
                                          PLAIN(r, items, INTEGER),
                                          PLAIN(r, message, TEXT),
                                          PLAIN(r, metrics, JSON),
                                          PLAIN(r, instruction_counter, TEXT),
                                          PLAIN(b, machine, TEXT),
                                          PLAIN(o, revision, TEXT),
                                          PLAIN(o, dirty, INTEGER),
                                          PLAIN(o, build, TEXT),
                                          PLAIN(o, compiler, TEXT),
                                          PLAIN(o, flags, TEXT),
                                          {.name = "batch", .type = COLUMN_INTEGER, .sql = "b.id"},
                                          {.name = "started_at", .type = COLUMN_TEXT, .sql = STARTED_AT},
                                          {0}};

/* Columns keep their places, so the fields that came later follow `trailing`. */
#define LAST_EARLY_FIELD "message"

const ResultColumn *result_columns(void)
{
    static const ColumnType types[] = {
        [FIELD_Status] = COLUMN_TEXT, [FIELD_Real] = COLUMN_REAL, [FIELD_Count] = COLUMN_INTEGER,
        [FIELD_Text] = COLUMN_TEXT,   [FIELD_Name] = COLUMN_TEXT, [FIELD_Json] = COLUMN_JSON};
    static GArray *columns;
    if (g_once_init_enter(&columns)) {
        GArray *all = g_array_new(TRUE, FALSE, sizeof(ResultColumn));
        g_array_append_vals(all, leading, G_N_ELEMENTS(leading));
        FOR_RUN_FIELDS (field) {
            ResultColumn column = {field->name, types[field->type], g_strdup_printf("r.\"%s\"", field->name),
                                   field->help, field};
            g_array_append_val(all, column);
            if (g_str_equal(field->name, LAST_EARLY_FIELD))
                g_array_append_vals(all, trailing, G_N_ELEMENTS(trailing));
        }
        g_once_init_leave(&columns, all);
    }
    return (const ResultColumn *)(void *)columns->data;
}
