#include "store/columns.h"

#include <glib.h>

const ResultColumn result_columns[] = {
    {"run_id", COLUMN_INTEGER, "r.id", "the row's number in this database"},
    {"experiment", COLUMN_TEXT, "e.name", "the spec's name"},
    {"batch", COLUMN_INTEGER, "r.batch_id", "the invocation that measured it"},
    {"started_at", COLUMN_TEXT, "strftime('%Y-%m-%dT%H:%M:%fZ', r.started_at, 'unixepoch')",
     "when the run began, in UTC"},
    {"label", COLUMN_TEXT, "c.label", "from `--label`"},
    {"revision", COLUMN_TEXT, "o.revision", "the commit of the code that was measured"},
    {"build", COLUMN_TEXT, "o.build", "a hash of the searchlab program"},
    {"machine", COLUMN_TEXT, "b.machine", "the host and its processor"},
    {"jobs", COLUMN_INTEGER, "b.jobs", "the batch's `-j`"},
    {"repeat", COLUMN_INTEGER, "r.repeat", "counts from 1"},
    {"current", COLUMN_INTEGER, RESULT_IS_CURRENT,
     "1 for the newest rows of the experiment's latest plan; reports use only these"},
    {"domain", COLUMN_TEXT, "i.domain", "its name"},
    {"instance_set", COLUMN_TEXT, "i.instance_set", "the set's label, such as `depth=20`"},
    {"instance", COLUMN_TEXT, "i.name", "the instance's name"},
    {"problem", COLUMN_TEXT, "i.problem",
     "its canonical text; `stored:HASH` for a large map that many instances share"},
    {"domain_options", COLUMN_JSON, "json_patch(i.options, c.domain_options)",
     "the domain's options, defaults included"},
    {"problem_hash", COLUMN_TEXT, "printf('%016x', i.hash)",
     "a hash of content, goal and costs, by which runs are paired"},
    {"algorithm", COLUMN_TEXT, "c.algorithm", "its name"},
    {"heuristic", COLUMN_TEXT, "c.heuristic", "its name"},
    {"weight", COLUMN_REAL, "c.weight", "w in f = g + w*h"},
    {"options", COLUMN_JSON, "c.options", "all that steers the search, defaults included"},
    {"config", COLUMN_TEXT, "c.name", "a readable name for the combination; it leaves out defaults"},
    {"status", COLUMN_TEXT, "r.status",
     "`solved`, `unsolvable`, `not-found`, `timeout`, `out-of-memory`, `node-limit`, `crashed` or `invalid`"},
    {"cost", COLUMN_REAL, "r.cost",
     "of the solution, or of the best so far; in a game, the value for the side to move"},
    {"length", COLUMN_INTEGER, "r.length", "the number of moves"},
    {"solution", COLUMN_TEXT, "r.solution", "in the domain's own form"},
    {"initial_h", COLUMN_REAL, "r.initial_h", "the estimate of the start, without the weight"},
    {"bound", COLUMN_REAL, "r.bound", "the promise cost <= bound * optimum, if the run makes one"},
    {"expanded", COLUMN_INTEGER, "r.expanded", "nodes whose successors were asked for"},
    {"generated", COLUMN_INTEGER, "r.generated", "successors made, duplicates too"},
    {"reopened", COLUMN_INTEGER, "r.reopened", "nodes expanded again at a lower g"},
    {"peak_open", COLUMN_INTEGER, "r.peak_open", "the most entries on OPEN or the stack"},
    {"peak_bytes", COLUMN_INTEGER, "r.peak_bytes", "the most bytes that the search held, without shared tables"},
    {"seconds", COLUMN_REAL, "r.seconds", "the search alone, by the clock"},
    {"cpu_seconds", COLUMN_REAL, "r.cpu_seconds", "the search alone, on all its threads"},
    {"message", COLUMN_TEXT, "r.message", "why a run crashed or is invalid"},
    {"depth", COLUMN_INTEGER, "i.depth", "the optimal length that the instance's set asked for"},
    {"optimal", COLUMN_REAL, "i.optimal", "the optimal cost, where the instance's file or set gives it"},
    {"time_limit", COLUMN_REAL, "nullif(c.time_limit, 0)", "in seconds"},
    {"memory_limit", COLUMN_INTEGER, "nullif(coalesce(c.memory_limit, b.default_memory_limit), 0)", "in bytes"},
    {"node_limit", COLUMN_INTEGER, "nullif(c.node_limit, 0)", "on `expanded`"},
    {"dirty", COLUMN_INTEGER, "o.dirty", "1 if the code differed from `revision`"},
    {"compiler", COLUMN_TEXT, "o.compiler", "that built the program"},
    {"flags", COLUMN_TEXT, "o.flags", "that it was given"},
    {0}};

char *result_columns_sql(void)
{
    GString *sql = g_string_new(NULL);
    for (const ResultColumn *column = result_columns; column->name; column++)
        g_string_append_printf(sql, "%s%s AS \"%s\"", sql->len ? ",\n  " : "", column->sql, column->name);
    return g_string_free(sql, FALSE);
}
