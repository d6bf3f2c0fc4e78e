load ../support/cli

# ticks UNIT VALUES: the labels on the axis of such a chart, with "=" after one whose grid line the first point lies on
ticks() {
    {
        printf '<meta charset="utf-8"><div class="timeline"><script type="application/json">'
        jq -nc --arg unit "$1" --argjson values "$2" \
            '{help: "", points: [["a"], ["b"]], groups: [{title: "", charts: [{title: "", $unit, $values, steps: {}}]}]}'
        echo '</script></div><script type="module">'
        cat "$SOURCE/experiments/document/assets/timeline.js"
        echo '</script>'
    } >page.html
    # Debian's own Python is the one that has its Selenium.
    PYTHONPATH=$BATS_TEST_DIRNAME /usr/bin/python3 -B - <<'END'
import os
from browser import browser, find, find_all, until

def height(path):
    return round(browser.execute_script("return arguments[0].getPointAtLength(0).y", path), 1)

try:
    browser.get("file://" + os.path.abspath("page.html"))
    until(lambda: find_all(".line"), "the chart was never drawn")
    print(*(label.text + "=" * (height(line) == height(find(".line")))
            for line, label in zip(find_all(".grid"), find_all(".grid + text"))), sep="; ")
finally:
    browser.quit()
END
}

@test "the ticks of a history's chart are round, and lie at the values that they name" {
    equal "$(ticks '' '[1477, 1477]')" "1,450; 1,500; 1,550"
    equal "$(ticks '' '[3, 3]')" "3="
    equal "$(ticks seconds '[0.0008, 0.0013]')" "0.8 ms=; 0.9 ms; 1 ms; 1.1 ms; 1.2 ms; 1.3 ms"
    equal "$(ticks bytes '[1048576, 300000]')" "0.4 MiB; 0.6 MiB; 0.8 MiB; 1 MiB="
}
