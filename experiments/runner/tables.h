/* The tables that a plan's heuristics share are built before any worker starts: once, and on all cores. */
#pragma once

#include "base/folders.h"
#include "model/schedule.h"

/* For the schedule's pending runs, or for all runs when it is NULL. */
bool plan_build_tables(const Plan *plan, const Schedule *schedule, GError **error);

/* Runs the `build` of each outside solver that has runs to make. Their programs are in *folder, which is made
 * only if there are any. */
bool plan_build_solvers(const Schedule *schedule, TemporaryFolder **folder, GError **error);
