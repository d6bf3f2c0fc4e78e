/* Decimal numbers of any length, as spreadsheets save them, read without the locale. */
#pragma once

#include "core/base.h"

/* digits * 10^exponent. Digits past the 18th are dropped, and there are no trailing zeros. */
typedef struct Amount {
    int64_t digits;
    int exponent;
} Amount;

bool amount_parse(const char *text, Amount *amount);
/* Rounded to a multiple of 10^-decimals; INT64_MAX, with its sign, when that is too large. */
int64_t amount_scaled(Amount amount, int decimals);
