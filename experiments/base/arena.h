/* One owner for many things, which are freed together, the last first. Zeroed is empty.
 *
 *     g_auto(Arena) arena = {0};
 *     char *path = arena_take(&arena, g_build_filename(folder, name, NULL));
 *     Store *store = arena_own(&arena, store_open(...), (GDestroyNotify)store_close); */
#pragma once

#include <glib.h>

typedef struct Arena {
    GArray *owned;
} Arena;

/* These return the thing, which may be NULL. The second is for one that g_free frees. */
void *arena_own(Arena *arena, void *thing, GDestroyNotify release);
void *arena_take(Arena *arena, void *block);
/* Zeroed. */
#define ARENA_NEW(arena, Type, count) ((Type *)arena_take(arena, g_new0(Type, count)))
/* Its data is never NULL, so its end can be worked out even when it is empty. */
GArray *arena_array(Arena *arena, guint item_size);
GPtrArray *arena_pointers(Arena *arena);
GString *arena_string(Arena *arena);
/* By texts that outlive it. `release` is for its values, and may be NULL. */
GHashTable *arena_table(Arena *arena, GDestroyNotify release);
char *arena_printf(Arena *arena, const char *format, ...) G_GNUC_PRINTF(2, 3);

void arena_clear(Arena *arena);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arena, arena_clear)
/* Frees a struct from g_new0 whose first member is its Arena. */
void arena_free_owner(void *owner);
