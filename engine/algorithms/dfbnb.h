/* Depth-first branch and bound: dfbnb takes a node's children by least bound, backtrack in the order of their moves. */
#pragma once

#include "algorithms/branching.h"

/* Branches stay where they were made, each family together; only these small records are sorted. */
typedef struct Waiting {
    Cost rank;
    size_t at, family_end; /* in bytes */
} Waiting;

typedef struct BranchStack {
    Buffer branches, waiting;
    size_t count;
} BranchStack;

sl_status dfbnb_solve(Search *search);

SL_INLINE Branch *stacked_branch(const BranchStack *stack, size_t at)
{
    return (Branch *)(void *)((char *)stack->branches.data + at);
}

/* Makes room for one more branch, at byte `at`. */
SL_INLINE bool stack_reserve(BranchStack *stack, Branching *run, size_t at)
{
    return buffer_reserve(&run->search->budget, &stack->branches, at + run->stride) &&
           buffer_reserve(&run->search->budget, &stack->waiting, (stack->count + 1) * sizeof(Waiting));
}

/* Puts the entry under those from `first` up that rank no worse. */
SL_INLINE void stack_insert(BranchStack *stack, size_t first, Waiting entry)
{
    Waiting *waiting = stack->waiting.data;
    size_t place = stack->count++;
    for (; place > first && waiting[place - 1].rank <= entry.rank; place--)
        waiting[place] = waiting[place - 1];
    waiting[place] = entry;
}

SL_INLINE sl_status dfbnb_expand(const Rules *rules, const Estimator *estimator, Branching *run, Observer *observer,
                                 BranchStack *stack, Waiting parent)
{
    const bool by_bound = run->search->config->algorithm == &dfbnb_algorithm;
    const size_t first = stack->count;
    size_t end = parent.family_end;
    sl_status status = SEARCHING;
    for (int32_t cursor = 0; status == SEARCHING;) {
        if (!stack_reserve(stack, run, end))
            return SL_OUT_OF_MEMORY;
        bool waits = false;
        Branch *child = stacked_branch(stack, end);
        status =
            branch_child(rules, estimator, run, observer, stacked_branch(stack, parent.at), &cursor, child, &waits);
        if (waits) {
            stack_insert(stack, first, (Waiting){.rank = by_bound ? child->bound : 0, .at = end});
            end += run->stride;
        }
    }
    for (size_t i = first; i < stack->count; i++)
        ((Waiting *)stack->waiting.data)[i].family_end = end;
    counts_note_open(&run->search->counts, stack->count);
    return status;
}

SL_INLINE sl_status dfbnb_loop(const Rules *rules, const Estimator *estimator, Branching *run, Observer *observer,
                               BranchStack *stack)
{
    if (!stack_reserve(stack, run, 0))
        return SL_OUT_OF_MEMORY;
    bool waits = false;
    sl_status status = branch_root(rules, estimator, run, observer, stacked_branch(stack, 0), &waits);
    if (waits)
        stack_insert(stack, 0, (Waiting){.family_end = run->stride});
    while (status == SEARCHING && stack->count > 0) {
        Waiting next = ((Waiting *)stack->waiting.data)[--stack->count];
        const Branch *branch = stacked_branch(stack, next.at);
        run->ancestors.count = link_parent(branch->link);
        status = branch_select(rules, run, observer, branch);
        if (status == SEARCHING)
            status = dfbnb_expand(rules, estimator, run, observer, stack, next);
        if (status == SL_NOT_FOUND)
            status = SEARCHING;
    }
    return status;
}

SL_INLINE sl_status dfbnb(const Rules *rules, const Estimator *estimator, Search *search, Observer *observer)
{
    Branching run;
    BranchStack stack = {0};
    sl_status status =
        branching_open(&run, search) ? dfbnb_loop(rules, estimator, &run, observer, &stack) : SL_OUT_OF_MEMORY;
    buffer_release(&search->budget, &stack.branches);
    buffer_release(&search->budget, &stack.waiting);
    return branching_close(&run, status);
}
