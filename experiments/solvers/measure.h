/* From an instance and a configuration to a Run. */
#pragma once

#include "core/solve.h"
#include "model/plan.h"
#include "model/run.h"

/* A scheduler cancels a job by signalling its processes one by one, so an outside solver can die just before this
 * program hears of it. A failure therefore waits this long to be stored, and is dropped if a signal comes. */
enum { FAILURE_WAIT_MICROSECONDS = 250000 };

/* Fails when the search could not start; see `solve`. */
bool measure_problem(Problem *problem, const Config *config, const SolveOptions *options, Run *run, Error *error);

/* One run of a plan. A failure ends the batch, so whatever is the run's own fault is a status instead. */
bool measure_run(ProblemLoader *loader, const Instance *instance, const PlanConfig *planned, uint32_t repeat,
                 const SolveOptions *options, Run *run, Error *error);

/* Its name, fit to be shown. The caller frees it. */
char *config_title(const Config *config, const Problem *problem);

/* An algorithm that draws at random gets another stream in each repeat. The result refers to `room`. */
Config config_of_repeat(const PlanConfig *planned, uint32_t repeat, NumberText *room);
