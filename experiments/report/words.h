/* How tables, charts and sentences speak of measures, groups and configurations.
 * Every text that this folder returns lasts until the last report is freed. */
#pragma once

#include "analysis/breakdown.h"
#include "base/translate.h"
#include "base/units.h"
#include "document/table.h"
#include "document/text.h"
#include "model/run_words.h"

/* "181,440", until the end of the statement. */
#define COUNT_TEXT(count) format_count((int64_t)(count)).text

/* Keeps those texts until the arena is cleared. */
void words_hold(Arena *arena);
/* Such a text; one that was allocated, as such a text; and an empty list that lasts as long. */
char *worded(const char *format, ...) G_GNUC_PRINTF(1, 2);
char *kept(char *text);
GPtrArray *word_list(void);

const char *capitalised(const char *text);
/* Adds " by depth" or the like, if there are groups. */
const char *by_groups(const char *text, const Breakdown *breakdown);

/* "first-second", with only what a file's name may hold. */
const char *file_id(const char *first, const char *second);
/* "a, b and c", or "a, b, c and 4 more". */
const char *list_text(const GPtrArray *items);

/* The name of a set or an instance, such as "depth=8#3", with the words that the program put in it translated; a
 * domain's name; and whichever of these a group has. */
const char *name_words(const char *name);
const char *domain_words(const char *name);
const char *group_words(Grouping by, const char *label);
/* Labels a configuration that the spec gave no label as a textbook would: "A* (Manhattan distance)". */
void spell_out_labels(Study *study);

/* "mean nodes expanded". */
const char *statistic_phrase(Statistic statistic, const char *phrase);
/* The same, but "nodes expanded" where no group has two instances. */
const char *average_phrase(const Breakdown *breakdown, Statistic statistic, const char *phrase);
/* "by-depth", for ids. */
const char *grouping_id(Grouping by);
/* Of an option or a set's parameter: "Weight", "Cities". */
const char *parameter_heading(const char *name);

/* Whether a ratio rests on fewer problems than the group's averages. */
static inline bool covers_fewer(const Paired *paired, const Group *group)
{
    return paired->pairs + (group->instances - group->problems) < group->shared[NEEDS_SOLVED];
}

enum { INTERVAL_FACTOR_MAX = 10 };

/* Whether an average's interval reaches so far above it that it says nothing. */
static inline bool is_too_wide(const Summary *summary)
{
    return summary->interval.high > INTERVAL_FACTOR_MAX * fabs(summary->value);
}

/* Whether some run was stopped after it had found a solution. */
bool has_stopped_solutions(const Breakdown *breakdown);
/* Says which instances the averages of such measures cover, and which configurations are not compared on them. */
void note_shared(Figure *figure, const Breakdown *breakdown, Needs needs);
/* Says so if a problem occurs more than once in a group. */
void note_repeated(Figure *figure, const Breakdown *breakdown);
/* A sentence that names the configurations whose costs nothing checked, or NULL. */
const char *unchecked_sentence(const Breakdown *breakdown);
/* Notes that, if the measure rests on costs. */
void note_unchecked(Figure *figure, const Breakdown *breakdown, const MeasureInfo *measure);
