#include "model/instances.h"

#include "core/request.h"

static void content_free(void *content)
{
    model_free(((Content *)content)->model);
    g_free(content);
}

Instances *instances_new(const Domain *domain, Engine *engine)
{
    Instances *instances = g_memdup2(&(Instances){.domain = domain, .engine = engine}, sizeof *instances);
    Arena *arena = &instances->arena;
    instances->items = arena_array(arena, sizeof(Instance));
    instances->sets = arena_array(arena, sizeof(InstanceSet));
    instances->texts = arena_own(arena, g_string_chunk_new(1 << 16), (GDestroyNotify)g_string_chunk_free);
    instances->contents =
        arena_own(arena, g_ptr_array_new_with_free_func(content_free), (GDestroyNotify)g_ptr_array_unref);
    instances->large =
        arena_own(arena, g_hash_table_new(g_int64_hash, g_int64_equal), (GDestroyNotify)g_hash_table_unref);
    return instances;
}

static char *kept(Instances *instances, const char *text)
{
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return text ? g_string_chunk_insert_const(instances->texts, valid) : NULL;
}

void instances_open_set(Instances *instances, InstanceSet set)
{
    set.label = kept(instances, set.label);
    set.method = kept(instances, set.method);
    set.parameters = kept(instances, set.parameters);
    set.file = kept(instances, set.file);
    set.first = instances->items->len;
    g_array_append_val(instances->sets, set);
}

static int by_hash_then_place(const void *a, const void *b)
{
    const Instance *left = *(Instance *const *)a, *right = *(Instance *const *)b;
    return left->hash != right->hash ? (left->hash < right->hash ? -1 : 1) : (left > right) - (left < right);
}

void instances_number_occurrences(Instances *instances)
{
    guint count = instances->items->len;
    g_autofree Instance **sorted = g_new(Instance *, count + 1);
    for (guint i = 0; i < count; i++)
        sorted[i] = &g_array_index(instances->items, Instance, i);
    qsort(sorted, count, sizeof *sorted, by_hash_then_place);
    for (guint i = 1; i < count; i++)
        if (sorted[i]->hash == sorted[i - 1]->hash)
            sorted[i]->occurrence = sorted[i - 1]->occurrence + 1;
}

char *instance_name(const Instances *instances, const Instance *instance)
{
    const InstanceSet *set = set_of(instances, instance);
    return instance->name ? g_strdup(instance->name)
                          : g_strdup_printf("%s#%td", set->label, instance - instance_at(instances, set->first) + 1);
}

GStrv option_lines_read(const Domain *domain, const char *lines, Settings *settings, Error *error)
{
    g_autofree char *trimmed = g_strdup(lines ? lines : "");
    if (g_str_has_suffix(trimmed, "\n"))
        trimmed[strlen(trimmed) - 1] = '\0';
    g_auto(GStrv) pairs = g_strsplit(trimmed, "\n", -1);
    return request_domain_options(domain, (const char *const *)pairs, settings, error) ? g_steal_pointer(&pairs) : NULL;
}

json_t *setting_json(Setting setting)
{
    OptionType type = setting.option->type;
    return !setting.text            ? json_null()
           : type == OPTION_FLAG    ? json_boolean(setting.number)
           : type == OPTION_INTEGER ? json_integer(setting.number)
           : type == OPTION_DECIMAL ? json_real((double)setting.number / 1000)
                                    : json_string(setting.text);
}

json_t *option_lines_json(const Domain *domain, const char *lines, bool with_defaults)
{
    Settings settings = {0};
    Error unused; /* these lines were written from checked options */
    g_auto(GStrv) pairs = option_lines_read(domain, lines, &settings, &unused);
    json_t *object = json_object();
    for (int i = 0; pairs && i < settings.count; i++)
        if (with_defaults || !setting_is_default(&settings, settings.items[i].option))
            json_object_set_new(object, settings.items[i].option->name, setting_json(settings.items[i]));
    return object;
}

const Model *loader_load(ProblemLoader *loader, const Instance *instance, Error *error)
{
    if (loader->options != instance->options) {
        g_strfreev(loader->lines);
        loader->settings.count = 0;
        loader->lines = option_lines_read(loader->domain, instance->options, &loader->settings, error);
        if (!(loader->options = loader->lines ? instance->options : NULL))
            return NULL;
    }
    if (instance->content->model)
        return instance->content->model;
    if (loader->content != instance->content) {
        model_free(loader->model);
        loader->model = model_read(loader->engine, loader->domain, instance->content->text, error);
        loader->content = loader->model ? instance->content : NULL;
    }
    return loader->model;
}

Problem *loader_make_problem(ProblemLoader *loader, const Instance *instance, Settings *options, Error *error)
{
    const Model *model = loader_load(loader, instance, error);
    if (!model)
        return NULL;
    settings_merge(options, &loader->settings);
    return problem_make(loader->engine, model, options, error);
}

void loader_clear(ProblemLoader *loader)
{
    model_free(loader->model);
    g_strfreev(loader->lines);
}
