/* What the pictures of grids and graphs share: the colours, and the frame around the map. */
#pragma once

#include "domains/drawing.h"

#define GENERATED_COLOUR "#f5d9a0"
#define EXPANDED_COLOUR "#9ecae9"
#define PATH_COLOUR "#d55e00"

/* Starts the document, with its caption and key, and a group whose origin is the map's corner. */
void map_frame_open(GString *svg, const Drawing *drawing, double width, double height);
void mark_end(GString *svg, Pixel at, bool is_goal);
/* Marks the start and the goal, and ends the document. */
void map_frame_close(GString *svg, Pixel start, Pixel goal);
