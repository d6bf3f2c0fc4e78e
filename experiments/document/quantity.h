/* What a number stands for, which decides how tables and axes show it. */
#pragma once

#include "core/numbers.h"

typedef enum Quantity {
    QUANTITY_NUMBER, /* whole numbers in full, others to three digits or more: 181,440 and 21.97 */
    QUANTITY_EXACT,  /* up to ten digits: 3.41421 and 7,012.26 */
    QUANTITY_SECONDS,
    QUANTITY_BYTES,
    QUANTITY_RATIO,       /* 2 is "2.00×", and 0.25 is "1/4.00" */
    QUANTITY_SHARE,       /* 0.25 is "25.0%", and only 1 is "100%" */
    QUANTITY_PROBABILITY, /* "0.031", "<0.001" */
    QUANTITY_TEXT         /* of a column that holds words */
} Quantity;

/* NAN is a dash. */
NumberText format_quantity(double number, Quantity quantity);

/* "1.20–1.45 ms", or a dash if either end is NAN. The caller frees it. */
char *format_range(double low, double high, Quantity quantity);
