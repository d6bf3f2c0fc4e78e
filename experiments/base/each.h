/* Loops over GLib's arrays, which must not change meanwhile. `item` is a pointer to Type. */
#pragma once

#include <glib.h>

// NOLINTBEGIN(bugprone-macro-parentheses)
/* Of a GArray of Type. */
#define FOR_ITEMS(Type, item, array)                                                                                   \
    for (Type *item = (Type *)(array)->data, *item##_end = (array)->len ? (item) + (array)->len : (item);              \
         (item) < item##_end; (item)++)

/* Of a GPtrArray. */
#define FOR_POINTERS(Type, item, array)                                                                                \
    for (Type * item, **item##_at = (Type **)(array)->pdata,                                                           \
                      **item##_end = (array)->len ? item##_at + (array)->len : item##_at;                              \
         item##_at < item##_end && ((item) = *item##_at, TRUE); item##_at++)
// NOLINTEND(bugprone-macro-parentheses)
