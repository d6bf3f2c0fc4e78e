/* Plain text as LaTeX that any engine sets without a package, but for Chinese. */
#include "document/writers.h"

enum { UNBROKEN_LETTERS_MAX = 24 };

/* Each sign is followed by the command for it, and a space. */
static const char text_signs[] = " \\textbackslash ~textasciitilde ^textasciicircum <textless >textgreater |textbar "
                                 "`textasciigrave \"textquotedbl µtextmu –textendash —textemdash …dots ";
static const char math_signs[] =
    " ×times ÷div ±pm ·cdot ≤le ≥ge ≠ne ≈approx ≡equiv ∞infty →to ←gets ↑uparrow ↓downarrow ↔leftrightarrow "
    "⇒Rightarrow ⇔Leftrightarrow ∈in ∉notin ∅emptyset ∪cup ∩cap ⊂subset ⊆subseteq ∀forall ∃exists ∧wedge ∨vee ∑sum "
    "∏prod √surd ∗ast αalpha βbeta γgamma δdelta εvarepsilon ζzeta ηeta θtheta κkappa λlambda μmu νnu ξxi πpi ρrho "
    "σsigma τtau φvarphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΠPi ΣSigma ΦPhi ΨPsi ΩOmega ";

/* Adds the command that `signs` has for the letter, if it has one. */
static bool append_sign(GString *out, const char *at, const char *signs, const char *before, const char *after)
{
    char sought[8] = " ";
    g_unichar_to_utf8(g_utf8_get_char(at), sought + 1);
    const char *found = strstr(signs, sought), *name = found ? found + strlen(sought) : NULL;
    if (name)
        g_string_append_printf(out, "%s%.*s%s", before, (int)strcspn(name, " "), name, after);
    return name;
}

/* Beside Chinese, dashes and dots are Chinese punctuation, which its font has. */
static void append_letter(GString *out, const char *at, bool chinese)
{
    gunichar letter = g_utf8_get_char(at);
    if (letter == 0x2212)
        g_string_append(out, "\\ensuremath{-}");
    else if (letter >= 0x2080 && letter <= 0x2089)
        g_string_append_printf(out, "\\ensuremath{{}_%u}", letter - 0x2080);
    else if ((chinese && (letter == 0x2014 || letter == 0x2026)) ||
             (!append_sign(out, at, text_signs, "\\", "{}") &&
              !append_sign(out, at, math_signs, "\\ensuremath{\\", "}")))
        g_string_append_unichar(out, letter);
}

void latex_append_spelled(GString *out, const char *latex)
{
    bool chinese = has_chinese(latex);
    for (const char *at = latex; *at; at = g_utf8_next_char(at))
        if (g_str_has_prefix(at, LINE_OF_CODE))
            g_string_append(out, "\\noindent\\mbox{}");
        else if (*at & 0x80 || *at == '"')
            append_letter(out, at, chinese);
        else
            g_string_append_printf(out, *at == '-' && at[1] == '-' ? "%c\\kern0pt{}" : "%c", *at);
}

/* Code keeps its spaces and upright quotes. A long word may break anywhere, as paths and hashes must. */
void latex_append(GString *out, const char *before, const char *text, const char *after)
{
    g_autofree char *clean = clean_lines(text);
    bool code = g_str_has_prefix(before, "\\mbox"), chinese = has_chinese(clean);
    int unbroken = 0;
    g_string_append(out, before);
    for (const char *at = clean; *at; at = g_utf8_next_char(at)) {
        unbroken = *at == ' ' || g_unichar_iswide(g_utf8_get_char(at)) ? 0 : unbroken + 1;
        if (unbroken > UNBROKEN_LETTERS_MAX)
            g_string_append(out, "\\allowbreak{}");
        if (strchr("#$%&_{}", *at) || (code && *at == ' '))
            g_string_append_printf(out, "\\%c", *at);
        else if (strchr("[]*", *at))
            g_string_append_printf(out, "{%c}", *at);
        else if (code && *at == '\'')
            g_string_append(out, "\\textquotesingle{}");
        else if (g_ascii_isspace(*at))
            g_string_append_c(out, ' ');
        else
            append_letter(out, at, chinese);
        if (strchr("-,'", *at) && at[1] == *at) /* or they would join into one sign */
            g_string_append(out, "\\kern0pt{}");
        if (unbroken > UNBROKEN_LETTERS_MAX && unbroken % 200 == 0) /* TeX's lines have a limit */
            g_string_append(out, "%\n");
    }
    g_string_append(out, after);
}
