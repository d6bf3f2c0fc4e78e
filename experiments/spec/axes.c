#include "spec/axes.h"

const Node *thing_name(const Node *thing, const char *what, GError **error)
{
    const Node *name = thing->kind == NODE_MAPPING ? node_get(thing, "name") : thing;
    const char *text;
    if (!name)
        refuse_at(error, thing->place, "this %s has no name; write it as {name: NAME, OPTION: VALUE}", what);
    return name && node_text(name, what, &text, error) ? node_item(name, 0) : NULL;
}

bool axes_add(Axes *axes, const Option *option, const Node *values, GError **error)
{
    if (!node_check_filled(values, option->name, error))
        return false;
    for (guint i = 0; i < node_count(values); i++) {
        const Node *value = node_item(values, i);
        const char *text;
        Settings scratch = {0};
        Error cause;
        if (!node_text(value, option->name, &text, error))
            return false;
        if (!settings_set(&scratch, option, text, &cause))
            return pass_on(error, value->place, &cause);
    }
    int index = 0;
    while (index < axes->count && !g_str_equal(axes->items[index].option->name, option->name))
        index++;
    g_assert(index < (int)COUNT_OF(axes->items)); /* no configuration has more options than a Settings holds */
    axes->items[index] = (Axis){option, values};
    axes->count += index == axes->count;
    return true;
}

int64_t axes_size(const Axes *axes)
{
    int64_t size = 1;
    for (int i = 0; i < axes->count; i++)
        size = MIN(size * node_count(axes->items[i].values), G_MAXINT32);
    return size;
}

void axes_pick(const Axes *axes, int64_t index, Settings *settings, Place *places)
{
    int64_t stride = axes_size(axes);
    for (const Axis *axis = axes->items; axis < axes->items + axes->count; axis++) {
        stride /= node_count(axis->values);
        const Node *value = node_item(node_item(axis->values, (guint)(index / stride % node_count(axis->values))), 0);
        Error unused; /* axes_add checked it */
        settings_set(settings, axis->option, value->text, &unused);
        if (places)
            places[setting_given(settings, axis->option->name) - settings->items] = value->place;
    }
}
