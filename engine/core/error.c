#include "core/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define APPEND_ARGUMENTS(error, format)                                                                                \
    do {                                                                                                               \
        va_list arguments;                                                                                             \
        va_start(arguments, format);                                                                                   \
        append(error, format, arguments);                                                                              \
        va_end(arguments);                                                                                             \
    } while (0)

static void append(Error *error, const char *format, va_list arguments)
{
    size_t used = strlen(error->message);
    vsnprintf(error->message + used, sizeof error->message - used, format, arguments);
}

bool fail(Error *error, const char *format, ...)
{
    *error = (Error){.kind = ERROR_INPUT};
    APPEND_ARGUMENTS(error, format);
    return false;
}

bool fail_at(Error *error, const char *at, const char *format, ...)
{
    *error = (Error){.at = at};
    APPEND_ARGUMENTS(error, format);
    return false;
}

bool fail_option(Error *error, const char *option, const char *format, ...)
{
    *error = (Error){.option = option};
    APPEND_ARGUMENTS(error, format);
    return false;
}

bool fail_as(Error *error, ErrorKind kind, const char *format, ...)
{
    *error = (Error){.kind = kind};
    APPEND_ARGUMENTS(error, format);
    return false;
}

bool fail_memory(Error *error)
{
    return fail_as(error, ERROR_MEMORY, "out of memory");
}

void error_append(Error *error, const char *format, ...)
{
    APPEND_ARGUMENTS(error, format);
}
