#include <math.h>

#include "base/digest.h"
#include "base/text_file.h"
#include "base/units.h"
#include "core/sheet.h"
#include "domains/reader.h"

/* A model is kept only while it is the last, or shared. */
static void make_last(Listing *listing, Content *content)
{
    if (listing->last && listing->last != content && listing->last->uses < 2)
        g_clear_pointer(&listing->last->model, model_free);
    listing->last = content;
}

void listing_close(Listing *listing)
{
    make_last(listing, NULL);
    g_clear_pointer(&listing->seen, g_hash_table_unref);
}

bool listing_fail(const Listing *listing, Place place, const Error *cause, GError **error)
{
    const DomainChoice *choice = listing->choice;
    const Setting *blamed = cause->option ? setting_given(&choice->options, cause->option) : NULL;
    return pass_on(error, blamed ? choice->places[blamed - choice->options.items] : place, cause);
}

void listing_say(Listing *listing, const char *format, ...)
{
    Instances *instances = listing->instances;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *clause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = instances->reading ? g_strconcat(instances->reading, "; ", clause, NULL) : NULL;
    instances->reading = g_string_chunk_insert_const(instances->texts, line ? line : clause);
}

Content *listing_content(Listing *listing, const char *text, Error *cause)
{
    Instances *instances = listing->instances;
    g_autoptr(Model) model = model_read(instances->engine, instances->domain, text, cause);
    g_auto(Text) canonical = {.engine = instances->engine};
    if (model)
        instances->domain->write(model, &canonical);
    if (!model || (canonical.failed && !fail_memory(cause)))
        return NULL;
    uint64_t digest = digest_of_text(text_string(&canonical));
    Content *content = g_hash_table_lookup(instances->large, &digest);
    if (!content) {
        content = g_malloc(sizeof *content + canonical.length + 1);
        *content = (Content){.digest = digest, .length = (uint32_t)canonical.length};
        memcpy(content->text, text_string(&canonical), canonical.length + 1);
        g_ptr_array_add(instances->contents, content);
        if (content->length > LARGE_CONTENT_BYTES)
            g_hash_table_insert(instances->large, &content->digest, content);
    }
    if (!content->model)
        content->model = g_steal_pointer(&model);
    make_last(listing, content);
    return content;
}

const Model *listing_model(Listing *listing, Content *content, GError **error)
{
    Error cause;
    make_last(listing, content);
    if (!content->model)
        content->model = model_read(listing->instances->engine, listing->instances->domain, content->text, &cause);
    if (!content->model)
        pass_on(error, (Place){0}, &cause);
    return content->model;
}

static void add_option_lines(const Domain *domain, const Settings *options, OptionRole role, Text *lines)
{
    for (const Option *const *option = domain->options; option && *option; option++) {
        if ((*option)->role != role || (*option)->type == OPTION_FILE ||
            (role == ROLE_SOURCE && !setting_given(options, (*option)->name)))
            continue;
        NumberText room;
        Setting setting = setting_of(options, *option);
        if (setting.text)
            text_printf(lines, "%s=%s\n", (*option)->name, setting_spelling(&setting, &room));
    }
}

/* Sets the instance's hash and options. How a problem was made stays with it, but is no part of what it is. */
static bool identify(Instances *instances, const Problem *problem, const Settings *options, Instance *instance)
{
    const Domain *domain = instances->domain;
    g_auto(Text) lines = {.engine = instances->engine};
    if (domain->describe)
        domain->describe(problem, &lines);
    else
        add_option_lines(domain, options, ROLE_PROBLEM, &lines);
    GChecksum *digest = digest_start();
    digest_text(digest, domain->name);
    digest_number(digest, instance->content->digest);
    digest_text(digest, text_string(&lines));
    instance->hash = digest_finish(digest);
    add_option_lines(domain, options, ROLE_SOURCE, &lines);
    instance->options = g_string_chunk_insert_const(instances->texts, text_string(&lines));
    return !lines.failed;
}

static bool read_optimal(const Entry *entry, Instance *instance, GError **error)
{
    if (!entry->optimal || is_no_number(entry->optimal) || g_str_equal(entry->optimal, "?"))
        return true;
    const char *number = entry->optimal, *point = strchr(number, '.');
    size_t decimals = point ? strspn(point + 1, G_CSET_DIGITS) : 0;
    char *end;
    instance->optimal = g_ascii_strtod(number, &end);
    if (end == number || *end || !isfinite(instance->optimal))
        return refuse_at(error, entry_line(entry, 1), "the optimal cost must be a number, not \"%.40s\"",
                         entry->optimal);
    /* A spreadsheet writes 8 as 8.0, which must not let 8.1 pass. */
    instance->tolerance =
        instance->optimal == floor(instance->optimal) && decimals < 2 ? 0 : powf(10, -(float)decimals);
    return true;
}

static bool append(Listing *listing, const Entry *entry, Instance instance, GError **error)
{
    Instances *instances = listing->instances;
    if (listing->seen && !g_hash_table_add(listing->seen, GSIZE_TO_POINTER(instance.hash))) {
        if (instance.content->uses == 0 && instance.content->length <= LARGE_CONTENT_BYTES && !entry->content) {
            listing->last = NULL;
            g_ptr_array_set_size(instances->contents, (int)instances->contents->len - 1);
        }
        return true;
    }
    if (instances->items->len == INSTANCES_MAX)
        return refuse_at(error, entry->place, "a plan has at most %s instances", format_count(INSTANCES_MAX).text);
    if (entry->name && *entry->name)
        instance.name = g_string_chunk_insert(instances->texts, entry->name);
    instance.content->uses++;
    set_of(instances, &instance)->count++;
    g_array_append_val(instances->items, instance);
    return true;
}

Settings normalized_options(Instances *instances, Settings options)
{
    for (Setting *setting = options.items; setting < options.items + options.count; setting++)
        if (setting->option->type == OPTION_TEXT && !g_str_is_ascii(setting->text)) {
            g_autofree char *plain = text_normalize(g_strdup(setting->text));
            setting->text = g_string_chunk_insert_const(instances->texts, plain);
        }
    return options;
}

/* The entry's own options, as lines. In a goal, a slash ends a row of a board. */
static char *options_of(const Domain *domain, const Entry *entry)
{
    const char *const names[] = {"from", entry->goal && option_find(domain->options, "to") ? "to" : "goal", "size"};
    const char *const values[] = {entry->from, entry->goal, entry->size};
    GString *lines = g_string_new(NULL);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (values[i] && option_find(domain->options, names[i])) {
            g_autofree char *value = g_strdelimit(g_strstrip(g_strdup(values[i])), "\n", '/');
            g_string_append_printf(lines, "%s=%s\n", names[i], value);
        }
    return text_normalize(g_string_free(g_string_append(lines, entry->options ? entry->options : ""), FALSE));
}

bool listing_add(Listing *listing, const Entry *entry, GError **error)
{
    Instances *instances = listing->instances;
    if (listing->base_only && listing->base)
        return true;
    Error cause;
    Content *content = entry->content ? entry->content : listing_content(listing, entry->problem, &cause);
    if (!content)
        return pass_on(error, place_in(entry->place, entry->problem, cause.at), &cause);
    if (listing->base_only)
        return (listing->base = content);
    const Model *model = listing_model(listing, content, error);
    Instance instance = {.content = content, .optimal = NAN, .set = instances->sets->len - 1};
    if (!model || !read_optimal(entry, &instance, error))
        return false;

    Settings options = listing->choice->options;
    g_autofree char *own = options_of(instances->domain, entry);
    g_auto(GStrv) lines = option_lines_read(instances->domain, own, &options, &cause);
    if (listing->choice->overrides)
        settings_merge(&options, &listing->choice->options);
    const Settings plain = normalized_options(instances, options);
    Problem *problem = lines ? problem_make(instances->engine, model, &plain, &cause) : NULL;
    if (!problem) {
        const Setting *blamed = cause.option ? setting_given(&options, cause.option) : NULL;
        const Setting *chosen = blamed ? setting_given(&listing->choice->options, cause.option) : NULL;
        return chosen && chosen->text == blamed->text ? listing_fail(listing, entry->place, &cause, error)
                                                      : pass_on(error, entry->place, &cause);
    }
    int64_t depth = set_of(instances, &instance)->depth;
    if (depth >= 0 && problem->uniform_costs && problem->cost_unit == 1 && !problem->game)
        instance.optimal = (double)depth;
    g_auto(GStrv) blame =
        problem->unsolvable ? option_lines_read(instances->domain, entry->if_unsolvable, &options, &cause) : NULL;
    bool identified = identify(instances, problem, &options, &instance);
    problem_free(problem);
    return identified ? append(listing, entry, instance, error) : machine_fault(error, "out of memory");
}
