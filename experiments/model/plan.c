#include "model/plan.h"

#include <math.h>

#include "base/digest.h"

uint64_t plan_hash(const Plan *plan)
{
    GChecksum *digest = digest_start();
    digest_text(digest, plan->tree->text);
    for (guint c = 0; c < plan->configs->len; c++)
        digest_text(digest, plan_config(plan, c)->identity);
    digest_number(digest, (uint64_t)plan->repeats);
    for (guint s = 0; s < plan->instances->sets->len; s++)
        digest_text(digest, g_array_index(plan->instances->sets, InstanceSet, s).label);
    for (guint i = 0; i < plan->instances->items->len; i++) {
        const Instance *instance = instance_at(plan->instances, i);
        char optimal[G_ASCII_DTOSTR_BUF_SIZE];
        digest_number(digest, instance->hash + instance->set);
        digest_text(digest, instance->name);
        digest_text(digest, isnan(instance->optimal)
                                ? NULL
                                : g_ascii_dtostr(optimal, sizeof optimal, instance->optimal + instance->tolerance));
    }
    return digest_finish(digest);
}
