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
void report_texts_hold(Arena *arena);
/* Such a text; one that was allocated, as such a text; and an empty list that lasts as long. */
char *report_printf(const char *format, ...) G_GNUC_PRINTF(1, 2);
char *report_keep(char *text);
GPtrArray *report_list(void);
/* Such a text, with ~ for each home folder. NULL gives NULL. */
const char *public_text(const char *text);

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
