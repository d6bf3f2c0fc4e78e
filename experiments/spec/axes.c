#include "spec/axes.h"

const Node *thing_name(const Node *thing, const char *what, GError **error)
{
    const Node *name = thing->kind == NODE_MAPPING ? node_get(thing, "name") : thing;
    const char *text;
    if (!name)
        refuse_at(error, thing->place, "this %s has no name; write it as {name: NAME, OPTION: VALUE}", what);
    return name && node_text(name, what, &text, error) ? node_item(name, 0) : NULL;
}

int axes_find(const Axes *axes, const char *name)
{
    int index = 0;
    while (index < axes->count && !g_str_equal(axes->items[index].name, name))
        index++;
    return index;
}

bool axes_add(Axes *axes, const Option *option, const Node *values, GError **error)
{
    if (!node_check_texts(values, option->name, error))
        return false;
    for (guint i = 0; i < node_count(values); i++) {
        Error cause;
        if (!settings_set(&(Settings){0}, option, node_item(node_item(values, i), 0)->text, &cause))
            return pass_on(error, node_item(values, i)->place, &cause);
    }
    int index = axes_find(axes, option->name);
    g_assert(index < AXES_MAX); /* no configuration has more options than a Settings holds */
    axes->items[index] = (Axis){option->name, option, values};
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

const Node *axes_value(const Axes *axes, int axis, int64_t index)
{
    for (int later = axis + 1; later < axes->count; later++)
        index /= node_count(axes->items[later].values);
    const Node *values = axes->items[axis].values;
    return node_item(node_item(values, (guint)(index % node_count(values))), 0);
}

void axes_pick(const Axes *axes, int64_t index, Settings *settings, Place *places)
{
    for (int axis = 0; axis < axes->count; axis++) {
        const Node *value = axes_value(axes, axis, index);
        Error unused; /* axes_add checked it */
        settings_set(settings, axes->items[axis].option, value->text, &unused);
        if (places)
            places[setting_given(settings, axes->items[axis].name) - settings->items] = value->place;
    }
}
