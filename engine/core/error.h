/* How the engine says why it refused. A function that takes an Error fills it exactly when it fails. */
#pragma once

#include "core/base.h"

typedef enum ErrorKind { ERROR_INPUT, ERROR_MEMORY, ERROR_MACHINE } ErrorKind;

typedef struct Error {
    ErrorKind kind;
    const char *at;     /* the offending place in the text that was being read, or NULL */
    const char *option; /* the name of the option at fault, or NULL */
    char message[512];
} Error;

/* All of these return false, so that a caller can `return fail(...)`. */
bool fail(Error *error, const char *format, ...) SL_PRINTF(2);
bool fail_at(Error *error, const char *at, const char *format, ...) SL_PRINTF(3);
bool fail_option(Error *error, const char *option, const char *format, ...) SL_PRINTF(3);
bool fail_as(Error *error, ErrorKind kind, const char *format, ...) SL_PRINTF(3);
bool fail_memory(Error *error);

void error_append(Error *error, const char *format, ...) SL_PRINTF(2);
