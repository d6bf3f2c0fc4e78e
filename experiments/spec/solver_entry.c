#include "spec/solver_entry.h"

#include <math.h>

#include "base/folders.h"
#include "domains/parts.h"
#include "model/placeholders.h"
#include "solvers/outside/output.h"

static const char *const solver_keys[] = {"name",    "command", "each",       "stdin",   "parse",    "depends", "label",
                                          "optimal", "bound",   "heuristics", "weights", "moves_of", "build",   NULL};

/* The placeholders that are the same in every run of a configuration, and so may be in its `build`. */
static Names fixed_names(const Node *thing)
{
    Names names = {2, {"heuristic", "weight"}};
    if (node_get(thing, "build"))
        names_add(&names, "program");
    for (guint i = 0; i < thing->count; i++) {
        const char *key = thing->keys[i]->text;
        if (!name_listed(key, solver_keys) || g_str_equal(key, "each") || g_str_equal(key, "bound"))
            names_add(&names, key);
    }
    return names;
}

/* All that a placeholder may be in this entry. */
static Names placeholder_names(const Domain *domain, const Node *thing)
{
    Names names = {4, {"problem", "problem_file", "seed", "time_limit"}}, fixed = fixed_names(thing);
    option_names(domain->options, &names);
    for (int i = 0; i < fixed.count; i++)
        names_add(&names, fixed.items[i]);
    return names;
}

/* `names` is NULL where the words have no placeholders. */
static GStrv read_words(const Node *list, const char *what, const Names *names, GError **error)
{
    g_auto(GStrv) words = g_new0(char *, node_count(list) + 1);
    for (guint i = 0; i < node_count(list); i++) {
        const Node *word = node_item(list, i);
        const char *text;
        Error cause;
        if (word->kind == NODE_MAPPING) {
            refuse_at(error, word->place, "YAML reads this word of `%s` as a mapping; put it in quotes: \"{%.40s}\"",
                      what, word->count ? word->keys[0]->text : "problem");
            return NULL;
        }
        if (!node_text(word, what, &text, error) ||
            (names && !placeholders_check(text, names, &cause) && !pass_on(error, word->place, &cause)))
            return NULL;
        words[i] = g_strdup(text);
    }
    return g_steal_pointer(&words);
}

/* A list is a line for each item. */
static bool read_input(const Node *node, const Names *names, Outside *outside, GError **error)
{
    g_auto(GStrv) lines = read_words(node, "stdin", names, error);
    outside->input = lines && node ? g_strjoinv("\n", lines) : NULL;
    return lines;
}

static bool read_patterns(const Node *node, Outside *outside, GError **error)
{
    if (!node)
        return true;
    if (node->kind != NODE_MAPPING || node->count == 0)
        return refuse_at(error, node->place, "`parse` gives a pattern for each key, as in {cost: 'steps: (\\d+)'}");
    outside->patterns = json_object();
    for (guint i = 0; i < node->count; i++) {
        const char *pattern;
        Error cause;
        if (!node_text(node->items[i], "a pattern", &pattern, error))
            return false;
        g_autoptr(GRegex) regex = pattern_compile(pattern, &cause);
        if (!regex)
            return pass_on(error, node->items[i]->place, &cause);
        json_object_set_new(outside->patterns, node->keys[i]->text, json_string(pattern));
    }
    const json_t *found = outside->patterns;
    return json_object_get(found, "cost") || json_object_get(found, "solution") || json_object_get(found, "status") ||
           json_object_get(found, "solved") ||
           refuse_at(error, node->place, "`parse` needs a pattern for `cost`, `solution` or `status`");
}

static bool read_moves_of(const Node *node, const Domain *domain, Outside *outside, GError **error)
{
    int choice = 0;
    if (node && !domain_parts(domain)->respell)
        return refuse_at(error, node->place, "`moves_of` is for sliding tiles, and the domain is %s", domain->name);
    bool read = node_choice(node, "moves_of", (const char *const[]){"blank", "tile", NULL}, &choice, error);
    outside->moves_of_tiles = choice == 1;
    return read;
}

/* A file that is listed by its name is kept even if it is missing, so that its runs say so. */
static bool read_each(const Node *node, SolverEntry *entry, GError **error)
{
    if (!node)
        return true;
    g_auto(GStrv) patterns = node_check_filled(node, "each", error) ? read_words(node, "each", NULL, error) : NULL;
    if (!patterns)
        return false;
    if (!outside_uses(entry->outside, "each"))
        return refuse_at(error, node->place, "the command does not use \"{each}\", so every file would run alike");
    g_autoptr(GStrvBuilder) files = g_strv_builder_new();
    for (guint i = 0; patterns[i]; i++) {
        g_auto(GStrv) matches = files_matching(entry->outside->folder, patterns[i]);
        if (!*matches)
            return refuse_at(error, node_item(node, i)->place, "no file matches %s, seen from the spec's folder",
                             patterns[i]);
        g_strv_builder_addv(files, (const char **)matches);
    }
    entry->files = g_strv_builder_end(files);
    return true;
}

static bool refuse_key(const Node *key, GError **error)
{
    for (const char *const *known = solver_keys; *known; known++)
        if (nearly_same_name(key->text, *known))
            return refuse_at(error, key->place, "unknown key \"%s\" for an outside solver; did you mean \"%s\"?",
                             key->text, *known);
    return refuse_at(error, key->place,
                     "unknown key \"%.80s\" for an outside solver; if it is a parameter, pass it on as \"{%.80s}\" in "
                     "`command` or `stdin`",
                     key->text, key->text);
}

static bool add_parameter(SolverEntry *entry, const Node *key, const Node *values, GError **error)
{
    static const char *const ours[] = {"problem", "problem_file", "time_limit", "first_seed", NULL};
    if (!outside_uses(entry->outside, key->text) || g_str_equal(key->text, "heuristic") ||
        g_str_equal(key->text, "weight"))
        return refuse_key(key, error);
    if (g_strv_contains(ours, key->text) || (*entry->outside->build && g_str_equal(key->text, "program")))
        return refuse_at(error, key->place, "searchlab fills in {%s} itself; give this parameter another name",
                         key->text);
    if (entry->parameters.count == AXES_MAX)
        return refuse_at(error, key->place, "a solver has at most %d parameters", AXES_MAX);
    entry->parameters.items[entry->parameters.count++] = (Axis){key->text, NULL, values};
    return node_check_texts(values, key->text, error);
}

static bool read_parameters(SolverEntry *entry, const Node *thing, GError **error)
{
    for (guint i = 0; i < thing->count; i++) {
        const Node *key = thing->keys[i];
        bool passes_bound = g_str_equal(key->text, "bound") && outside_uses(entry->outside, "bound");
        if ((passes_bound || !name_listed(key->text, solver_keys)) &&
            !add_parameter(entry, key, thing->items[i], error))
            return false;
    }
    return true;
}

static bool read_promise(SolverEntry *entry, const Node *thing, GError **error)
{
    bool optimal = false;
    if (!node_flag(node_get(thing, "optimal"), "optimal", &optimal, error))
        return false;
    entry->outside->bound = optimal ? 1 : NAN;
    entry->bound = node_get(thing, "bound");
    if (!entry->bound)
        return true;
    if (optimal)
        return refuse_at(error, entry->bound->place,
                         "`optimal: true` is the same as `bound: 1`; give only one of them");
    if (entry->bound->kind == NODE_MAPPING)
        return refuse_at(error, entry->bound->place,
                         "YAML reads this bound as a mapping; put it in quotes: \"{weight}\"");
    return node_count(entry->bound) <= 1 || outside_uses(entry->outside, "bound") ||
           refuse_at(error, entry->bound->place,
                     "a list of bounds is an axis, so pass it to the command as \"{bound}\"");
}

/* A file's content becomes part of the problem, so its name is known only here. */
static bool bind_files(Outside *outside, const Axes *problem_axes, GError **error)
{
    for (const Axis *axis = problem_axes->items; axis < problem_axes->items + problem_axes->count; axis++) {
        const char *name = axis->name, *text;
        if (axis->option->type != OPTION_FILE || !outside_uses(outside, name))
            continue;
        if (node_count(axis->values) > 1)
            return refuse_at(error, axis->values->place, "{%s} stands for one file; {problem} holds its content", name);
        if (!node_text(axis->values, name, &text, error))
            return false;
        json_object_set_new(outside->bindings, name, json_string(text));
    }
    return true;
}

static bool read_name(SolverEntry *entry, const Node *thing, GError **error)
{
    if (node_get(thing, "each") && !node_get(thing, "name"))
        return true;
    const Node *name = thing_name(thing, "algorithm", error);
    entry->name = name ? name->text : NULL;
    return name && ((*name->text && !strpbrk(name->text, "\n\t")) ||
                    refuse_at(error, name->place, "a solver's name is one line of text"));
}

bool solver_entry_read(SolverEntry *entry, const Plan *plan, const DomainAxes *domain, const Node *thing,
                       GError **error)
{
    const Node *command = node_get(thing, "command"), *depends = node_get(thing, "depends");
    if (!command)
        return refuse_at(error, thing->place, "`each` needs a command, such as `command: [python3, \"{each}\"]`");
    Names names = placeholder_names(plan->domain, thing), fixed = fixed_names(thing);
    Outside *outside = entry->outside = g_new(Outside, 1);
    *outside = (Outside){.reusable = depends != NULL,
                         .folder = g_strdup(plan->folder),
                         .spec_folder = g_canonicalize_filename(plan->folder, NULL),
                         .seed = plan->seed,
                         .bindings = json_object()};
    bool read = read_name(entry, thing, error) && node_check_filled(command, "command", error) &&
                (outside->words = read_words(command, "command", &names, error)) &&
                (outside->build = read_words(node_get(thing, "build"), "build", &fixed, error)) &&
                (outside->depends = read_words(depends, "depends", NULL, error)) &&
                read_input(node_get(thing, "stdin"), &names, outside, error) &&
                read_patterns(node_get(thing, "parse"), outside, error) && read_parameters(entry, thing, error) &&
                read_promise(entry, thing, error) && read_each(node_get(thing, "each"), entry, error) &&
                read_moves_of(node_get(thing, "moves_of"), plan->domain, outside, error) &&
                bind_files(outside, &domain->problem, error);
    if (read && *outside->build && !placeholders_use(outside->build, "program"))
        return refuse_at(error, node_get(thing, "build")->place,
                         "`build` must write to \"{program}\", as in [cc, main.c, -o, \"{program}\"], and `command` "
                         "must start that");
    return read &&
           (plan->limits.seconds > 0 || !outside_uses(outside, "time_limit") ||
            refuse_at(error, command->place, "the solver is given {time_limit}, but the spec says `time: none`"));
}

void solver_entry_clear(SolverEntry *entry)
{
    outside_free(entry->outside);
    g_strfreev(entry->files);
}
