/* From a file, or a problem that is typed, to the domain's reader. */
#include "base/text_file.h"
#include "domains/json_lines.h"
#include "domains/parts.h"

static bool add_with(Reader *add, Listing *listing, const Entry *entry, GError **error)
{
    g_autofree char *problem = text_normalize(plain_line_ends(g_strdup(entry->problem)));
    Entry plain = *entry;
    plain.problem = problem;
    return (add ? add : listing_add)(listing, &plain, error);
}

bool listing_add_written(Listing *listing, const Entry *entry, GError **error)
{
    return add_with(domain_parts(listing->instances->domain)->add, listing, entry, error);
}

static bool read_problems(Listing *listing, const Entry *file, GError **error)
{
    const Domain *domain = listing->instances->domain;
    const DomainParts *parts = domain_parts(domain);
    listing->instances->reading = NULL;
    /* A graph, or a problem of the user's own domain, may itself be a JSON object. */
    bool is_lines = is_json_lines(file->problem) && (parts->add || strstr(file->problem, "\"problem\""));
    Reader *read = is_lines ? json_lines_read : parts->read_file ? parts->read_file : listing_add_written;
    if (read(listing, file, error))
        return true;
    /* Some readers take a list of lists, so it is only now that an array is surely the fault. */
    if (!is_json_array(file))
        return false;
    g_clear_error(error);
    return refuse_at(
        error, entry_line(file, 1),
        "this is one JSON array, but JSON Lines has an object on each line, with no brackets around them and "
        "no commas between them: {\"name\": \"first\", \"problem\": \"%.100s\"}",
        domain->example ? domain->example : "...");
}

static bool read_file(Listing *listing, const Entry *file, GError **error)
{
    guint before = listing->instances->items->len;
    if (!file->problem[strspn(file->problem, " \t\n")])
        return refuse_at(error, entry_line(file, 1), "the file is empty");
    return read_problems(listing, file, error) &&
           (listing->base || listing->instances->items->len > before ||
            refuse_at(error, entry_line(file, 1), "the file holds no %s problem", listing->instances->domain->name));
}

bool listing_add_file(Listing *listing, const char *path, Place named_at, GError **error)
{
    g_auto(Arena) arena = {0};
    Entry file;
    return input_read(listing, path, named_at, &arena, &file, error) && read_file(listing, &file, error);
}

bool listing_add_inline(Listing *listing, const Entry *entry, GError **error)
{
    const Settings *options = listing_options(listing);
    bool has_files = false;
    for (int i = 0; i < options->count; i++)
        has_files |= options->items[i].option->type == OPTION_FILE;
    const DomainParts *parts = domain_parts(listing->instances->domain);
    if (!has_files && !listing->choice->pasted)
        return add_with(parts->add_typed ? parts->add_typed : parts->add, listing, entry, error);
    /* A reader knows a typed problem by its having no file. */
    g_autofree char *text = input_text(listing, g_strdup(entry->problem));
    return listing->choice->pasted ? read_file(listing, &(Entry){text, .place = {entry->place.file, 1, 1}}, error)
                                   : read_problems(listing, &(Entry){text, .place = {NULL, 1, 1}}, error);
}
