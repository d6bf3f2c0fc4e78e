#include "solvers/user_code.h"

#include "base/files.h"
#include "core/registry.h"
#include "solvers/user_file.h"

static const FileLoader *const loaders[] = {&c_loader, &python_loader};

static GSList *loaded; /* of UserFile */

static const FileLoader *loader_for(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(loaders); i++)
        if (g_str_has_suffix(name, loaders[i]->extension))
            return loaders[i];
    return NULL;
}

bool names_user_file(const char *name)
{
    return loader_for(name) != NULL;
}

const UserFile *user_file_of(const void *part)
{
    for (const GSList *link = loaded; link && part; link = link->next)
        if (((const UserFile *)link->data)->part == part)
            return link->data;
    return NULL;
}

static const void *load_file(PartKind kind, const Domain *domain, const char *name, const char *folder, Place named_at,
                             GError **error)
{
    const FileLoader *loader = loader_for(name);
    if (kind == PART_ALGORITHM && !loader->algorithm)
        return refuse_at(error, named_at, "an algorithm in a file is written in C; run %s as a solver, with `command`",
                         name),
               NULL;
    g_autofree char *path = path_from(folder, name);
    for (const GSList *link = loaded; link; link = link->next) {
        const UserFile *known = link->data;
        if (known->part && known->kind == kind && known->domain == domain && g_str_equal(known->path, path) &&
            g_str_equal(known->name, name))
            return known->part;
    }
    UserFile *file = g_new(UserFile, 1);
    *file = (UserFile){g_strdup(name), g_steal_pointer(&path), named_at, .kind = kind, .domain = domain};
    loaded = g_slist_prepend(loaded, file);
    file->part = kind == PART_DOMAIN      ? (const void *)loader->domain(file, error)
                 : kind == PART_ALGORITHM ? (const void *)loader->algorithm(file, domain, error)
                                          : (const void *)loader->heuristic(file, domain, error);
    file->named_at = (Place){0};
    return file->part;
}

static const void *load(PartKind kind, const Domain *domain, const char *name, const char *folder, Place named_at,
                        GError **error)
{
    if (names_user_file(name))
        return load_file(kind, domain, name, folder, named_at, error);
    Error cause;
    const void *part = kind == PART_DOMAIN      ? (const void *)domain_find(name, &cause)
                       : kind == PART_ALGORITHM ? (const void *)algorithm_find(domain, name, &cause)
                                                : (const void *)heuristic_find(domain, name, &cause);
    if (!part)
        pass_on(error, named_at, &cause);
    return part;
}

const Domain *domain_load(const char *name, const char *folder, Place named_at, GError **error)
{
    return load(PART_DOMAIN, NULL, name, folder, named_at, error);
}

const Algorithm *algorithm_load(const Domain *domain, const char *name, const char *folder, Place named_at,
                                GError **error)
{
    return load(PART_ALGORITHM, domain, name, folder, named_at, error);
}

const Heuristic *heuristic_load(const Domain *domain, const char *name, const char *folder, Place named_at,
                                GError **error)
{
    return load(PART_HEURISTIC, domain, name, folder, named_at, error);
}

/* Returns how many there are. */
static int files_of(const Config *config, const UserFile *files[PART_KINDS])
{
    const void *parts[] = {config->domain, config->algorithm, config->heuristic};
    int count = 0;
    for (int i = 0; i < PART_KINDS; i++)
        count += (files[count] = user_file_of(parts[i])) != NULL;
    return count;
}

bool config_has_user_code(const Config *config)
{
    return files_of(config, (const UserFile *[PART_KINDS]){0}) > 0;
}

static char *join_files(const Config *config, const char *separator, bool identities)
{
    const UserFile *files[PART_KINDS];
    char *texts[PART_KINDS + 1] = {0};
    for (int i = files_of(config, files) - 1; i >= 0; i--)
        texts[i] = identities ? files[i]->identity : files[i]->name;
    return *texts ? g_strjoinv(separator, texts) : NULL;
}

char *config_user_files(const Config *config)
{
    return join_files(config, " or ", false);
}

char *config_code_identity(const Config *config)
{
    return join_files(config, " ", true);
}

bool config_compile(const Problem *problem, const Config *config, Error *error)
{
    const UserFile *files[PART_KINDS];
    for (int i = 0, count = files_of(config, files); i < count; i++)
        if (files[i]->compile && !files[i]->compile(problem, config, error))
            return false;
    return true;
}
