#include "core/numbers.h"

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static const char *scan_exponent(const char *text, long *exponent)
{
    if (*text != 'e' && *text != 'E')
        return text;
    const char *at = text + 1 + (text[1] == '-' || text[1] == '+');
    if (!is_digit(*at))
        return text;
    long value = 0;
    for (; is_digit(*at); at++)
        value = value > 10000 ? value : value * 10 + (*at - '0');
    *exponent += text[1] == '-' ? -value : value;
    return at;
}

static bool scale_up(int64_t *value, long powers)
{
    for (; powers > 0 && *value != 0; powers--)
        if (__builtin_mul_overflow(*value, 10, value))
            return false;
    return true;
}

const char *scan_decimal(const char *text, int decimals, int64_t *scaled)
{
    bool negative = *text == '-', seen_digit = false, seen_point = false;
    text += negative || *text == '+';
    int64_t value = 0;
    long exponent = decimals, zeros = 0; /* trailing zeros wait, so that they cannot overflow the value */
    for (; is_digit(*text) || (*text == '.' && !seen_point); text++) {
        if (*text == '.') {
            seen_point = true;
            continue;
        }
        seen_digit = true;
        exponent -= seen_point;
        zeros++;
        if (*text == '0')
            continue;
        if (!scale_up(&value, zeros) || __builtin_add_overflow(value, *text - '0', &value))
            return NULL;
        zeros = 0;
    }
    text = scan_exponent(text, &exponent);
    exponent += zeros;
    if (!seen_digit || (exponent < 0 && value != 0) || !scale_up(&value, exponent))
        return NULL;
    *scaled = negative ? -value : value;
    return text;
}

bool parse_decimal(const char *text, int decimals, int64_t *scaled)
{
    const char *end = scan_decimal(text, decimals, scaled);
    return end && *end == '\0';
}

NumberText format_decimal(int64_t scaled, int decimals)
{
    uint64_t rest = scaled < 0 ? -(uint64_t)scaled : (uint64_t)scaled;
    for (; decimals > 0 && rest % 10 == 0; decimals--)
        rest /= 10;
    NumberText number;
    char backwards[sizeof number.text], *out = number.text;
    int count = 0;
    for (; rest > 0 || count <= decimals; rest /= 10)
        backwards[count++] = (char)('0' + rest % 10);
    if (scaled < 0)
        *out++ = '-';
    while (count > 0) {
        if (count == decimals)
            *out++ = '.';
        *out++ = backwards[--count];
    }
    *out = '\0';
    return number;
}
