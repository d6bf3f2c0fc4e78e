#include "base/arena.h"

typedef struct Owned {
    void *thing;
    GDestroyNotify release;
} Owned;

void *arena_own(Arena *arena, void *thing, GDestroyNotify release)
{
    if (!arena->owned)
        arena->owned = g_array_new(FALSE, FALSE, sizeof(Owned));
    if (thing)
        g_array_append_vals(arena->owned, &(Owned){thing, release}, 1);
    return thing;
}

void *arena_take(Arena *arena, void *block)
{
    return arena_own(arena, block, g_free);
}

GArray *arena_array(Arena *arena, guint item_size)
{
    return arena_own(arena, g_array_sized_new(FALSE, TRUE, item_size, 1), (GDestroyNotify)g_array_unref);
}

GPtrArray *arena_pointers(Arena *arena)
{
    return arena_own(arena, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
}

static void string_free(void *string)
{
    g_string_free(string, TRUE);
}

GString *arena_string(Arena *arena)
{
    return arena_own(arena, g_string_new(NULL), string_free);
}

GHashTable *arena_table(Arena *arena, GDestroyNotify release)
{
    return arena_own(arena, g_hash_table_new_full(g_str_hash, g_str_equal, NULL, release),
                     (GDestroyNotify)g_hash_table_unref);
}

char *arena_printf(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return arena_take(arena, text);
}

void arena_clear(Arena *arena)
{
    g_autoptr(GArray) owned = g_steal_pointer(&arena->owned);
    for (guint i = owned ? owned->len : 0; i-- > 0;)
        g_array_index(owned, Owned, i).release(g_array_index(owned, Owned, i).thing);
}

void arena_free_owner(void *owner)
{
    arena_clear(owner);
    g_free(owner);
}
