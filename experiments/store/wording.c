#include "store/wording.h"

#include <unistd.h>

#include "base/each.h"
#include "store/sql.h"

void store_reword(Store *store, const Plan *plan)
{
    json_t *labels = json_object();
    FOR_POINTERS (const PlanConfig, config, plan->configs)
        if (config->display_name)
            json_object_set_new(labels, config->name, json_string(config->display_name));
    store->wording = store->wording ? store->wording : json_object();
    json_object_set_new(store->wording, plan->name,
                        json_pack("{ss ss? so}", "spec", plan->tree->text, "title", plan->title, "labels", labels));
}

static char *stored_wording(Store *store, const char *experiment)
{
    return sql_first_text(sql_query(store, "SELECT wording FROM experiments WHERE name = ?", experiment));
}

bool store_keep_wording(Store *store, const char *experiment, GError **error)
{
    g_autofree char *text = json_dumps(json_object_get(store->wording, experiment), JSON_COMPACT);
    g_autofree char *before = stored_wording(store, experiment), *folder = g_path_get_dirname(store->path);
    if (g_strcmp0(before, text) == 0 || access(store->path, W_OK) != 0 || access(folder, W_OK) != 0)
        return sql_check(store, error);
    g_autoptr(Store) original = NULL;
    if (store->is_copy && !(store = original = store_open(store->path, STORE_WRITE, error)))
        return false;
    sql_begin(store);
    sql_run(store, "UPDATE experiments SET wording = ? WHERE name = ?", text, experiment);
    return sql_commit(store, error);
}

json_t *store_wording(Store *store, const char *experiment)
{
    if (json_object_get(store->wording, experiment))
        return json_incref(json_object_get(store->wording, experiment));
    g_autofree char *text = stored_wording(store, experiment);
    return json_loads(text, 0, NULL);
}
