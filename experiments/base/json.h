/* Small things that Jansson lacks. */
#pragma once

#include <glib.h>
#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* A whole number where it is one, and null for NAN. */
json_t *number_json(double number);

/* An object's member: NULL or NAN if it is missing or of another type. */
const char *json_text_at(const json_t *object, const char *key);
double json_number_at(const json_t *object, const char *key);

/* Compact text, which the caller frees with free. It takes the value over. */
char *json_text(json_t *value);
/* As a user would write it, so a text has no quotes; NULL for null. The caller frees it. */
char *json_plain(const json_t *value);
