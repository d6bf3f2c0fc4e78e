/* Markdown with directives such as {{table summary}}, which stand for results: a paper, or the `report` of a spec. */
#pragma once

#include "core/names.h"
#include "report/figures.h"

typedef struct Template Template;

/* It has either `put` or `section`. */
typedef struct Directive {
    const char *name;
    const char *arguments; /* a word for each, as in "EXPERIMENT ID"; NULL for any number */
    bool (*put)(Template *template);
    Section *section;
} Directive;

/* It may be the start of a larger struct. */
struct Template {
    const Directive *directives; /* ended by {0} */
    Document *document;          /* NULL: the directives are only checked */
    GString *prose;              /* not yet in the document; it starts empty */
    GError **error;
    const Report *report;                                        /* that the directives are about; or else: */
    const Report *(*load)(Template *template, const char *name); /* the one that an argument EXPERIMENT names */
    GHashTable *placed; /* the figures and sections that directives have named */
    bool first_pass;    /* only to fill `placed`, as a directive may name a figure after {{tables}} */

    /* While it is filled: */
    char **words; /* of the directive at hand */
    Place place;
};

bool template_fill(Template *template, const char *text, Place start);

/* Directives whose last word is an id: {{table}} and {{chart}}; {{measured}} and {{verdict}}. */
bool put_figure(Template *template);
bool put_claim(Template *template);

/* For other directives. The document, with the prose so far added to it. */
Document *template_document(Template *template);
/* Adds one of the report's figures. */
void place_figure(Template *template, Figure *figure);
/* Always false. */
bool template_unknown(const Template *template, const char *what, const char *name, const Names *names);
