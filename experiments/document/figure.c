#include "document/figure.h"

#include "document/text.h"

void *figure_new(size_t size, FigureType type, const char *id, const char *caption)
{
    Figure *figure = g_rc_box_alloc0(size);
    figure->type = type;
    figure->id = arena_take(&figure->arena, g_strdup(id));
    figure->caption = arena_take(&figure->arena, g_strdup(caption ? caption : ""));
    figure->note = arena_string(&figure->arena);
    return figure;
}

void figure_unref(void *figure)
{
    g_rc_box_release_full(figure, (GDestroyNotify)arena_clear);
}

void figure_note(Figure *figure, const char *format, ...)
{
    g_autofree char *sentence = FORMATTED(format);
    if (!strstr(figure->note->str, sentence))
        sentence_append(figure->note, sentence);
}

Picture *picture_new(const char *id, const char *caption, const char *type, const char *source)
{
    Picture *picture = figure_new(sizeof *picture, FIGURE_PICTURE, id, caption);
    picture->type = type;
    picture->source = arena_take(&picture->figure.arena, g_strdup(source));
    return picture;
}
