#include "domains/drawing_maps.h"

#include "base/translate.h"
#include "document/text.h"
#include "model/run_words.h"

enum { MARGIN = 16, LINE = 20, LEAST_WIDTH = 420, LETTER = 7 };

void mark_end(GString *svg, Pixel at, bool is_goal)
{
    g_string_append_printf(svg,
                           "<rect x=\"%.1f\" y=\"%.1f\" width=\"12\" height=\"12\" rx=\"%d\" fill=\"%s\" "
                           "stroke=\"white\" stroke-width=\"1.5\"/>\n",
                           at.x - 6, at.y - 6, is_goal ? 0 : 6, is_goal ? "#7b3294" : "#009e73");
}

/* Of the problem alone, it has only the two ends. */
static void draw_key(GString *svg, int y, bool searched)
{
    const char *const words[] = {C_("state", "start"), C_("state", "goal"), C_("map", "path"), C_("map", "expanded"),
                                 C_("map", "only generated")};
    static const char *const colours[] = {NULL, NULL, PATH_COLOUR, EXPANDED_COLOUR, GENERATED_COLOUR};
    for (int i = 0, x = MARGIN; i < (searched ? 5 : 2); x += text_width(words[i++]) * LETTER + 28) {
        int height = i == 2 ? 4 : 12;
        if (colours[i])
            g_string_append_printf(svg, "<rect x=\"%d\" y=\"%d\" width=\"12\" height=\"%d\" fill=\"%s\"/>", x,
                                   y - 4 - height / 2, height, colours[i]);
        else
            mark_end(svg, (Pixel){x + 6, y - 4}, i == 1);
        markup_printf(svg, "<text x=\"%d\" y=\"%d\" font-size=\"12\">%s</text>\n", x + 17, y, words[i]);
    }
}

void map_frame_open(GString *svg, const Drawing *drawing, double width, double height)
{
    int key = drawing->title ? 3 * LINE : LINE, head = key + 12;
    svg_open(svg, MAX(width, LEAST_WIDTH) + 2 * MARGIN, height + head + MARGIN);
    g_autofree char *result = drawing->title ? run_sentence(drawing->run) : NULL;
    if (result)
        markup_printf(svg,
                      "<text x=\"%d\" y=\"%d\" font-size=\"14\" font-weight=\"bold\">%s</text>\n"
                      "<text x=\"%d\" y=\"%d\" font-size=\"12\">%s</text>\n",
                      MARGIN, LINE, drawing->title, MARGIN, 2 * LINE, result);
    draw_key(svg, key, drawing->run);
    g_string_append_printf(svg, "<g transform=\"translate(%g %d)\">\n", MARGIN + MAX(LEAST_WIDTH - width, 0) / 2, head);
}

void map_frame_close(GString *svg, Pixel start, Pixel goal)
{
    mark_end(svg, start, false);
    mark_end(svg, goal, true);
    g_string_append(svg, "</g>\n</svg>\n");
}
