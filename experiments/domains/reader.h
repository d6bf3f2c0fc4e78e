/* Reading a domain's files. A reader finds the problems in a text and hands each to listing_add, which checks it with
 * the engine and makes it canonical. Readers are listed in parts.c.
 * JSON Lines, as `generate` prints them, never reach a reader. */
#pragma once

#include "model/instances.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Text, text_release)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Model, model_free)

/* One value for each of the domain's options that the user gave. */
typedef struct DomainChoice {
    Settings options;
    Place places[COUNT_OF(((Settings *)NULL)->items)]; /* where each was given */
    const char *folder;                                /* that an OPTION_FILE is relative to */
    bool overrides; /* these win over the options that a file gives for a problem; by default the file's do */
    bool pasted;    /* a typed problem and each OPTION_FILE are the texts of files, and no file is opened */
} DomainChoice;

/* Where the problems that are read or drawn go: into the last set of `instances`. */
typedef struct Listing {
    Instances *instances;
    const DomainChoice *choice;
    Content *last; /* the Content that was read last */
    /* Only the file's first Content is wanted, for the generator to draw queries on: listing_add poses nothing. */
    bool base_only;
    Content *base;
    GHashTable *seen; /* if not NULL, the hashes so far: a problem that is among them is left out */
    bool unsolvable;  /* generated problems go through the domain's make_unsolvable */
} Listing;

/* Call it when the set is complete. */
void listing_close(Listing *listing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Listing, listing_close)

static inline const Settings *listing_options(const Listing *listing)
{
    return &listing->choice->options;
}

/* Whether the user gave the option. */
static inline bool listing_has(const Listing *listing, const char *option)
{
    return setting_given(listing_options(listing), option);
}

/* Whether the user's ends take the place of those in a list of queries. */
static inline bool listing_moves_ends(const Listing *listing)
{
    return listing->choice->overrides && (listing_has(listing, "from") || listing_has(listing, "to"));
}

/* A problem, or a whole file of them on its way to a reader. */
typedef struct Entry {
    const char *problem;            /* for listing_add, in the inline form */
    Content *content;               /* instead of `problem`, from listing_content: for many queries on one map */
    const char *name;               /* NULL: numbered */
    const char *options;            /* `key=value` lines, or NULL */
    const char *from, *goal, *size; /* further options, or NULL. The goal is for `to` or `goal` */
    /* The known optimum as the file writes it, or NULL. It is taken to be exact to within its last decimal. */
    const char *optimal;
    /* A `key=value` line that is kept only if the problem is known to be unsolvable, for the reason to tell what the
     * canonical text does not: which character stood for a wall. */
    const char *if_unsolvable;
    /* Where `problem` starts, so that the engine's Error.at becomes a line and column. Give a column of 0 if the text
     * is not as the file has it. */
    Place place;
} Entry;

/* Adds the problems that the entry's text holds. */
typedef bool Reader(Listing *listing, const Entry *entry, GError **error);

Reader listing_add;
/* A problem as people write it, which may not be the inline form: typed, in a table's cell, or in JSON Lines. */
Reader listing_add_written;
/* Option values are normalised as a problem's text is, so that a name in one matches the other. */
Settings normalized_options(Instances *instances, Settings options);
/* Says what was read, for the line that `solve` prints: "5 nodes and 5 one-way edges". Each further call for the same
 * file adds a clause, after a semicolon. */
void listing_say(Listing *listing, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Reads a problem's text once, for several entries. It comes with its model. */
Content *listing_content(Listing *listing, const char *text, Error *cause);
/* Its model, valid until another Content is read. */
const Model *listing_model(Listing *listing, Content *content, GError **error);
/* Reports the engine's error at the option that it blames, if the user gave that one, or else at `place`. */
bool listing_fail(const Listing *listing, Place place, const Error *cause, GError **error);

/* The place of a line and column of a text that starts at `start`. */
static inline Place place_within(Place start, int line, int column)
{
    return (Place){start.file, start.line + line - 1,
                   !start.column || !column ? 0 : column + (line == 1 ? start.column - 1 : 0)};
}

static inline Place entry_line(const Entry *entry, int line)
{
    return place_within(entry->place, line, 0);
}

/* Reads the file with the domain's reader. A file with no problem in it is refused. */
bool listing_add_file(Listing *listing, const char *path, Place named_at, GError **error);
/* A problem as the user typed it. */
bool listing_add_inline(Listing *listing, const Entry *entry, GError **error);
