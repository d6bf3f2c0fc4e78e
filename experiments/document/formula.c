/* TeX is a programming language that reads and writes files, so a formula gets only the commands listed here. */
#include "base/pattern.h"
#include "document/prose.h"

#define COMMANDS                                                                                                       \
    "(var)?(epsilon|theta|pi|rho|sigma|phi)|alpha|beta|gamma|delta|zeta|eta|iota|kappa|lambda|[mn]u|xi|tau|upsilon|"   \
    "chi|psi|omega|Gamma|Delta|Theta|Lambda|Xi|Pi|Sigma|Upsilon|Phi|Psi|Omega|"                                        \
    "[dtc]?frac|[dt]?binom|choose|over|sqrt|sum|prod|i*int|oint|(no)?limits|substack|stackrel|(over|under)(set|line|"  \
    "brace)|overrightarrow|(wide)?(hat|tilde)|bar|vec|d?dot|boxed|not|"                                                \
    "min|max|arg|log|l[ng]|exp|lim(inf|sup)?|sup|inf|gcd|det|dim|deg|Pr|(arc)?(sin|cos|tan)h?|cot|[bp]?mod|"           \
    "operatorname|text(rm|bf|it|tt|sf)?|mbox|math(rm|bf|it|tt|sf|cal|bb|frak|op|bin|rel)|boldsymbol|rm|bf|it|"         \
    "(display|text|script)style|q?quad|left|right|middle|[bB]igg?[lrm]?|[lr](floor|ceil|angle|vert|Vert|brace|brack)|" \
    "[vV]ert|n?mid|backslash|colon|n?[lg]eq(slant)?|[lg]e|neq?|ll|gg|approx|equiv|sim(eq)?|cong|propto|triangleq|"     \
    "(prec|succ)(eq)?|in|notin|ni|su[bp]set(n?eq)?|(big)?(cup|cap|vee|wedge|oplus|otimes)|setminus|emptyset|"          \
    "varnothing|forall|n?exists|neg|lnot|land|lor|times|div|cdot|pm|mp|ast|star|circ|bullet|prime|infty|partial|"      \
    "nabla|ell|top|bot|perp|parallel|angle|triangle|square|dagger|therefore|because|[lcvd]?dots|to|gets|mapsto|"       \
    "implies|iff|x?([lL]ong)?([lL]eft|[rR]ight|[lL]eftright)arrow|([uU]p|[dD]own)arrow|hline|"                         \
    "(begin|end)\\{(cases|aligned|gathered|split|array|[pbBvV]?matrix)\\}"

bool formula_is_safe(const char *tex)
{
    /* ^^ spells any character, a backslash too. % would hide the formula's end. */
    static const char known[] =
        "\\A(?:\\\\(?:" COMMANDS ")(?:(?<=\\})|(?![A-Za-z[:^ascii:]]))|\\\\[ \\n,;:!|{}%#&$_\\\\]|"
        "\\^(?!\\^)|[^\\\\^%#])*+\\z";
    int depth = 0;
    for (const char *at = tex; *at && depth >= 0; at += *at == '\\' && at[1] ? 2 : 1)
        depth += (*at == '{') - (*at == '}');
    return depth == 0 && pattern_matches(known, tex);
}
