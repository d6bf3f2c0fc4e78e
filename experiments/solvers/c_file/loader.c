/* Users' C files. A domain or an algorithm is written against searchlab/engine.h, and is loaded as soon as it is named,
 * because the plan needs its options and its problems. */
#include <dlfcn.h>

#include "core/registry.h"
#include "solvers/c_file/compile.h"
#include "solvers/c_file/heuristic.h"
#include "solvers/c_file/kernel.h"
#include "solvers/crash_handler.h"

/* What the file's DEFINE_DOMAIN or DEFINE_ALGORITHM made. */
static const void *load_part(UserFile *file, const char *symbol, const char *kind, const char *macro, GError **error)
{
    CUnit unit = {.files = {file}, .flags = "-Werror=incompatible-pointer-types -Werror=int-conversion"};
    const char *path = c_identify(file, error) ? c_compile(&unit, error) : NULL;
    if (!path)
        return NULL;
    Error cause;
    g_auto(CrashHandler) handler = crash_handler_install(file->name, NULL);
    void *library = c_open(path, file->name, &cause);
    if (!library)
        return pass_on(error, file->named_at, &cause), NULL;
    const void *const *part = dlsym(library, symbol);
    if (!part)
        refuse_at(error, file->named_at, "%s has no %s, so it is no %s; `searchlab init c-%s` writes an example",
                  file->name, macro, kind, kind);
    return part ? *part : NULL;
}

static const Domain *load_domain(UserFile *file, GError **error)
{
    const Domain *defined = load_part(file, "sl_domain", "domain", "DEFINE_DOMAIN", error);
    if (!defined)
        return NULL;
    for (const Heuristic *const *heuristic = defined->heuristics; heuristic && *heuristic; heuristic++)
        if (!(*heuristic)->name || !(*heuristic)->estimator || !(*heuristic)->estimator->estimate)
            return refuse_at(error, file->named_at,
                             "each heuristic of %s needs a `name` and an `estimator` with `estimate`", file->name),
                   NULL;
    Domain *domain = g_memdup2(defined, sizeof *defined);
    domain->name = file->name;
    domain->kernels = NULL;
    for (const Algorithm *const *algorithm = all_algorithms; *algorithm; algorithm++)
        c_kernels_add(domain, *algorithm);
    file->compile = c_kernel_compile;
    return domain;
}

static const Algorithm *load_algorithm(UserFile *file, const Domain *domain, GError **error)
{
    const Algorithm *defined = load_part(file, "sl_algorithm", "algorithm", "DEFINE_ALGORITHM", error);
    if (!defined)
        return NULL;
    if (!algorithm_fits(defined, domain))
        return refuse_at(error, file->named_at, "%s does not work on %s, which lacks something in its `needs`",
                         file->name, domain->name),
               NULL;
    Algorithm *algorithm = g_memdup2(defined, sizeof *defined);
    algorithm->name = file->name;
    if (user_file_of(domain) && user_file_of(domain)->compile == c_kernel_compile)
        c_kernels_add((Domain *)domain, algorithm);
    return algorithm;
}

const FileLoader c_loader = {".c", load_domain, load_algorithm, c_heuristic_load};
