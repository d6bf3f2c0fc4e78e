/* A growing string. After a failed allocation it ignores what is added, so a writer checks once, at the end. */
#pragma once

#include "core/engine.h"

typedef struct Text {
    Engine *engine;
    char *data;
    size_t length, capacity;
    bool failed;
} Text;

void text_add(Text *text, const char *bytes, size_t length);
void text_char(Text *text, char character);
void text_printf(Text *text, const char *format, ...) SL_PRINTF(2);
/* A whole number, much faster than text_printf. */
void text_integer(Text *text, int64_t value);
void text_clear(Text *text);
void text_release(Text *text);

static inline const char *text_string(const Text *text)
{
    return text->data ? text->data : "";
}
