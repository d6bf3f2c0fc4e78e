#include "domains/graph/amount.h"

#include <string.h>

#include "core/numbers.h"

#define DIGITS "0123456789"

enum { EXPONENT_MAX = 999 };

bool amount_parse(const char *text, Amount *amount)
{
    const char *at = text + (*text == '-' || *text == '+'), *point = at + strspn(at, DIGITS);
    const char *end = *point == '.' ? point + 1 + strspn(point + 1, DIGITS) : point;
    int64_t exponent = 0;
    if (end - at == (*point == '.') || end - at > EXPONENT_MAX ||
        (*end && (!strchr("eE", *end) || !parse_decimal(end + 1, 0, &exponent))) || exponent > EXPONENT_MAX ||
        exponent < -EXPONENT_MAX)
        return false;
    int64_t digits = 0;
    for (; at < end; at++) {
        if (at == point)
            continue;
        bool kept = digits < INT64_C(100000000000000000);
        digits = kept ? digits * 10 + (*at - '0') : digits;
        exponent += !kept - (at > point);
    }
    for (; digits != 0 && digits % 10 == 0; exponent++)
        digits /= 10;
    *amount = (Amount){*text == '-' ? -digits : digits, digits == 0 ? 0 : (int)exponent};
    return true;
}

int64_t amount_scaled(Amount amount, int decimals)
{
    int64_t sign = amount.digits < 0 ? -1 : 1, size = sign * amount.digits;
    int shift = amount.exponent + decimals;
    for (; shift > 0; shift--)
        if (__builtin_mul_overflow(size, 10, &size))
            return sign * INT64_MAX;
    for (; shift < 0 && size > 0; shift++)
        size = (size + (shift == -1 ? 5 : 0)) / 10;
    return sign * size;
}
