/* An answer to a request. */
#pragma once

#include <jansson.h>

#include "base/failure.h"

#define HTML_TYPE "text/html; charset=utf-8"

typedef struct Reply {
    unsigned status;
    const char *type; /* static; NULL for an error */
    char *body;       /* its own */
} Reply;

/* Takes the value over. */
Reply reply_json(json_t *value);
/* Its body is the cause, as plain text, until reply_format_error. */
Reply reply_error(unsigned status, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* 400 for bad input, and 500 for the machine's fault. */
Reply reply_failure(const GError *error);
/* The page, with a link to the list of reports at its top. */
Reply reply_page(const char *html);
/* Turns a reply_error into {"error": cause}, or into a page for a person who followed a link. */
void reply_format_error(Reply *reply, bool as_page);
