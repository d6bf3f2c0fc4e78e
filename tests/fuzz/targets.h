/* What libFuzzer is pointed at: the spec checker and every reader of ours. scripts/fuzz runs them. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Feeds the bytes to the target of that name, which is also its folder in corpus/. It works in a scratch folder.
 * Returns whether they were accepted; a refusal without a message aborts. */
int fuzz_one(const char *target, const uint8_t *bytes, size_t size);
