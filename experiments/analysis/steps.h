/* Steps in a series of levels that were each measured in a batch of their own. Two such batches cannot tell a change
 * from the machine's drift, but a level that holds over many can, as they show how much batches differ. */
#pragma once

#include "analysis/ratio.h"

/* steps[i] gets the ratio of the levels from i on to those before, where that is a step; the others are left alone.
 * Of the rules it reads the threshold and the family. */
void steps_find(const double *levels, int count, RatioRules rules, Ratio *steps);
