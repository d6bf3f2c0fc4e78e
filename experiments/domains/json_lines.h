/* Instances as JSON Lines: {"set", "name", "problem", "goal", "options", "optimal"}, of which only "problem" is needed.
 * A large problem that several lines share is written out on the first, and is stored:HASH on the others. */
#pragma once

#include <stdio.h>

#include "domains/input.h"

bool is_json_lines(const char *text);
/* An array of objects, or any array in a file that is named as JSON Lines. */
bool is_json_array(const Entry *file);
Reader json_lines_read;
void json_lines_write(const Instances *instances, FILE *out);
