#include "base/plural_rule.h"

#include <glib.h>
#include <stdbool.h>

/* From the loosest to the tightest. A longer sign comes before the one that it starts with. */
static const struct {
    const char *sign;
    int binding;
} operators[] = {{"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<=", 4}, {">=", 4}, {"<", 4}, {">", 4}, {"%", 5}};

static bool skip(const char **at, const char *sign)
{
    *at += strspn(*at, " ");
    bool found = g_str_has_prefix(*at, sign);
    *at += found ? strlen(sign) : 0;
    return found;
}

static uint64_t evaluate(const char **at, uint64_t n, int binding)
{
    uint64_t left = n;
    if (skip(at, "(")) {
        left = evaluate(at, n, 0);
        skip(at, ")");
    } else if (!skip(at, "n")) {
        left = g_ascii_strtoull(*at, (char **)at, 10);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(operators);) {
        if (operators[i].binding <= binding || !skip(at, operators[i].sign)) {
            i++;
            continue;
        }
        uint64_t right = evaluate(at, n, operators[i].binding);
        bool less = left < right, equal = left == right;
        const uint64_t results[] = {left || right,   left && right,           equal, !equal, less || equal, !less, less,
                                    !less && !equal, right ? left % right : 0};
        left = results[i];
        i = 0;
    }
    if (binding > 0 || !skip(at, "?"))
        return left;
    uint64_t if_so = evaluate(at, n, 0);
    skip(at, ":");
    uint64_t if_not = evaluate(at, n, 0);
    return left ? if_so : if_not;
}

uint64_t plural_form(const char *rule, uint64_t n)
{
    return evaluate(&rule, n, 0);
}
