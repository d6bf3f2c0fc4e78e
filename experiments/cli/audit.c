#include <math.h>
#include <stdio.h>

#include "base/units.h"
#include "cli/setup_flags.h"
#include "core/request.h"
#include "solvers/contract.h"
#include "solvers/table_cache.h"
#include "solvers/user_code.h"
#include "solvers/user_file.h"
#include "solvers/watchdog.h"
#include "tools/audit/audit.h"

enum { SAMPLES_MAX = 1000000 };

static char *seed_text, *samples_text, *patience_text;

static const GOptionEntry options[] = {
    {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text, "of the sample, and of a generated problem (default: 1)", "N"},
    {"samples", 0, 0, G_OPTION_ARG_FILENAME, &samples_text, "states to test in a large space (default: 1000)", "N"},
    {"patience", 0, 0, G_OPTION_ARG_FILENAME, &patience_text,
     "how long one step of your own code may take (default: 10s)", "TIME"},
    {0}};

static json_t *state_json(const char *state)
{
    g_autofree char *text = printable(state);
    return json_string(text);
}

static json_t *example_json(const Counterexample *example, const char *kind)
{
    json_t *object = json_pack("{ss so so so}", "kind", kind, "state", state_json(example->state), "estimate",
                               number_json(example->estimate), "true_cost", number_json(example->true_cost));
    if (*example->next)
        json_object_update_new(object, json_pack("{so so so}", "next", state_json(example->next), "next_estimate",
                                                 number_json(example->next_estimate), "move_cost",
                                                 number_json(example->move_cost)));
    return object;
}

static json_t *audit_json(const Config *config, const AuditOptions *sampling, const Audit *audit)
{
    json_t *inconsistency =
        audit->inconsistent_moves ? example_json(&audit->inconsistency, "inconsistency") : json_null();
    json_t *first =
        audit->overestimates ? example_json(&audit->overestimate, "overestimate") : json_incref(inconsistency);
    return json_pack("{ss so so sb so sI sI sb sI sI sb so so so so so so}", "domain", config->domain->name,
                     "heuristic", state_json(config->heuristic->name), "weight",
                     number_json((double)config->weight / WEIGHT_ONE), "exhaustive", audit->exhaustive, "seed",
                     audit->exhaustive ? json_null() : json_integer(sampling->seed), "states",
                     (json_int_t)audit->states, "overestimates", (json_int_t)audit->overestimates, "admissible",
                     audit_admissible(audit), "moves", (json_int_t)audit->moves, "inconsistent_moves",
                     (json_int_t)audit->inconsistent_moves, "consistent", audit_consistent(audit), "mean_estimate",
                     number_json(audit->mean_estimate), "mean_true_cost", number_json(audit->mean_true_cost),
                     "tightness", number_json(audit->tightness), "worst_ratio", number_json(audit->worst_ratio),
                     "counterexample", first, "inconsistency", inconsistency);
}

static void describe_verdicts(const Audit *audit, GString *text)
{
    const char *passed = audit->exhaustive ? "yes" : "no fault in the sample, which is not a proof";
    if (audit_admissible(audit))
        g_string_append_printf(text, "admissible  %s\n", passed);
    else
        g_string_append_printf(text, "admissible  NO: it overestimates on %s of %s states\n",
                               format_count(audit->overestimates).text, format_count(audit->states).text);
    if (audit->inconsistent_moves > 0)
        g_string_append_printf(text, "consistent  NO: h falls by more than the cost on %s of %s moves\n",
                               format_count(audit->inconsistent_moves).text, format_count(audit->moves).text);
    else
        g_string_append_printf(text, "consistent  %s\n",
                               audit_consistent(audit) ? passed : "NO: h is not 0 at the goal");
    g_string_append_printf(text, "mean h      %.3f, against a mean true cost of %.3f\n", audit->mean_estimate,
                           audit->mean_true_cost);
    if (!isnan(audit->tightness))
        g_string_append_printf(
            text, "tightness   h / true cost is %.3f on average, and at most %.3f; exact on %s state%s\n",
            audit->tightness, audit->worst_ratio, format_count(audit->exact).text, plural(audit->exact));
}

static void describe_examples(const Audit *audit, GString *text)
{
    const Counterexample *over = &audit->overestimate, *drop = &audit->inconsistency;
    if (audit->overestimates > 0)
        g_string_append_printf(
            text, "\nThe overestimate nearest the goal:\n  %s  has h = %.10g, but its true cost is %.10g\n",
            over->state, over->estimate, over->true_cost);
    if (audit->inconsistent_moves > 0)
        g_string_append_printf(
            text,
            "\nThe inconsistent move nearest the goal:\n  %s  has h = %.10g, but a move of cost %.10g "
            "leads to\n  %s  with h = %.10g\n",
            drop->state, drop->estimate, drop->move_cost, drop->next, drop->next_estimate);
}

static void print_audit(const SearchSetup *setup, bool given, const AuditOptions *sampling, const Audit *audit)
{
    const Config *config = &setup->config;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "heuristic   %s", config->heuristic->name);
    if (config->weight != WEIGHT_ONE)
        g_string_append_printf(text, ", times %s", format_decimal(config->weight, 3).text);
    g_autofree char *problem = g_strdelimit(g_strndup(setup->instance->content->text, 60), "\n", ' ');
    if (!given)
        g_string_append_printf(text, "\nproblem     %s%s (none was given)", problem,
                               setup->instance->content->length > 60 ? "..." : "");
    g_autofree char *lines = g_strdelimit(g_strchomp(g_strdup(setup->instance->options)), "\n", ' ');
    if (*lines)
        g_string_append_printf(text, "\noptions     %s", lines);
    if (audit->exhaustive)
        g_string_append_printf(text, "\ntested      exhaustively: all %s states that can reach the goal\n",
                               format_count(audit->states).text);
    else
        g_string_append_printf(text,
                               "\ntested      a sample of %s states (seed %" G_GINT64_FORMAT
                               "), with true costs up to %.10g; the space is too large to list\n",
                               format_count(audit->states).text, sampling->seed, audit->greatest_true_cost);
    describe_verdicts(audit, text);
    describe_examples(audit, text);
    g_autofree char *shown = printable(text->str);
    fputs(shown, stdout);
}

/* Unless one is named, the heuristic to test is the user's own table, where the problem has one. */
static void prefer_own_estimates(SearchSetup *setup)
{
    Config config = setup->config;
    for (const Heuristic *const *heuristic = config.domain->heuristics; heuristic && *heuristic; heuristic++) {
        config.heuristic = *heuristic;
        if ((*heuristic)->quality == QUALITY_UNKNOWN && !(*heuristic)->quality_for &&
            config_check(&config, setup->problem, &(Error){0}))
            setup->config = config;
    }
}

/* The start plays no part in an audit, so a map needs none. It needs a goal only for a table of estimates. */
static SearchSetup *setup_for_map(SetupArguments arguments, const Domain *domain, Engine *engine)
{
    Settings given = {0};
    if (!(domain->generator.takes & TAKES_BASE) ||
        !request_domain_options(domain, arguments.options, &given, &(Error){0}) || setting_given(&given, "from"))
        return NULL;
    const Setting *goal = setting_given(&given, "to");
    if (!goal) {
        arguments.draws = true;
        return !arguments.problem || setting_given(&given, "estimates") || !arguments.heuristic ||
                       same_name(arguments.heuristic, "table")
                   ? NULL
                   : setup_new(&arguments, engine, NULL);
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *start = g_strconcat("from=", goal->text, NULL);
    g_strv_builder_addv(builder, (const char **)arguments.options);
    g_strv_builder_add(builder, start);
    g_auto(GStrv) with_start = g_strv_builder_end(builder);
    arguments.options = (const char *const *)with_start;
    return setup_new(&arguments, engine, NULL);
}

static SearchSetup *setup_for_audit(char **words, int64_t seed, Engine *engine, GError **error)
{
    const Domain *domain = domain_load(words[0], NULL, (Place){0}, error);
    if (!domain)
        return NULL;
    if (!(domain->offers & OFFERS_PATHS))
        return refuse(error, "%s is a game; `audit` tests estimates of the cost of a path", domain->name), NULL;
    SetupArguments arguments = arguments_from_flags(domain->name);
    arguments.seed = seed;
    if (!arguments.algorithm)
        arguments.algorithm = "astar";
    SearchSetup *setup = setup_from_words(&arguments, words + 1, engine, error);
    if (!setup && (arguments.problem || !words[1]) && (setup = setup_for_map(arguments, domain, engine)))
        g_clear_error(error);
    if (setup && !setup->config.heuristic) {
        refuse(error, "%s uses no heuristic, so there is none to audit", setup->config.algorithm->name);
        g_clear_pointer(&setup, setup_free);
    }
    if (setup && !arguments.heuristic)
        prefer_own_estimates(setup);
    return setup;
}

static bool run(char **words, GError **error)
{
    AuditOptions sampling = {.seed = 1};
    double patience = WATCHDOG_SECONDS;
    Error cause;
    if (!flag_whole("--seed", seed_text, 0, G_MAXINT64, &sampling.seed, error) ||
        !flag_whole("--samples", samples_text, 1, SAMPLES_MAX, &sampling.samples, error) ||
        !flag_seconds("--patience", patience_text, &patience, error))
        return false;
    g_autoptr(Engine) engine = engine_open();
    g_autoptr(SearchSetup) setup = setup_for_audit(words, sampling.seed, engine, error);
    if (!setup)
        return false;
    if (watchdog_start(&setup->config, setup->problem, patience > 0 ? patience : INFINITY, &cause) != SL_SOLVED)
        return stop_with(error, EXIT_FINDING, "%s", cause.message);
    Audit audit;
    bool own_domain = user_file_of(setup->config.domain);
    if (own_domain) {
        contract_check(setup->problem, &setup->config);
        watchdog_enter(setup->problem, NULL);
    }
    bool audited = audit_heuristic(setup->problem, &setup->config, &sampling, &audit, &cause);
    if (own_domain)
        watchdog_leave();
    if (setup->problem->fault)
        return stop_with(error, EXIT_FINDING, "%s", setup->problem->fault_message);
    if (!audited)
        return pass_on(error, (Place){0}, &cause);
    if (json_wanted)
        print_json(audit_json(&setup->config, &sampling, &audit));
    else
        print_audit(setup, words[1], &sampling, &audit);
    return audit_consistent(&audit) || found(error);
}

const Command audit_command = {
    .name = "audit",
    .arguments = "DOMAIN [PROBLEM]",
    .summary = "test a heuristic for admissibility and consistency",
    .details =
        "It compares the heuristic, times the weight, with true costs: on every state of a small space, and on a\n"
        "seeded sample of a large one. Without PROBLEM it takes the domain's example, or generates a problem\n"
        "from the domain's options. The exit status is 1 when either test fails.\n\n"
        "  searchlab audit tiles -H manhattan-with-blank\n"
        "  searchlab audit tiles -o size=4x4 -H mine.c\n"
        "  searchlab audit graph roads.csv -o estimates=h.csv -o to=Bucharest",
    .least = 1,
    .most = -1,
    .options = (const GOptionEntry *const[]){setup_options, options, json_options, output_options, NULL},
    .only_prints = true,
    .run = run,
};
