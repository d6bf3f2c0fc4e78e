#include "base/json.h"

#include <math.h>

json_t *number_json(double number)
{
    return !isfinite(number)                                  ? json_null()
           : number == floor(number) && fabs(number) < 0x1p53 ? json_integer((json_int_t)number)
                                                              : json_real(number);
}

const char *json_text_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

double json_number_at(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    return json_is_number(value) ? json_number_value(value) : NAN;
}

char *json_text(json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    json_decref(value);
    return text;
}

char *json_plain(const json_t *value)
{
    return !value || json_is_null(value) ? NULL
           : json_is_string(value)       ? g_strdup(json_string_value(value))
           : json_is_real(value)         ? g_strdup_printf("%.15g", json_real_value(value))
                                         : json_text(json_deep_copy(value));
}
