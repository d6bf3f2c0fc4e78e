#include <errno.h>
#include <glib/gstdio.h>

#include "base/folders.h"
#include "base/units.h"
#include "cli/setup_flags.h"
#include "core/registry.h"
#include "runner/tables.h"
#include "solvers/table_cache.h"
#include "solvers/table_file.h"
#include "spec/spec.h"

static void print_table(const Engine *engine, const char *path, double bytes)
{
    g_autofree char *title = is_table_name(path) ? table_file_title(engine, path) : g_strdup("(half-written)");
    g_autofree char *shown = printable(title ? title : "(damaged or out of date: built again when needed)");
    printf("%10s  %s\n", format_bytes(bytes).text, shown + (g_str_has_prefix(shown, "the ") ? 4 : 0));
}

/* It touches only our own files, whatever else the folder holds. */
static bool show_or_remove(const Engine *engine, bool removes, GError **error)
{
    g_autofree char *folder = cache_path(NULL), *shown = printable(folder);
    g_auto(GStrv) paths = folder_paths(folder);
    int count = 0;
    double total = 0;
    for (char **path = paths; *path; path++) {
        if (!is_table_name(*path) && !is_partial_table_name(*path))
            continue;
        GStatBuf facts;
        double bytes = g_stat(*path, &facts) == 0 ? (double)facts.st_size : 0;
        if (!removes)
            print_table(engine, *path, bytes);
        else if (g_remove(*path) != 0 && errno != ENOENT)
            return machine_fault(error, "cannot remove %s: %s", *path, g_strerror(errno));
        count++;
        total += bytes;
    }
    printf("%s%d table%s (%s) in %s\n", removes ? "removed " : "", count, plural(count), format_bytes(total).text,
           shown);
    return true;
}

static bool build_for_problem(Engine *engine, const Domain *domain, char **words, GError **error)
{
    /* Where tables depend on the options alone, as those of tiles do, any problem will serve. */
    if (!*words && !domain->generator.nth)
        return refuse(error, "the tables of %s belong to one problem; give it: cache build %s PROBLEM", domain->name,
                      domain->name);
    SetupArguments arguments = arguments_from_flags(domain->name);
    arguments.draws = !*words;
    g_autoptr(SearchSetup) setup = setup_from_words(&arguments, words, engine, error);
    if (!setup)
        return false;
    if (!arguments.heuristic && !(setup->config.heuristic && setup->config.heuristic->options))
        return refuse(error, "say whose tables to build with -H; `searchlab list %s` shows the heuristics",
                      domain->name);
    const HeuristicData *heuristic_data;
    Error cause;
    return heuristic_prepare(setup->problem, &setup->config, &heuristic_data, &cause) ||
           pass_on(error, (Place){0}, &cause);
}

static bool build_for_specs(Engine *engine, char **arguments, GError **error)
{
    g_auto(GStrv) all = specs_with_parts(arguments);
    for (char **specs = all; *specs; specs++) {
        g_autoptr(Plan) plan = plan_load(&(PlanRequest){.spec = *specs}, engine, error);
        if (!plan || !plan_build_tables(plan, NULL, error))
            return false;
    }
    return true;
}

static bool run(char **arguments, GError **error)
{
    enum { SHOW, BUILD, CLEAR };
    int action = SHOW;
    if (!flag_choice("cache", arguments[0], (const char *const[]){"show", "build", "clear", NULL}, &action, error))
        return false;
    Error unknown;
    const Domain *domain = action == BUILD && arguments[1] ? domain_find(arguments[1], &unknown) : NULL;
    const SetupArguments flags = arguments_from_flags(NULL);
    if (!domain && (flags.algorithm || flags.heuristic || flags.weight || flags.options || flags.instance))
        return refuse(error, "-a, -H, -w, -o and --instance go with `cache build DOMAIN` only");
    if (action == BUILD && !arguments[1])
        return refuse(error, "cache build needs a SPEC, or a DOMAIN and -H; see `searchlab cache --help`");
    if (action != BUILD && arguments[0] && arguments[1])
        return refuse(error, "cache %s takes no arguments, but got \"%.80s\"", arguments[0], arguments[1]);
    g_autoptr(Engine) engine = engine_open();
    engine_must_store(engine);
    return (action != BUILD || (domain ? build_for_problem(engine, domain, arguments + 2, error)
                                       : build_for_specs(engine, arguments + 1, error))) &&
           show_or_remove(engine, action == CLEAR, error);
}

const Command cache_command = {
    .name = "cache",
    .arguments = "[show | build SPEC... | build DOMAIN [PROBLEM] | clear]",
    .summary = "show, build or clear the cached tables",
    .details = "Tables are built when first needed, and kept in $XDG_CACHE_HOME/searchlab (~/.cache/searchlab).\n"
               "Those that are built sooner than they are read are not kept.\n\n"
               "  searchlab cache build tiles -H pdb -o size=4x4 -o patterns=7-8\n"
               "  searchlab cache build fifteen-puzzle",
    .most = -1,
    .options = (const GOptionEntry *const[]){setup_options, NULL},
    .run = run,
};
