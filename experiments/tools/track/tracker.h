/* Deciding which commits to build, and which to measure against each other. */
#pragma once

#include "tools/track/history.h"
#include "tools/track/tracking.h"

/* Measures each of the commits against its nearest base that builds. The history may lack commits, or be empty. */
History *track_commits(Tracking *tracking, GError **error);
