#include "domains/json_lines.h"

#include <math.h>

#include "base/digest.h"

bool is_json_lines(const char *text)
{
    return pattern_starts("(\\s*+(#|//).*+){0,9}\\s*(\\[\\s*)?\\{\\s*\"", text);
}

bool is_json_array(const Entry *file)
{
    const char *path = file->place.file, *text = file->problem;
    return text[strspn(text, " \t\n")] == '[' &&
           (is_json_lines(text) || (path && g_str_has_suffix(path, ".jsonl") && !strstr(text, "]\n[")));
}

/* The value of the first of these keys that has one, as a user would have typed it; else NULL. */
static char *typed(Arena *arena, json_t *object, const char *const *keys)
{
    char *text = NULL;
    while (!text && *keys)
        text = json_plain(json_object_get(object, *keys++));
    return arena_take(arena, text);
}

static bool read_options(const Domain *domain, json_t *options, Place place, GString *lines, GError **error)
{
    if (options && !json_is_object(options) && !json_is_null(options))
        return refuse_at(error, place, "\"options\" must be an object");
    const char *key;
    json_t *value;
    json_object_foreach(options, key, value)
    {
        const Option *option = option_find(domain->options, key);
        g_autofree char *text = json_plain(value);
        if (!option || option->type == OPTION_FILE || option->role == ROLE_SEARCH)
            return refuse_at(error, place, "\"%.80s\" is not an option of a %s problem", key, domain->name);
        if (text)
            g_string_append_printf(lines, "%s=%s\n", option->name, g_strdelimit(text, "\n", ' '));
    }
    return true;
}

/* Keys that are not named here are the user's own. */
static Entry entry_of(Arena *arena, const Domain *domain, json_t *object)
{
    const bool has_ends = option_find(domain->options, "from");
    Entry entry = {
        .problem = typed(arena, object,
                         HEADINGS("problem", "board", "puzzle", "maze", "grid", "moves", has_ends ? NULL : "start")),
        .name = typed(arena, object, HEADINGS("name")),
        .from = typed(arena, object, HEADINGS("from", "start")),
        .goal = typed(arena, object, HEADINGS("to", "goal", "goal_state", "target", "end")),
        .optimal = typed(arena, object, HEADINGS("optimal"))};
    /* Pairs of numbers may be x and y or row and column, which the domain's reader of such lines finds out. */
    if (entry.problem && has_ends && json_is_array(json_object_get(object, "start"))) {
        entry.problem = arena_take(arena, g_strdup_printf("%s\nstart: %s\ngoal: %s\n", entry.problem, entry.from,
                                                          entry.goal ? entry.goal : ""));
        entry.from = entry.goal = NULL;
    }
    return entry;
}

static bool read_object(Listing *listing, json_t *object, Place place, GError **error)
{
    Instances *instances = listing->instances;
    g_auto(Arena) arena = {0};
    g_autoptr(GString) options = g_string_new(NULL);
    Entry entry = entry_of(&arena, instances->domain, object);
    const char *problem = entry.problem, *domain = typed(&arena, object, HEADINGS("domain"));
    if (!problem)
        return refuse_at(error, place, "each line must be a JSON object with a \"problem\"");
    if (domain && !same_name(domain, instances->domain->name))
        return refuse_at(error, place, "this is a problem of %.40s, not of %s", domain, instances->domain->name);
    if (!read_options(instances->domain, json_object_get(object, "options"), place, options, error))
        return false;
    entry.options = options->str;
    entry.place = place;
    if (g_str_has_prefix(problem, STORED_PREFIX)) {
        uint64_t digest = g_ascii_strtoull(problem + strlen(STORED_PREFIX), NULL, 16);
        if (!(entry.content = g_hash_table_lookup(instances->large, &digest)))
            return refuse_at(error, place, "no earlier line gives the problem %.40s", problem);
        return listing_add(listing, &entry, error);
    }
    /* Lines and columns within the problem are not those of the file. */
    entry.place.file = NULL;
    if (listing_add_written(listing, &entry, error))
        return true;
    g_prefix_error(error, "%s:%d: ", place.file ? place.file : "the problem", place.line);
    return false;
}

bool json_lines_read(Listing *listing, const Entry *file, GError **error)
{
    /* A file of one object may spread it over several lines. */
    g_autoptr(json_t) only = json_loads(file->problem, JSON_REJECT_DUPLICATES, NULL);
    if (json_is_object(only))
        return read_object(listing, only, entry_line(file, 1), error);
    int line = 1;
    for (const char *at = file->problem; *at; line++) {
        size_t length = strcspn(at, "\n");
        if (!strchr("#/\n", at[strspn(at, " \t")])) {
            json_error_t fault;
            g_autoptr(json_t) object = json_loadb(at, length, JSON_REJECT_DUPLICATES, &fault);
            if (!object)
                return refuse_at(error, place_within(file->place, line, fault.column),
                                 "not valid JSON: %s; each line must hold one whole object", fault.text);
            if (!read_object(listing, object, entry_line(file, line), error))
                return false;
        }
        at += length + (at[length] == '\n');
    }
    return true;
}

static json_t *optimal_json(const Instance *instance)
{
    if (instance->tolerance == 0)
        return json_integer((json_int_t)instance->optimal);
    /* As text, it keeps the decimals that say how exact it is. */
    return json_sprintf("%.*f", (int)lroundf(-log10f(instance->tolerance)), instance->optimal);
}

void json_lines_write(const Instances *instances, FILE *out)
{
    g_autoptr(GHashTable) written = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < instances->items->len && !ferror(out); i++) {
        const Instance *instance = instance_at(instances, i);
        const InstanceSet *set = set_of(instances, instance);
        Content *content = instance->content;
        g_autofree char *name = instance_name(instances, instance);
        bool again = content_is_stored(content) && !g_hash_table_add(written, content);
        json_t *line = json_pack(
            "{ss ss ss so so}", "domain", instances->domain->name, "set", set->label, "name", name, "problem",
            again ? json_sprintf(STORED_PREFIX "%s", format_digest(content->digest).text) : json_string(content->text),
            "options", option_lines_json(instances->domain, instance->options, false));
        /* A depth is an optimum only under the costs of this spec, and the lines may be read under others. */
        if (set->depth >= 0)
            json_object_set_new(line, "depth", json_integer(set->depth));
        else if (!isnan(instance->optimal))
            json_object_set_new(line, "optimal", optimal_json(instance));
        g_autofree char *text = json_text(line);
        fprintf(out, "%s\n", text);
    }
}
