/* A single solve in the words of the view `results`. */
#pragma once

#include "solvers/setup.h"

/* An object with every result column, and the run's metrics; see `solve --json`. */
json_t *answer_json(const SearchSetup *setup, const Limits *limits, const Run *run);
