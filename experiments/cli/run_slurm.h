/* The flags of `run` that concern Slurm. */
#pragma once

#include "cli/command.h"
#include "store/store.h"

extern const GOptionEntry slurm_options[];
extern gboolean slurm_wanted;

bool slurm_check_flags(bool sharded, GError **error);

/* `plans` were loaded from these specs and files, which each task loads again. */
bool slurm_run(const GPtrArray *plans, char **specs, char **instance_files, int jobs, bool fresh, Store *store,
               GError **error);
