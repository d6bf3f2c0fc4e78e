#include "containers/trail.h"

sl_status trail_solution(Search *search, const Trail *trail, size_t stride, size_t depth, Move last)
{
    Move *moves = search_path(search, depth);
    if (!moves)
        return SL_OUT_OF_MEMORY;
    for (size_t i = 1; i <= depth; i++)
        moves[i - 1] = i < depth ? trail_at(trail, stride, i)->arrival : last;
    return search_price_path(search);
}
