/* A table with a row for each edge or road: which columns matter, and what a row says. */
#pragma once

#include "core/sheet.h"

#define FROM_HEADINGS                                                                                                  \
    HEADINGS("from", "source", "src", "origin", "start", "from node", "from node id", "from id", "source id",          \
             "source node", "start node", "from city", "node1", "city1", "tail", "u", "起点", "始点", "起始点",        \
             "出发点", "出发地", "源", "源点", "源节点", "起始节点", "节点1", "城市1", "city a", "node a",             \
             "start city", "source city", "出发城市", "起点城市", "起始城市", "起点站", "起点编号")
#define TO_HEADINGS                                                                                                    \
    HEADINGS("to", "target", "dst", "tgt", "dest", "destination", "end", "goal", "to node", "to node id", "to id",     \
             "target id", "target node", "end node", "to city", "node2", "city2", "head", "v", "终点", "目的地",       \
             "目标", "目标点", "目标节点", "终止节点", "到达地", "节点2", "城市2", "city b", "node b", "end city",     \
             "target city", "destination city", "到达城市", "终点城市", "目标城市", "目的城市", "终点站", "终点编号")
#define NODE_HEADINGS                                                                                                  \
    HEADINGS("node", "city", "vertex", "state", "name", "id", "node id", "osmid", "节点", "结点", "顶点", "城市",      \
             "名称", "城市名", "地点", "编号", "序号")
#define X_HEADINGS HEADINGS("x", "x coord", "x coordinate", "x坐标", "横坐标")
#define Y_HEADINGS HEADINGS("y", "y coord", "y coordinate", "y坐标", "纵坐标")
#define LONGITUDE_HEADINGS HEADINGS("longitude", "lon", "lng", "long", "经度", "东经")
#define LATITUDE_HEADINGS HEADINGS("latitude", "lat", "纬度", "北纬")

extern const Option from_column_option, to_column_option, cost_column_option, access_column_option;

typedef enum Direction { DIRECTION_UNSTATED, DIRECTION_TWO_WAY, DIRECTION_ONE_WAY, DIRECTION_REVERSED } Direction;

typedef struct EdgeColumns {
    int from, to;
    /* -1 when there is none. `back` has the cost of the way back, as in pgRouting */
    int cost, direction, back, closed, access;
} EdgeColumns;

typedef struct EdgeRow {
    bool exists, back_exists; /* the edge is not closed, and its cost is not inf or the like */
    Decimal cost, back;
    Direction direction;
} EdgeRow;

/* Takes the header that names both ends, if there is one. */
bool edge_header_find(Sheet *sheet, const Settings *options);
/* By the options, by the header, or else by their order. The sheet must have a row. */
bool edge_columns_find(const Sheet *sheet, const Settings *options, EdgeColumns *columns, Error *error);
bool edge_read(const Sheet *sheet, const SheetRow *row, const EdgeColumns *columns, EdgeRow *edge, Error *error);

/* Whether a word of the text starts with one of these phrases, in any case. */
bool text_says(const char *text, const char *end, const char *const *phrases);
/* What the lines above and below the table say, as in "# Directed graph". */
Direction direction_stated(const Sheet *sheet);
/* A word in those lines or in the header that is mostly, but not always, used of one-way edges: `arcs`. Else NULL. */
const char *direction_hint(const Sheet *sheet);
