/* What tables, charts and pictures have in common. Each starts with its Figure, which counts its references. */
#pragma once

#include "base/arena.h"
#include "base/each.h"

typedef enum FigureType { FIGURE_TABLE, FIGURE_CHART, FIGURE_PICTURE } FigureType;

/* A text that a caller puts here must outlive the figure. */
typedef struct Figure {
    Arena arena; /* owns all of the table, chart or picture */
    FigureType type;
    const char *id;      /* names its files */
    const char *caption; /* plain text */
    const char *text;    /* Markdown that introduces it, or NULL */
    GString *note;       /* plain sentences below it */
} Figure;

/* `size` is that of the struct that starts with it. The texts are copied. */
void *figure_new(size_t size, FigureType type, const char *id, const char *caption);
void figure_unref(void *figure);

/* Adds a sentence to the note, unless it is there already. */
void figure_note(Figure *figure, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A drawing that was made elsewhere. It is shrunk to fit the page. */
typedef struct Picture {
    Figure figure;
    const char *type;   /* "svg", or "dot" for Graphviz's language */
    const char *source; /* without it, the note says why */
} Picture;

Picture *picture_new(const char *id, const char *caption, const char *type, const char *source);
