/* Strict decimal numbers, read without the locale and without rounding. */
#pragma once

#include "core/base.h"

/* Reads a number such as `12`, `-0.5` or `1e9` as a multiple of 10^-decimals. Returns where it ends, or NULL when
 * there is none, it has more decimals than that, or it is too large. */
const char *scan_decimal(const char *text, int decimals, int64_t *scaled);

/* The same, for a text that holds nothing else. */
bool parse_decimal(const char *text, int decimals, int64_t *scaled);

typedef struct NumberText {
    char text[32];
} NumberText;

/* The inverse, with no trailing zeros: 1500 with 3 decimals is "1.5". At most 18 decimals. */
NumberText format_decimal(int64_t scaled, int decimals);
