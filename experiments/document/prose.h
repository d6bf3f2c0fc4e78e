/* Users' Markdown. It keeps the stars of names such as A*, its $formulas$ and its pictures. Raw HTML stays text, a link
 * that would run code loses its address, and no heading is above a section. */
#pragma once

#include <stdbool.h>

#include "base/arena.h"

/* Gives the file of a picture that prose names by that path, or NULL, which makes it a link. */
typedef const char *PictureFinder(const char *path, void *context);

/* A picture that has a caption and a paragraph to itself, or the Markdown between such pictures. */
typedef struct ProsePart {
    const char *text;    /* the caption, or the Markdown, in which pictures are named by their files */
    const char *picture; /* its file, or NULL */
} ProsePart;

/* An array of ProsePart. */
GArray *prose_split(Arena *arena, const char *markdown, PictureFinder *find, void *context);

typedef enum ProseForm {
    PROSE_MARKDOWN,
    PROSE_HTML, /* with formulas as they were typed */
    /* HTML for pandoc: */
    PROSE_FOR_PANDOC,
    PROSE_FOR_LATEX /* with nothing that LaTeX would run, read or be unable to set */
} ProseForm;

/* In PROSE_FOR_LATEX, this invisible character starts each line of a block of code. */
#define LINE_OF_CODE "\u2063"

/* `find` gives the address of a picture's file. The caller frees the result. */
char *prose_render(const char *markdown, ProseForm form, PictureFinder *find, void *context);

/* Whether TeX may be given the formula: it has only the usual commands of mathematics. */
bool formula_is_safe(const char *tex);
